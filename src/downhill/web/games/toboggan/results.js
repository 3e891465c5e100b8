/** Who made it. */

import { html, sprite } from "../../shell/dom.js";
import { listOf } from "../../shell/online/presence.js";
import { FATES } from "./sleds.js";

/** @import {Standing, Table} from "../../shell/types.js" */

/** @param {Table} table @param {Standing[]} standings */
export function createResults({ board, players, colours }, standings) {
  const safe = standings.filter(({ won }) => won).map(({ seat }) => players[seat].name);
  const who = safe.length > 1 && safe.length === players.length ? "Everyone" : listOf(safe);
  const rows = standings.map(({ seat, status, won, turns, structure, row, rider_damage }) =>
    html(
      "tr",
      { style: { "--seat": colours[seat] } },
      html("th", { scope: "row" }, sprite("sled"), " ", players[seat].name),
      html("td", { class: won && "saved" }, won ? FATES[status] : `${FATES[status]} at row ${row}`),
      [turns, structure, rider_damage || "–"].map((value) => html("td", null, value)),
    ),
  );
  const columns = ["Sled", "Fate", "Turns", "Structure", "Rider's damage"];
  return html(
    "div",
    { class: "results" },
    html(
      "header",
      null,
      html("p", { class: "display" }, board.title),
      html(
        "h2",
        { tabindex: -1, autofocus: true },
        safe.length ? [html("span", null, who), " made it"] : "Nobody made it",
      ),
    ),
    html(
      "table",
      { class: "fates", "aria-label": "Fates" },
      html(
        "thead",
        null,
        html(
          "tr",
          null,
          columns.map((name) => html("th", { scope: "col" }, name)),
        ),
      ),
      html("tbody", null, rows),
    ),
  );
}
