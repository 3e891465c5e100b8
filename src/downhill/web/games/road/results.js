/** Who won, and where every rider came. */

import { resultsPage, scoreTable, seatRow } from "../../table/results.js";
import { html } from "../../ui/dom.js";
import { ordinal } from "../../ui/numbers.js";
import { capital, KINDS } from "./types.js";

/** @import {Standing, Table} from "../../table/types.js" */

/** @param {Table} table @param {Standing[]} standings */
export function createResults({ board, players, colours }, standings) {
  const [{ seat, rider }] = standings;
  const rows = standings.map(({ seat, rider, places }) => {
    const cells = KINDS.map((_, n) =>
      html("td", { class: places[n] === 1 && "saved" }, ordinal(places[n])),
    );
    return seatRow(colours[seat], `rider-${rider}`, players[seat].name, cells);
  });
  const headline = [html("span", null, players[seat].name), ` wins with the ${rider}`];
  const table = scoreTable("fates", "Places", ["team", ...KINDS].map(capital), rows);
  return resultsPage({ kicker: board.title, headline }, table);
}
