/** Who won, and where every rider came. */

import { resultsPage, scoreTable, seatRow } from "../../table/results.js";
import { html } from "../../ui/dom.js";
import { ordinal } from "../../ui/numbers.js";
import { capital } from "./types.js";

/** @import {Result} from "./messages.js" */
/** @import {Table} from "./types.js" */

/** @param {Table} table @param {Result[]} standings */
export function createResults({ board, players, colours }, standings) {
  const [{ seat, rider }] = standings;
  const rows = standings.map(({ seat, rider, places }) => {
    const cells = places.map((place) =>
      html("td", { class: place === 1 && "saved" }, ordinal(place)),
    );
    return seatRow(colours[seat], `rider-${rider}`, players[seat].name, cells);
  });
  const headline = [html("span", null, players[seat].name), ` wins with the ${rider}`];
  const table = scoreTable("fates", "Places", ["team", ...board.kinds].map(capital), rows);
  return resultsPage({ kicker: board.title, headline }, table);
}
