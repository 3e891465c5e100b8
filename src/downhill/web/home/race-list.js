/** The races that this device has seen, with those that wait for it first. */

import { api } from "../api/api.js";
import { serverTime } from "../api/request.js";
import { GAMES } from "../games.js";
import { notifySwitch } from "../notifications/switch.js";
import { turnPoller } from "../online/turn-poller.js";
import { recoveryReminder } from "../player/recovery.js";
import { myRaces } from "../storage/storage.js";
import { button, header, html } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { ordinal } from "../ui/numbers.js";
import { span, WHEN } from "../ui/times.js";
import { redraw, requestButton } from "../ui/widgets.js";
import { openTables } from "./open-tables.js";
import { removeRace } from "./race-removal.js";
import { download, fileButton, openRecord } from "./races.js";

/** @import {Race} from "../storage/storage.js" */

/** @type {Record<string, string>} */
const STATES = { lobby: "In the lobby", missing: "Deleted", damaged: "Damaged" };

const MOST_CALLING = 3;
const MOST_UNFOLDED = 3;

function listedRaces() {
  return myRaces()
    .filter(({ hidden, myTurn }) => myTurn || !hidden)
    .toSorted((a, b) => Number(b.myTurn ?? false) - Number(a.myTurn ?? false));
}

/**
 * Draw now, and again at each piece of news until the element leaves the page.
 * @param {HTMLElement} element
 * @param {() => import("../ui/dom.js").Child} draw
 */
function keepDrawn(element, draw) {
  const refresh = () => redraw(element, myRaces(), draw);
  turnPoller.addEventListener("change", refresh);
  const stop = () => turnPoller.removeEventListener("change", refresh);
  window.addEventListener("hashchange", stop, { once: true });
  refresh();
  return element;
}

/** Returns links to the races that wait for this device, and to the latest if it is unfinished. @param {string} game The page's. */
export function resumeLinks(game) {
  /** @param {Race} race */
  function link(race) {
    const { id, title = "a race", myTurn, names = [] } = race;
    const other = race.game !== game && GAMES.get(race.game ?? "")?.name;
    const facts = [timeLeft(race), other, names.join(", ")].filter(Boolean).join(" · ");
    return html(
      "a",
      { href: `#/table/${id}`, class: myTurn && "my-turn", "data-key": id },
      icon("play"),
      html("b", null, `${myTurn ? "It's your turn in" : "Carry on with"} ${title}`),
      html("small", null, facts),
    );
  }
  return keepDrawn(html("p", { class: "resume" }), () => {
    const waiting = listedRaces().filter(({ myTurn }) => myTurn);
    const latest = myRaces().find(({ hidden }) => !hidden);
    const unfinished = latest?.title && ["lobby", "playing"].includes(latest.phase ?? "");
    const races = unfinished && !latest.myTurn ? [...waiting, latest] : waiting;
    const more = waiting.length - MOST_CALLING;
    return [
      races.slice(0, MOST_CALLING).map(link),
      more > 0 && button(`and ${more} more in My races`, showRaces, "link"),
    ];
  });
}

/** Scroll to My races, and put the focus there. */
export function showRaces() {
  const races = /** @type {HTMLElement} */ (document.querySelector("[aria-label='My races']"));
  races.scrollIntoView();
  /** @type {HTMLElement | null} */ (races.querySelector("a, input"))?.focus();
}

/** @param {Race} race */
function timeLeft({ myTurn, deadline }) {
  return myTurn && deadline ? `${span(Math.max(deadline - serverTime(), 0))} left` : "";
}

export function raceList() {
  const none = html("li", { class: "none" }, "Races that you start or join are kept here.");
  const list = html("ul", { class: "races folded" });
  const unfold = () => {
    /** @type {HTMLElement | null} */
    const first = list.querySelector(".older :is(a, button)");
    list.classList.remove("folded");
    first?.focus();
  };
  keepDrawn(list, () => {
    const races = listedRaces();
    const rows = races.map(raceRow);
    const older = rows.filter((_, place) => place >= MOST_UNFOLDED && !races[place].myTurn);
    for (const row of older) row.classList.add("older");
    const all = button(`Show all ${races.length}`, unfold, "button quiet");
    return [rows.length ? rows : none, older.length > 0 && html("li", { class: "more" }, all)];
  });
  const notify = myRaces().some(({ online }) => online) && notifySwitch();
  const top = header("My races", notify, fileButton("Open a record", ".json", openRecord));
  const mine = html("section", { "aria-label": "My races" }, top, recoveryReminder(), list);
  return html("div", null, openTables(), mine);
}

/** @param {Race} race */
function raceRow(race) {
  const {
    id,
    title = "A race",
    names = [],
    seen,
    phase,
    myTurn,
    online,
    host,
    hosting,
    finish,
  } = race;
  const state = myTurn ? ["Your turn", timeLeft(race)].filter(Boolean).join(" · ") : stateOf(race);
  const over = phase === "over";
  const look = over || (online && !myTurn) ? "button" : "button primary";
  const label = `Export ${title}`;
  const exporter = { class: "tool", title: label, "aria-label": label };
  const heading = html("h3", null, title, " ", state && html("span", { class: "state" }, state));
  const facts = [
    finish?.summary,
    GAMES.get(race.game ?? "")?.name,
    WHEN.format(seen),
    names.join(", "),
  ];
  return html(
    "li",
    { class: myTurn && "my-turn" },
    finish && finish.field > 1 && placeBadge(finish),
    html("div", null, heading, html("p", null, facts.filter(Boolean).join(" · "))),
    phase !== "missing" &&
      phase !== "damaged" &&
      html("a", { class: look, href: `#/table/${id}` }, over ? "Results" : "Resume"),
    over && [
      html("a", { class: "button", href: `#/replay/${id}` }, "Replay"),
      html("a", { ...exporter, href: api.recordUrl(id), download: true }, icon("download")),
    ],
    phase === "damaged" &&
      (host || hosting) &&
      requestButton(exporter, () => exportDamaged(id), icon("download")),
    iconButton("remove", `Remove ${title}`, () => removeRace(race)),
  );
}

/** @param {import("../player/messages.js").Finish} finish */
function placeBadge({ place, field }) {
  const look = place === 1 ? "place display first" : "place display";
  return html("span", { class: look }, ordinal(place), " ", html("small", null, `of ${field}`));
}

/** @param {Race} race */
function stateOf({ phase = "playing", online, paused, removed }) {
  if (removed && phase !== "over") return "The host removed you";
  return paused ? "Paused: everyone is away" : (STATES[phase] ?? (online && "Online"));
}

/** Save what is left of a damaged race. It needs a secret, so no plain link will do. @param {string} id */
async function exportDamaged(id) {
  download(`damaged-${id}.json`, await api.raw(id));
}
