/** What a mode puts on the board: the next cut's line, and the ghost. */

import { fill, svg } from "../../../ui/dom.js";
import { label, stamp, stroke } from "../../../ui/shapes.js";

/** @import {BoardHex, SceneMeet} from "../messages.js" */
/** @import {Point} from "../types.js" */

const OVERHANG = 40;

export class Rivals {
  #line = svg("g");
  #ghost = svg("g", { class: "ghost" });
  element = svg("g", null, this.#line, this.#ghost);

  /** @param {BoardHex[]} hexes */
  constructor(hexes) {
    this.hexes = hexes;
  }

  /** @param {SceneMeet} meet */
  show({ cut, ghost_hex }) {
    fill(this.#line, cut !== undefined && this.#cutLine(cut));
    if (ghost_hex === undefined) return;
    if (!this.#ghost.firstChild) this.#ghost.append(stamp("ghost", 50));
    const [x, y] = this.hexes[ghost_hex].centre;
    // Off centre, so that it still shows beside a rider on the same hex.
    this.#ghost.style.transform = `translate(${x + 14}px, ${y - 12}px)`;
  }

  /** Across the trail where it leaves a sector. @param {number} sector */
  #cutLine(sector) {
    const inside = (/** @type {BoardHex} */ hex) => hex.sector <= sector && !hex.finish;
    const next = (/** @type {BoardHex} */ hex) => this.hexes[hex.ahead ?? hex.index];
    const edges = this.hexes
      .filter((hex) => inside(hex) && !inside(next(hex)))
      .map((hex) => [hex.centre[0], (hex.centre[1] + next(hex).centre[1]) / 2]);
    const xs = edges.map(([x]) => x);
    const y = edges.reduce((sum, edge) => sum + edge[1], 0) / edges.length;
    /** @type {Point[]} */
    const ends = [
      [Math.min(...xs) - OVERHANG, y],
      [Math.max(...xs) + OVERHANG, y],
    ];
    return [stroke(ends, "cut"), label("Next cut", [ends[1][0] + 38, y], "bad")];
  }
}
