/** Hazards and ramps, face down until they are turned up. */

import { svg } from "../../../ui/dom.js";
import { at, play, stamp } from "../../../ui/shapes.js";

/** @import {BoardHex, Scene} from "../messages.js" */

const TURNING = ["scale(0, 1.2)", "scale(1.35)", "scale(1)"].map((transform) => ({ transform }));

export class Tokens {
  element = svg("g");
  /** @type {Map<BoardHex, SVGGElement>} */
  #faces = new Map();

  /** @param {BoardHex[]} hexes */
  constructor(hexes) {
    for (const hex of hexes.filter(({ spot }) => spot.length)) {
      const face = svg("g");
      this.#faces.set(hex, face);
      this.element.append(svg("g", { transform: at(hex.centre) }, face));
    }
  }

  /** @param {Scene["tokens"]} tokens @param {number} [ms] How long a token takes to turn. */
  show(tokens, ms = 0) {
    for (const [hex, face] of this.#faces) {
      const back = hex.spot.includes("ramp") ? "face-down-ramp" : "face-down";
      const token = hex.index in tokens ? (tokens[hex.index] ?? "") : back;
      if (face.dataset.token === token) continue;
      face.dataset.token = token;
      face.replaceChildren();
      if (!token) continue;
      const art = stamp(`token-${token}`, 56);
      // The ramp is drawn pointing down the page, which is direction 3.
      if (token === "ramp") art.setAttribute("transform", `rotate(${60 * (hex.arrow - 3)})`);
      face.append(art);
      play(face, TURNING, ms);
    }
  }
}
