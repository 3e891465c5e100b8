/** The track's par, in a corner of the board. */

import { fill, html } from "../../../ui/dom.js";
import { clock } from "../../../ui/times.js";

/** @param {Promise<number | null>} par */
export function parBadge(par) {
  const badge = html("p", { class: "par", hidden: true });
  par.then((seconds) => {
    if (seconds === null) return;
    fill(badge, "Par ", html("b", { class: "display" }, clock(seconds)));
    badge.title = `${seconds} s on the ledger`;
    badge.hidden = false;
  });
  return badge;
}
