/** The coach's lines on the trail: the one advised, and in a review the one that was ridden. */

import { svg } from "../../../ui/dom.js";
import { at, hexagon, stopShort, stroke } from "../../../ui/shapes.js";

/** @import {BoardHex} from "../messages.js" */
/** @import {Point} from "../types.js" */
/** @import {Sketch} from "../../../table/types.js" */

/** Two lines run side by side, so that neither hides the other where they agree. */
const APART = 6;

/** @param {BoardHex[]} hexes @param {Sketch} sketch */
export function drawSketch(hexes, { advised, taken = [] }) {
  const offset = taken.length ? APART : 0;
  /** @param {number[]} path @param {string} kind @param {number} side @param {number} radius */
  const line = (path, kind, side, radius) => {
    if (!path.length) return null;
    /** @type {Point[]} */
    const points = path.map((hex) => [hexes[hex].centre[0] + side, hexes[hex].centre[1] - side]);
    const transform = at(hexes[path[path.length - 1]].centre);
    return svg(
      "g",
      { class: kind },
      stroke(stopShort(points), ""),
      svg("polygon", { points: hexagon(radius), transform }),
    );
  };
  return [line(taken, "taken", -offset, 25), line(advised, "advised", offset, 32)];
}
