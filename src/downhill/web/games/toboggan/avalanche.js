/** The avalanche: a wall of billowing snow whose front is at y = 0. */

import { svg } from "../../ui/dom.js";

const BILLOW = 46;

/** @param {number} left @param {number} width @param {number} depth */
export function avalancheArt(left, width, depth) {
  const count = Math.ceil(width / BILLOW);
  /** @param {number} rank From the front. */
  const billows = (rank) =>
    Array.from({ length: count + 1 }, (_, n) => {
      const r = 30 + 9 * Math.sin(n * 2.4 + rank * 1.7);
      const cx = left + (n + (rank % 2) / 2) * BILLOW;
      const style = { "animation-delay": `${-((n * 7 + rank * 3) % 10) / 5}s` };
      return svg("circle", { cx, cy: -r - rank * 34, r, style });
    });
  const ranks = [0, 1, 2].map((rank) => svg("g", { "data-rank": rank }, billows(rank)));
  return svg("g", null, svg("rect", { x: left, y: -depth - 40, width, height: depth }), ranks);
}
