/** What a choice would do, drawn on the trail. */

import { fill, svg } from "../../../shell/dom.js";
import { percent, risk, strain } from "../wording.js";
import { at, hexagon, label, stroke } from "./shapes.js";

/** @import {Forecast, Hex, Line, Point, Scene} from "../types.js" */

export class Marks {
  /** Goes beneath the riders. */
  ground = svg("g", { class: "marks" });
  /** Goes over them, so that no figure is hidden. */
  signs = svg("g", { class: "marks" });
  #lit = svg("g");
  #route = svg("g");
  #odds = svg("g");
  #notes = svg("g");

  /** @param {Hex[]} hexes */
  constructor(hexes) {
    this.hexes = hexes;
    this.ground.append(this.#lit, this.#route);
    this.signs.append(this.#odds, this.#notes);
  }

  clear() {
    for (const layer of [this.#lit, this.#route, this.#odds, this.#notes]) fill(layer);
  }

  /** How far a speed carries, and what the corners ask. @param {number} from @param {Forecast} forecast */
  forecast(from, { path, corners }) {
    const end = path.at(-1) ?? from;
    fill(
      this.#route,
      stroke(this.#centres([from, ...path]), "forecast"),
      this.#outline(end, "target"),
    );
    fill(
      this.#notes,
      path.map((hex, step) => label(`${step + 1}`, this.#near(hex, 0), hex === end ? "last" : "")),
      corners.map((corner) => {
        const { text, tone } = strain(corner);
        const words = `${corner.this_move ? "At" : "Later, at"} ${corner.velocity}: ${text}`;
        return label(words, this.#near(corner.hex, 24), tone);
      }),
    );
  }

  /** Light the hex that each line leads to. @param {Line[]} ends @param {Line[]} onTheWay @param {Scene} scene */
  light(ends, onTheWay, { tokens, riders }) {
    /** @param {Line} line */
    const kind = ({ hex, odds }) => {
      const occupied = tokens[hex] || riders.some((rider) => rider.hex === hex);
      return `${risk(odds).grade}${occupied ? " occupied" : ""}`;
    };
    const targets = ends.map((line) => {
      const outline = this.#outline(line.hex, `end ${kind(line)}`);
      outline.dataset.destination = String(line.hex);
      return outline;
    });
    fill(
      this.#lit,
      onTheWay.map(({ hex }) => this.#outline(hex, "on-the-way")),
      targets,
    );
    fill(
      this.#odds,
      ends.map((line) => {
        const { hex, odds } = line;
        return svg(
          "g",
          { class: `chance ${kind(line)}`, transform: at(this.hexes[hex].centre) },
          svg("text", { y: -4 }, risk(odds).mark),
          svg("text", { y: 12 }, percent(odds.clean)),
        );
      }),
    );
  }

  /** A line with its jumps and checks. @param {number} from @param {Line} line */
  line(from, { hex, path, checks }) {
    const points = this.#centres([from, ...path.map((move) => move.hex)]);
    const flights = path.flatMap(({ how }, step) =>
      how === "flight" ? [stroke(points.slice(step, step + 2), "flight")] : [],
    );
    // Stop at the last hex's edge, to leave its odds readable.
    const [before, last] = points.slice(-2);
    if (last) points[points.length - 1] = [(before[0] + last[0]) / 2, (before[1] + last[1]) / 2];
    fill(this.#route, stroke(points, "line"), flights, this.#outline(hex, "target"));
    fill(
      this.#notes,
      checks.map((check, number) => {
        const earlier = checks.slice(0, number).filter((other) => other.hex === check.hex).length;
        const words = `${check.cause} ${percent(check.chance)}`;
        return label(words, this.#near(check.hex, -27 - 20 * earlier), "warn");
      }),
    );
  }

  /** @param {number} hex @param {string} kind */
  #outline(hex, kind) {
    const points = hexagon(kind === "target" ? 31 : 27);
    return svg("polygon", { class: kind, points, transform: at(this.hexes[hex].centre) });
  }

  /** @param {number[]} hexes */
  #centres(hexes) {
    return hexes.map((hex) => this.hexes[hex].centre);
  }

  /** @param {number} hex @param {number} down @returns {Point} */
  #near(hex, down) {
    const [x, y] = this.hexes[hex].centre;
    return [x, y + down];
  }
}
