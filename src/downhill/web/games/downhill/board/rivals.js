/** What a mode puts on the board: the next cut's line, and the ghost. */

import { fill, svg } from "../../../ui/dom.js";
import { label, stamp, stroke } from "../../../ui/shapes.js";

/** @import {Hex, Meet, Point} from "../types.js" */

const OVERHANG = 40;

export class Rivals {
  #line = svg("g");
  #ghost = svg("g", { class: "ghost" });
  element = svg("g", null, this.#line, this.#ghost);

  /** @param {Hex[]} hexes */
  constructor(hexes) {
    this.hexes = hexes;
  }

  /** @param {Meet} meet */
  show({ cut, ghost }) {
    fill(this.#line, cut !== undefined && this.#cutLine(cut));
    if (typeof ghost !== "number") return;
    if (!this.#ghost.firstChild) this.#ghost.append(stamp("ghost", 50));
    const [x, y] = this.hexes[ghost].centre;
    // Off centre, so that it still shows beside a rider on the same hex.
    this.#ghost.style.transform = `translate(${x + 14}px, ${y - 12}px)`;
  }

  /** Across the trail where it leaves a sector. @param {number} sector */
  #cutLine(sector) {
    const inside = (/** @type {Hex} */ hex) => hex.sector <= sector && !hex.finish;
    const edges = this.hexes
      .filter((hex) => inside(hex) && !inside(this.hexes[hex.steps.ahead]))
      .map(({ centre: [x, y], steps }) => [x, (y + this.hexes[steps.ahead].centre[1]) / 2]);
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
