/** Who won, and where every rider came. */

import { html, sprite } from "../../shell/dom.js";
import { ordinal } from "../../shell/numbers.js";
import { capital, KINDS } from "./types.js";

/** @import {Standing, Table} from "../../shell/types.js" */

/** @param {Table} table @param {Standing[]} standings */
export function createResults({ board, players, colours }, standings) {
  const [{ seat, rider }] = standings;
  const rows = standings.map(({ seat, rider, places }) =>
    html(
      "tr",
      { style: { "--seat": colours[seat] } },
      html("th", { scope: "row" }, sprite(`rider-${rider}`), " ", players[seat].name),
      KINDS.map((_, n) => html("td", { class: places[n] === 1 && "saved" }, ordinal(places[n]))),
    ),
  );
  const columns = ["team", ...KINDS].map((name) => html("th", { scope: "col" }, capital(name)));
  const title = [html("span", null, players[seat].name), ` wins with the ${rider}`];
  return html(
    "div",
    { class: "results" },
    html(
      "header",
      null,
      html("p", { class: "display" }, board.title),
      html("h2", { tabindex: -1, autofocus: true }, title),
    ),
    html(
      "table",
      { class: "fates", "aria-label": "Places" },
      html("thead", null, html("tr", null, columns)),
      html("tbody", null, rows),
    ),
  );
}
