/** The mountain from the side, top to bottom, with everyone's place on it. */

import { html, sprite, svg } from "../../../ui/dom.js";

/** @import {BoardHex, SceneRider} from "../messages.js" */
/** @import {Table} from "../types.js" */

/** How far down the mountain each hex is, from 0 to 1. @param {BoardHex[]} hexes */
export function descent(hexes) {
  const length = Math.max(...hexes.map((hex) => hex.hexes_left));
  return (/** @type {number} */ hex) => 1 - hexes[hex].hexes_left / length;
}

export class Profile {
  #riders = html("div", { class: "markers" });

  /** @param {Table} table @param {(sector: BoardHex[]) => void} visit */
  constructor(table, visit) {
    const { hexes } = table.board.mountain;
    const heights = hexes.map((hex) => hex.elevation);
    const [foot, summit] = [Math.min(...heights), Math.max(...heights)];
    const down = descent(hexes);
    this.table = table;
    /** Percentages across and down the strip. @param {number} hex */
    this.spot = (hex) => [
      22 + (48 * (hexes[hex].elevation - foot)) / (summit - foot || 1),
      3 + 94 * down(hex),
    ];
    const sectors = table.board.mountain.sectors.map((sector, n) => {
      const own = hexes.filter((hex) => hex.sector === n);
      const top = Math.min(...own.map((hex) => this.spot(hex.index)[1]));
      return { ...sector, own, top, number: n + 1 };
    });
    const ridge = new Map(hexes.map(({ index }) => [this.spot(index)[1], this.spot(index)]));
    const points = [...ridge.values()].sort((a, b) => a[1] - b[1]);
    const outline = [[points[0][0], 0], ...points, [22, 100]];
    this.element = html(
      "div",
      { class: "profile", role: "group", "aria-label": "Elevation profile" },
      sectors.map(({ name, board, own, top, number }, n) => {
        const [from, to] = [n ? top : 0, sectors[n + 1]?.top ?? 100];
        return html(
          "button",
          {
            "data-board": board,
            "aria-label": `Look at sector ${number}, ${name}`,
            title: name,
            style: { top: `${from}%`, height: `${to - from}%` },
            onclick: () => visit(own),
          },
          number,
        );
      }),
      svg(
        "svg",
        { class: "sky", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        svg("polygon", { points: [[100, 0], ...outline, [100, 100]].join(" ") }),
        svg("polyline", { points: outline.join(" ") }),
      ),
      this.#riders,
    );
  }

  /** @param {SceneRider[]} riders */
  show(riders) {
    if (!this.#riders.children.length) {
      this.#riders.append(...riders.map(({ athlete }) => sprite(`rider-${athlete}`)));
    }
    for (const { seat, hex } of riders) {
      const [across, down] = this.spot(hex);
      const { style } = /** @type {SVGElement} */ (this.#riders.children[seat]);
      style.color = this.table.colours[seat];
      style.left = `${across + 7 * (seat - (riders.length - 1) / 2)}%`;
      style.top = `${down}%`;
    }
  }
}
