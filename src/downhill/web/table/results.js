/** What every game's results are made of. */

import { listOf } from "../online/presence.js";
import { html, sprite } from "../ui/dom.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Standing, Table} from "./types.js" */

/** Returns the results of a game that has none of its own: a column for each field. @param {Table} table @param {Standing[]} standings */
export function plainResults({ board, players, colours }, standings) {
  const winners = standings.filter(({ won }) => won).map(({ seat }) => players[seat].name);
  const verb = winners.length > 1 ? " win" : " wins";
  const headline = [html("span", null, winners.length ? listOf(winners) : "Nobody"), verb];
  const fields = Object.keys(standings[0]).filter((field) => field !== "seat" && field !== "won");
  const rows = standings.map((row) => {
    const cells = fields.map((field) => html("td", null, String(row[field] ?? "–")));
    return seatRow(colours[row.seat], "plain-pawn", players[row.seat].name, cells);
  });
  const titles = fields.map(
    (field) => field[0].toUpperCase() + field.slice(1).replaceAll("_", " "),
  );
  const table = scoreTable("fates", "Standings", ["Player", ...titles], rows);
  return resultsPage({ kicker: board.title, headline }, table);
}

/** @param {{kicker: Child, headline: Child, podium?: Child}} top @param {Child[]} content */
export function resultsPage({ kicker, headline, podium }, ...content) {
  // The focus starts on the headline, so that a key meant for the last move presses no button.
  const title = html("h2", { tabindex: -1, autofocus: true }, headline);
  const header = html("header", null, html("p", { class: "display" }, kicker), title, podium);
  return html("div", { class: "results" }, header, ...content);
}

/** @param {string} look Its class. @param {string} label @param {string[]} columns @param {Element[]} rows */
export function scoreTable(look, label, columns, rows) {
  const headings = columns.map((name) => html("th", { scope: "col" }, name));
  return html(
    "table",
    { class: look, "aria-label": label },
    columns.length > 0 && html("thead", null, html("tr", null, headings)),
    html("tbody", null, rows),
  );
}

/** @param {string} colour @param {string} pawn A sprite. @param {Child} name @param {Child[]} cells */
export function seatRow(colour, pawn, name, ...cells) {
  const heading = html("th", { scope: "row" }, sprite(pawn), " ", name);
  return html("tr", { style: { "--seat": colour } }, heading, ...cells);
}
