/** What a choice would do, drawn on the trail. */

import { fill, svg } from "../../../ui/dom.js";
import { percent } from "../../../ui/numbers.js";
import { at, hexagon, label, stopShort, stroke } from "../../../ui/shapes.js";
import { cornerSpeed, letter, risk, strain, title } from "../wording.js";
import { patchAt, placeLabel } from "./placing.js";
import { wheelMark } from "./wheels.js";

/** @import {Forecast, LineChoice, Scene} from "../messages.js" */
/** @import {Point, Table} from "../types.js" */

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

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.hexes = table.board.mountain.hexes;
    this.ground.append(this.#lit, this.#route);
    this.signs.append(this.#odds, this.#notes);
  }

  clear() {
    for (const layer of [this.#lit, this.#route, this.#odds, this.#notes]) fill(layer);
  }

  /** How far a speed carries, and what the corners ask. @param {number} from @param {Forecast} forecast */
  forecast(from, { path, corners, sure, spare }) {
    const [ridden, optional] = [
      path.slice(0, path.length - spare),
      path.slice(path.length - spare),
    ];
    const end = ridden.at(-1) ?? from;
    const walls = corners.filter(({ this_move, strain }) => this_move && strain === "wall");
    const ridesItOut = end !== from && walls.every((wall) => wall.optional);
    const furthest = optional.at(-1);
    const carries = furthest !== undefined && corners.every(({ hex }) => hex !== furthest);
    fill(
      this.#route,
      spare > 0 && stroke(this.#centres([end, ...optional]), "forecast spare"),
      stroke(this.#centres([from, ...ridden]), "forecast"),
      this.#outline(end, "target"),
    );
    fill(
      this.#notes,
      this.#centres(path).map(([cx, cy], step) =>
        svg("circle", { class: step < ridden.length ? "bead" : "bead spare", cx, cy, r: 6 }),
      ),
      carries && label("Slingshot", this.#near(furthest, 0), "good"),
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
    /** @param {LineChoice} line */
    const isQuiet = (line) =>
      this.table.board.rivalry && line.unridden > 0 && !line.wheel && !best.includes(line);
    this.#ends = ends.filter((line) => !isQuiet(line)).map(({ hex }) => hex);
    /** @param {LineChoice} line */
    const kind = (line) => {
      const occupied = tokens[line.hex] || riders.some(({ hex }) => hex === line.hex);
      const look = occupied ? "occupied" : best.includes(line) ? "best" : "";
      return `${risk(line.odds).grade} ${look}${isQuiet(line) ? " quiet" : ""}`;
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
    const wheels = ends.flatMap(({ hex, wheel }) =>
      wheel ? wheelMark(this.hexes[hex].centre, wheel, this.table.colours) : [],
    );
    fill(this.#odds, chances, wheels);
  }

  /** A line with its jumps and checks. @param {number} from @param {LineChoice} line */
  line(from, { hex, path, checks }) {
    const points = stopShort(this.#centres([from, ...path.map((move) => move.hex)]));
    const flights = path.flatMap(({ how }, step) =>
      how === "flight" ? [stroke(points.slice(step, step + 2), "flight")] : [],
    );
    const passed = path.map((move) => move.hex).filter((own) => own !== hex);
    for (const figure of this.#odds.querySelectorAll(".chance")) {
      const own = Number(figure.getAttribute("data-hex"));
      figure.classList.toggle("passed", passed.includes(own));
      figure.classList.toggle("chosen", own === hex);
    }
    fill(this.#route, stroke(points, "line"), flights, this.#outline(hex, "target"));
    const figures = this.#ends.filter((own) => !passed.includes(own));
    const taken = this.#centres([from, hex, ...figures]).map(patchAt);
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
