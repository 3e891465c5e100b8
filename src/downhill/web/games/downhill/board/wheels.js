/** Who is on whose wheel: the slipstreams at the dial, and the mark of a hex that will have one. */

import { svg } from "../../../ui/dom.js";
import { at } from "../../../ui/shapes.js";

/** @import {BoardHex, SceneRider, Tow} from "../messages.js" */
/** @import {Point} from "../types.js" */

const SPOKES = "M-7 0h14M-3.5-6l7 12M3.5-6l-7 12";

/** A trail from each rider who may draft to their rival, in the rival's colour. @param {BoardHex[]} hexes @param {SceneRider[]} riders @param {string[]} colours */
export function slipstreams(hexes, riders, colours) {
  return riders.flatMap(({ hex, wheel }) => {
    if (wheel === null) return [];
    const points = lane(hexes, hex, riders[wheel].hex).join(" ");
    return svg("polyline", { class: "slipstream", points, style: { color: colours[wheel] } });
  });
}

/** A small wheel on a hex's rim. @param {Point} centre @param {Tow} tow @param {string[]} colours */
export function wheelMark([x, y], { rival, sure }, colours) {
  return svg(
    "g",
    {
      class: sure ? "wheel-mark" : "wheel-mark unsure",
      transform: at([x + 19, y - 17]),
      style: { color: colours[rival] },
    },
    svg("circle", { r: 8 }),
    svg("path", { d: SPOKES }),
  );
}

/** @param {BoardHex[]} hexes @param {number} from @param {number} to */
function lane(hexes, from, to) {
  const points = [];
  for (let /** @type {number | null} */ hex = from; hex !== null; hex = hexes[hex].ahead) {
    points.push(hexes[hex].centre);
    if (hex === to) break;
  }
  return points;
}
