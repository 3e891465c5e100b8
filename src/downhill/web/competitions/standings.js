/** The table of standings. Before the first round, it is the list of entrants. */

import { jersey } from "../player/jersey.js";
import { button, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { ordinal } from "../ui/numbers.js";
import { editEntrant } from "./dialogs.js";

/** @import {LiveCompetition} from "./live.js" */
/** @import {Row, Score} from "./messages.js" */

/** @param {LiveCompetition} live @param {number} number */
export function entrantName(live, number) {
  const { name, bot, looks } = live.entrant(number);
  return html(
    "span",
    { class: "entrant" },
    bot ? icon("bot") : jersey(looks),
    html("span", null, name),
  );
}

/**
 * @param {LiveCompetition} live
 * @param {{rows: Row[], lastRounds: number}} [tv] On a TV: the part that fits, with no controls.
 */
export function standingsTable(live, tv) {
  const { heading, standings, rounds } = live.overview;
  if (!standings.length) return html("p", { class: "aside" }, "Nobody has entered yet.");
  const [isLeague, begun] = [heading.format === "league", rounds.length > 0];
  const ranked = standings.some((row) => row.scores.some(Boolean));
  const shown = rounds.map((_, at) => at).slice(-(tv?.lastRounds ?? rounds.length));
  const edits = heading.organiser && !tv;
  /** @type {(label: string, look?: string) => HTMLElement} */
  const column = (label, look) => html("th", { scope: "col", class: look }, label);
  const head = html(
    "tr",
    null,
    begun && column("#", "rank"),
    column("Name", "name"),
    begun && isLeague && column("Points", "total"),
    shown.map((at) => column(`R${at + 1}`)),
    edits && html("th", { scope: "col" }, html("span", { class: "sr-only" }, "Edit")),
  );

  /** @param {Row} row */
  function line({ entrant: number, rank, points, scores, out }) {
    const { name, withdrawn } = live.entrant(number);
    const label = { "aria-label": `Edit ${name}`, "data-key": number };
    const looks = [number === heading.you && !tv && "mine", (withdrawn || out) && "gone"];
    return html(
      "tr",
      { class: looks.filter(Boolean).join(" "), "data-rank": ranked && rank },
      begun && html("td", { class: "rank" }, ranked ? rank : "–"),
      html(
        "th",
        { scope: "row", class: "name" },
        html("div", null, entrantName(live, number), remarks(live, number, out)),
      ),
      begun && isLeague && html("td", { class: "total" }, points),
      shown.map((at) => scoreCell(scores[at], isLeague, withdrawn)),
      edits &&
        html(
          "td",
          { class: "edit" },
          button(icon("edit"), () => editEntrant(live, number), "tool", label),
        ),
    );
  }

  const body = html("tbody", null, (tv?.rows ?? standings).map(line));
  return html("table", { class: "league-table" }, html("thead", null, head), body);
}

/** @param {LiveCompetition} live @param {number} number @param {boolean} out */
function remarks(live, number, out) {
  const { bot, claimed, withdrawn, bonus } = live.entrant(number);
  const isOver = live.overview.heading.phase === "over";
  const unclaimed = !bot && !claimed && !live.terms.cardboard && !isOver;
  const words = [
    withdrawn ? "Withdrawn" : out && !isOver ? "Out" : unclaimed && "Unclaimed",
    bonus !== 0 && `${bonus > 0 ? "+" : "−"}${Math.abs(bonus)} by the organiser`,
  ].filter(Boolean);
  return words.length > 0 && html("small", null, words.join(" · "));
}

/** @param {Score | null} score @param {boolean} isLeague @param {boolean} withdrawn */
function scoreCell(score, isLeague, withdrawn) {
  if (!score) return html("td");
  const { place, points, dropped } = score;
  const [absence, mark] = withdrawn ? ["Withdrew", "WD"] : ["No-show", "NS"];
  if (!place) return html("td", { class: "absent" }, html("abbr", { title: absence }, mark));
  const title = `${ordinal(place)}${dropped ? ", dropped" : ""}`;
  const figure = isLeague ? points : ordinal(place);
  return html(
    "td",
    { class: place === 1 && "won", title },
    dropped ? html("s", null, figure) : figure,
  );
}
