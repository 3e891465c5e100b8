/** Each round's tables, with their results. */

import { button, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirmFirst } from "../ui/notices.js";
import { ordinal } from "../ui/numbers.js";
import { redraw, requestButton } from "../ui/widgets.js";
import { competitions } from "./api.js";
import { typeResult } from "./dialogs.js";
import { entrantName } from "./standings.js";
import { hasResult, moment, statusOf, throughWords } from "./words.js";

/** @import {LiveCompetition} from "./live.js" */

/** Any more wait behind a button, so that the standings stay in reach. */
const TABLES_SHOWN = 6;

/** @param {LiveCompetition} live */
export function roundsSection(live) {
  const [title, note, cards] = [
    html("h2"),
    html("p", { class: "aside" }),
    html("ul", { class: "fixtures" }),
  ];
  const tabs = html("div", { class: "round-tabs", role: "group", "aria-label": "Round" });
  let folded = true;
  const more = button("Show every table", () => {
    folded = false;
    show();
  });
  const element = html(
    "section",
    { "aria-label": "Tables" },
    html("header", null, title, tabs),
    note,
    cards,
    more,
  );
  /** Until one is chosen, the latest is shown. */
  let chosen = Infinity;

  /** @param {number} number */
  function choose(number) {
    chosen = number === live.overview.rounds.length ? Infinity : number;
    show();
  }

  function show() {
    const { heading, rounds, entrants } = live.overview;
    const number = Math.min(chosen, rounds.length);
    element.hidden = !number;
    if (!number) return;
    const { fixtures, deadline } = rounds[number - 1];
    const words = `Round ${number}: ${live.trackOf(number)}`;
    const isOn = number === heading.round && heading.phase === "racing";
    const due = isOn && deadline ? `Deadline: ${moment(deadline)}` : "";
    redraw(title, words, () => words);
    redraw(note, due, () => due);
    tabs.hidden = rounds.length < 2;
    redraw(tabs, [rounds.length, number], () =>
      rounds.map((_, at) =>
        button(at + 1, () => choose(at + 1), "button small", {
          "aria-label": `Round ${at + 1}`,
          "aria-pressed": at + 1 === number,
          "data-key": at + 1,
        }),
      ),
    );
    const shown = fixtures.flatMap(({ starters }, at) =>
      !folded || at < TABLES_SHOWN || starters.some((it) => it.entrant === heading.you)
        ? at + 1
        : [],
    );
    more.hidden = shown.length === fixtures.length;
    redraw(cards, [number, shown, fixtures, entrants, heading], () =>
      shown.map((table) => fixtureCard(live, number, table, controls(live, number, table))),
    );
  }

  return { element, show };
}

/**
 * @param {LiveCompetition} live
 * @param {number} round
 * @param {number} table Both from 1.
 * @param {HTMLElement} [footer]
 */
export function fixtureCard(live, round, table, footer) {
  const { heading, rounds } = live.overview;
  const fixture = rounds[round - 1].fixtures[table - 1];
  const known = hasResult(fixture);
  const order = [...fixture.starters].sort((a, b) => (a.place ?? 99) - (b.place ?? 99));
  const rows = order.map(({ entrant, place, summary, through }) => {
    const absence = live.entrant(entrant).withdrawn ? "Withdrew" : "No-show";
    return html(
      "li",
      { class: through ? "through" : known && !place && "absent" },
      known && html("b", null, place ? ordinal(place) : "–"),
      entrantName(live, entrant),
      known && html("small", null, place ? summary : absence),
      through &&
        round < heading.length && [
          icon("tick"),
          html("span", { class: "sr-only" }, "goes through"),
        ],
    );
  });
  const isMine = order.some(({ entrant }) => entrant === heading.you);
  const state = fixture.status === "awaited" ? fixture.phase : fixture.status;
  return html(
    "li",
    { class: isMine && "mine", "aria-label": `Table ${table}` },
    html(
      "header",
      null,
      html("h3", null, `Table ${table}`),
      html("span", { class: "status", "data-status": state }, statusOf(fixture)),
    ),
    html("ol", null, rows),
    fixture.through > 0 &&
      !known &&
      html("small", null, throughWords(fixture.through, round === heading.length)),
    footer,
  );
}

/** @param {LiveCompetition} live @param {number} round @param {number} number The table's. */
function controls(live, round, number) {
  const { heading, rounds } = live.overview;
  const fixture = rounds[round - 1].fixtures[number - 1];
  const { table, phase, status } = fixture;
  /** @param {string} what */
  const props = (what) => ({ class: "button small", "data-key": `${what} ${number}` });
  async function again() {
    const loss = "Its result is dropped, and the same entrants race afresh.";
    if (
      hasResult(fixture) &&
      !(await confirmFirst(`Race table ${number} again?`, loss, "Race again"))
    )
      return;
    await live.after(competitions.raceAgain(live.id, round, number));
  }
  const isOver = phase === "over";
  const visit = { ...props("visit"), href: `#/${isOver ? "replay" : "table"}/${table}` };
  const type = () => typeResult(live, round, number);
  return html(
    "div",
    { class: "buttons" },
    table && html("a", visit, isOver ? "Replay" : phase === "lobby" ? "Open" : "Watch"),
    heading.organiser && [
      button(hasResult(fixture) ? "Correct" : "Type result", type, "button small", props("type")),
      round === heading.round &&
        status !== "awaited" &&
        requestButton(props("again"), again, "Race again"),
    ],
  );
}
