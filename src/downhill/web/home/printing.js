/** Asking for a print-and-play kit, with its pages counted as the choices change. */

import { api } from "../api/api.js";
import { request } from "../api/request.js";
import { keep, recall } from "../storage/storage.js";
import { actions, closer, openDialog } from "../ui/dialog.js";
import { fill, html, useStyles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { messageOf } from "../ui/notices.js";
import { requestButton, term } from "../ui/widgets.js";
import { editionTerm } from "./editions.js";
import { PartList, PickList, tick } from "./printing-choices.js";
import { download } from "./races.js";

/** @import {KitPages, KitRequest} from "../builder/messages.js" */

useStyles(new URL("printing.css", import.meta.url));

/** @type {[string, string][]} */
const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
];
/** @type {[boolean, string][]} */
const INKS = [
  [false, "Full colour"],
  [true, "Low ink"],
];

/**
 * @param {string} game
 * @param {string} name The track's.
 * @param {() => object & {edition?: number}} options A table's.
 * @param {import("../ui/dom.js").Child} [terms] Any more that can be chosen. Otherwise the edition is shown.
 */
export function askToPrint(game, name, options, terms) {
  const paper = () => recall("paper", /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
  const lowInk = () => Boolean(recall("low-ink", false));
  const seed = Math.floor(Math.random() * 1e9);
  const [parts, picks] = [new PartList(), new PickList()];
  const backs = tick("Backs, to print on both sides", false);
  const changed = tick("Only what differs from the standard kit", false);
  backs.label.hidden = true;
  const total = html("output", { "aria-label": "Pages" }, "Counting the pages…");
  const news = html("p", { role: "status" });
  const button = requestButton(
    { class: "button primary" },
    make,
    icon("download"),
    "Download the PDF",
  );

  /** @returns {KitRequest} */
  const asked = () => ({
    options: { ...options() },
    paper: paper(),
    low_ink: lowInk(),
    backs: backs.box.checked,
    changed: changed.box.checked,
    parts: parts.chosen(),
    picks: picks.chosen(),
    seed,
  });

  async function make() {
    fill(news, "Typesetting…");
    try {
      download(`${name}.pdf`, await api.kit(game, asked()));
      fill(news, "Done.");
    } catch (error) {
      fill(news, messageOf(error));
    }
  }

  /** @param {KitPages} count */
  function show(count) {
    parts.show(count.parts);
    picks.show(count.picks);
    backs.label.hidden = !count.parts.some((part) => part.has_backs);
    button.disabled = !count.pages;
    fill(total, html("b", null, count.summary), count.pages ? count.printing : "Nothing to print.");
  }

  // One request at a time, and only the answer to the latest choices is shown.
  async function recount() {
    if (total.hasAttribute("aria-busy")) return;
    total.setAttribute("aria-busy", "true");
    const body = asked();
    const answer = await request(`/_api/games/${game}/kit/pages`, { body }).catch((it) => it);
    total.removeAttribute("aria-busy");
    if (JSON.stringify(body) !== JSON.stringify(asked())) await recount();
    else if (answer instanceof Error) fill(total, messageOf(answer));
    else show(answer);
  }

  const dialog = openDialog(
    { class: "notice form printing", "aria-label": "Print a kit" },
    html("h2", null, "Print a kit"),
    html("p", null, name),
    terms ?? editionTerm(game, options().edition, null),
    term("Paper", PAPERS, paper(), (chosen) => keep("paper", chosen)),
    term("Ink", INKS, lowInk(), (chosen) => keep("low-ink", chosen)),
    parts.element,
    changed.label,
    backs.label,
    picks.element,
    html("footer", null, total, news, actions(closer("Close", { class: "button" }), button)),
  );
  // A menu that redraws itself has left the dialog by the time that its event would bubble.
  dialog.addEventListener("change", () => setTimeout(recount), { capture: true });
  dialog.addEventListener("change", () => fill(news));
  recount();
}
