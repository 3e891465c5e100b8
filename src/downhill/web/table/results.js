/** What every game's results are made of. */

import { html, sprite } from "../ui/dom.js";

/** @import {Child} from "../ui/dom.js" */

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
