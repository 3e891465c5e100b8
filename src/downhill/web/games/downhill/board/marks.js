/** What a choice would do, drawn on the trail. */

import { fill, svg } from "../../../ui/dom.js";
import { percent } from "../../../ui/numbers.js";
import { at, hexagon, label, stopShort, stroke } from "../../../ui/shapes.js";
import { cornerSpeed, letter, risk, strain, title } from "../wording.js";
import { patchAt, placeLabel } from "./placing.js";

/** @import {BoardHex, Forecast, LineChoice, Scene} from "../messages.js" */
/** @import {Point} from "../types.js" */

export class Marks {
  /** Goes beneath the riders. */
  ground = svg("g", { class: "marks" });
  /** Goes over them, so that no figure is hidden. */
  signs = svg("g", { class: "marks" });
  #lit = svg("g");
  #route = svg("g", { class: "route" });
  #odds = svg("g");
  #notes = svg("g", { class: "route" });
  /** The hexes that show a chance. @type {number[]} */
  #ends = [];

  /** @param {BoardHex[]} hexes */
  constructor(hexes) {
    this.hexes = hexes;
    this.ground.append(this.#lit, this.#route);
    this.signs.append(this.#odds, this.#notes);
  }

  clear() {
    for (const layer of [this.#lit, this.#route, this.#odds, this.#notes]) fill(layer);
  }

  /** How far a speed carries, and what the corners ask. @param {number} from @param {Forecast} forecast */
  forecast(from, { path, corners, sure }) {
    const end = path.at(-1) ?? from;
    const ridesItOut = end !== from && !corners.some((c) => c.this_move && c.strain === "wall");
    const route = stroke(this.#centres([from, ...path]), "forecast");
    fill(this.#route, route, this.#outline(end, "target"));
    fill(
      this.#notes,
      this.#centres(path).map(([cx, cy]) => svg("circle", { class: "bead", cx, cy, r: 6 })),
      ridesItOut && label(sure ? "End" : "End?", this.#near(end, 0), "last"),
      corners.map((corner) => {
        const { brief, tone } = strain(corner);
        const words = `${corner.this_move ? "At" : "Later, at"} ${cornerSpeed(corner)}: ${brief}`;
        return label(words, this.#near(corner.hex, corner.hex === end ? 26 : 0), tone);
      }),
    );
  }

  /**
   * Light the hex that each line leads to. The best few stand out, as there may be dozens.
   * @param {{best: LineChoice[], others: LineChoice[], onTheWay: LineChoice[], lettered: LineChoice[]}} lines
   * @param {Scene} scene
   */
  light({ best, others, onTheWay, lettered }, { tokens, riders }) {
    const ends = [...others, ...best];
    this.#ends = ends.map(({ hex }) => hex);
    /** @param {LineChoice} line */
    const kind = (line) => {
      const occupied = tokens[line.hex] || riders.some(({ hex }) => hex === line.hex);
      return `${risk(line.odds).grade} ${occupied ? "occupied" : best.includes(line) ? "best" : ""}`;
    };
    const targets = ends.map((line) => {
      const outline = this.#outline(line.hex, `end ${kind(line)}`);
      outline.dataset.destination = String(line.hex);
      return outline;
    });
    const passed = onTheWay.map(({ hex }) => this.#outline(hex, "on-the-way"));
    fill(this.#lit, passed, targets);
    const chances = ends.map((line) => {
      const { hex, odds } = line;
      const name = lettered.includes(line) ? letter(lettered.indexOf(line)) : "";
      return svg(
        "g",
        { class: `chance ${kind(line)}`, "data-hex": hex, transform: at(this.hexes[hex].centre) },
        svg("text", { class: "letter", x: -7, y: -4 }, name),
        svg("text", { x: name ? 8 : 0, y: -4 }, risk(odds).mark),
        svg("text", { y: 12 }, percent(odds.clean)),
      );
    });
    fill(this.#odds, chances);
  }

  /** A line with its jumps and checks. @param {number} from @param {LineChoice} line */
  line(from, { hex, path, checks }) {
    const points = stopShort(this.#centres([from, ...path.map((move) => move.hex)]));
    const flights = path.flatMap(({ how }, step) =>
      how === "flight" ? [stroke(points.slice(step, step + 2), "flight")] : [],
    );
    const passed = path.map((move) => move.hex).filter((own) => own !== hex);
    for (const figure of this.#odds.children) {
      figure.classList.toggle("passed", passed.includes(Number(figure.getAttribute("data-hex"))));
    }
    fill(this.#route, stroke(points, "line"), flights, this.#outline(hex, "target"));
    const figures = this.#ends.filter((own) => !passed.includes(own));
    const taken = this.#centres([from, ...figures]).map(patchAt);
    const notes = checks.map((check) => {
      const words = `${title(check.cause)} ${percent(check.chance)}`;
      return label(words, placeLabel(words, this.hexes[check.hex].centre, taken), "check");
    });
    fill(this.#notes, notes);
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
