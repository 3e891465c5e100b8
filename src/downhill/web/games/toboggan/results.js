/** Who made it. */

import { listOf } from "../../online/presence.js";
import { resultsPage, scoreTable, seatRow } from "../../table/results.js";
import { html } from "../../ui/dom.js";
import { FATES } from "./sleds.js";

/** @import {Result} from "./messages.js" */
/** @import {Table} from "./types.js" */

/** @param {Table} table @param {Result[]} standings */
export function createResults({ board, players, colours }, standings) {
  const safe = standings.filter(({ won }) => won).map(({ seat }) => players[seat].name);
  const who = safe.length > 1 && safe.length === players.length ? "Everyone" : listOf(safe);
  const rows = standings.map(({ seat, status, won, turns, structure, row, rider_damage }) =>
    seatRow(
      colours[seat],
      "sled",
      players[seat].name,
      html("td", { class: won && "saved" }, won ? FATES[status] : `${FATES[status]} at row ${row}`),
      [turns, structure, rider_damage || "–"].map((value) => html("td", null, value)),
    ),
  );
  const columns = ["Sled", "Fate", "Turns", "Structure", "Rider's damage"];
  const headline = safe.length ? [html("span", null, who), " made it"] : "Nobody made it";
  const table = scoreTable("fates sleds", "Fates", columns, rows);
  return resultsPage({ kicker: board.title, headline }, table);
}
