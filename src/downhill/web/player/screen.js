/** The player's own page: name and colours, devices, recovery, and leaving. Or, for nobody, signing in. */

import { change } from "../api/changes.js";
import { SEAT_COLOURS } from "../games.js";
import { hiddenRadio } from "../home/parts.js";
import { LONGEST_NAME } from "../home/seats.js";
import { notifySwitch } from "../notifications/switch.js";
import { fill, html, useStyles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirmFirst, showError, toast } from "../ui/notices.js";
import { attempt, requestButton } from "../ui/widgets.js";
import { clubPage, pageHeading } from "./club-page.js";
import { deviceList } from "./devices.js";
import { jersey } from "./jersey.js";
import { become, changePlayer, me, PLAYER, playerNews } from "./player.js";
import { makeRecoveryCode } from "./recovery.js";
import { codeForm, signIn } from "./signing-in.js";
import { trySync, wipeDevice } from "./syncing.js";

/** @import {Me} from "./messages.js" */

const COLOUR_NAMES = ["Orange", "Blue", "Violet", "White", "Pink", "Green"];
const COLOURS = Object.fromEntries(SEAT_COLOURS.map((colour, n) => [colour, COLOUR_NAMES[n]]));
const TRIMS = { "#10151c": "Black", "#ffd23f": "Yellow", "#1f4fd8": "Navy", "#b3122e": "Red" };
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "long" });

const goHome = () => location.assign("#/");

/** @type {import("./club-page.js").Screen} */
export async function show(main, { query }, signal) {
  const code = query.get("code");
  // Out of the address bar before anything can fail, or somebody can copy it.
  if (code) history.replaceState(null, "", "#/me");
  await useStyles(new URL("screen.css", import.meta.url));
  const player = me();
  main.replaceChildren(await (player ? ownPage(player, signal) : signInPage()));
  if (!code) return;
  const signedIn = await signIn(code).catch((error) => showError("That link didn't work", error));
  if (signedIn) goHome();
}

/** @param {string} title @param {import("../ui/dom.js").Child[]} content */
function panel(title, ...content) {
  return html("div", { role: "group", "aria-label": title }, html("h2", null, title), ...content);
}

/** @param {string} text */
const aside = (text) => html("p", { class: "aside" }, text);

/** @param {HTMLElement[]} all */
const panels = (...all) =>
  html("section", { class: "account" }, html("div", { class: "panels" }, all));

function signInPage() {
  return clubPage(
    "me",
    "Sign in · Downhill",
    pageHeading("Sign in", "There are no accounts or passwords here.", jersey(null)),
    panels(
      panel(
        "Raced here before?",
        aside(
          "Type your recovery code. Or, on a device that knows you, open You and press Add a device.",
        ),
        codeForm(goHome),
      ),
      panel(
        "New here?",
        aside("Just race. Your first race makes you a player, with a record and a rating."),
        html("a", { class: "button", href: "#/" }, "Go racing"),
      ),
    ),
  );
}

/** @param {Me} player @param {AbortSignal} signal */
async function ownPage(player, signal) {
  const [heading, recovery] = [html("div"), html("p", { class: "aside" })];
  const newCode = requestButton(null, makeRecoveryCode);
  function draw() {
    const { name, created, has_recovery_code: kept } = me() ?? player;
    const since = `Racing here since ${DAY.format(created * 1000)}.`;
    fill(heading, pageHeading(html("bdi", null, name), since, jersey(me())));
    recovery.textContent = kept
      ? "You have one. If you have lost it, or someone has seen it, make another."
      : "You have none yet. Without one, you are gone if every browser of yours forgets you.";
    newCode.textContent = kept ? "Make a new code" : "Get my code";
    newCode.classList.toggle("primary", !kept);
  }
  playerNews.addEventListener("change", draw, { signal });
  draw();
  const notify = notifySwitch();
  const exporter = { class: "button", href: `${PLAYER}/export`, download: true };
  return clubPage(
    "me",
    `${player.name} · Downhill`,
    heading,
    panels(
      panel(
        "Name and colours",
        nameForm(player),
        swatches("colour", "Colour", COLOURS),
        swatches("trim", "Sash", TRIMS),
      ),
      panel(
        "Devices",
        aside("Your seats, record, tracks, builds and party are on all of them."),
        await deviceList(goHome),
      ),
      panel("Recovery code", recovery, newCode),
      ...(notify ? [panel("Your turn", notify)] : []),
      panel(
        "Your data",
        aside(
          "One file holds all that this server has of you, with the record of every finished race.",
        ),
        html(
          "div",
          { class: "buttons" },
          html("a", exporter, icon("download"), "Export"),
          requestButton(null, deleteMe, icon("remove"), "Delete me"),
        ),
      ),
      panel(
        "Someone else?",
        aside("Sign in with a recovery code, or another device's."),
        codeForm(goHome),
      ),
    ),
  );
}

/** @param {Me} player */
function nameForm({ name }) {
  const box = html("input", {
    type: "text",
    value: name,
    required: true,
    pattern: ".*\\S.*",
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    "aria-label": "Your name",
  });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (await attempt(changePlayer({ name: box.value }))) toast("Your next races use that name.");
  }
  return html(
    "form",
    { class: "code-form", onsubmit },
    box,
    html("button", { class: "button" }, "Rename"),
  );
}

/** @param {"colour" | "trim"} part @param {string} legend @param {Record<string, string>} colours */
function swatches(part, legend, colours) {
  const choices = Object.entries(colours).map(([colour, name]) =>
    html(
      "label",
      { title: name, style: { "--swatch": colour } },
      hiddenRadio(part, me()?.[part] === colour, () => attempt(changePlayer({ [part]: colour }))),
      html("span", { class: "sr-only" }, name),
    ),
  );
  return html("fieldset", { class: "swatches" }, html("legend", null, legend), choices);
}

async function deleteMe() {
  const text = `Your record, ratings, solo races, tracks and builds go for good, from this device too.

Races with other people stay for them, without your name or your chat. A bot takes any seat that you hold.`;
  if (!(await confirmFirst(`Delete ${me()?.name}?`, text, "Delete for good"))) return;
  await trySync();
  await change(PLAYER, { method: "DELETE", timeout: 0 });
  become(null);
  await wipeDevice();
  toast("You have been deleted.");
  goHome();
}
