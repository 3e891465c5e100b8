/** What a choice would do, drawn on the trail. It all lies beneath the riders and the tokens. */

import { groupBy } from "../../../ui/collections.js";
import { fill, svg } from "../../../ui/dom.js";
import { at, hexagon, label, stopShort, stroke } from "../../../ui/shapes.js";
import { danger, ring, riskText } from "../risk.js";
import { cornerSpeed, nameOn, strain } from "../wording.js";
import { patchAt } from "./placing.js";
import { placeSignpost } from "./signposts.js";
import { wheelMark } from "./wheels.js";

/** @import {Forecast, LineChoice, Scene} from "../messages.js" */
/** @import {Point, Table} from "../types.js" */
/** @import {Pawns} from "./pawns.js" */
/** @import {Patch} from "./placing.js" */

export class Marks {
  #lit = svg("g");
  #route = svg("g", { class: "route" });
  #offers = svg("g");
  #notes = svg("g", { class: "route" });
  element = svg("g", { class: "marks" }, this.#lit, this.#route, this.#offers, this.#notes);
  /** The marks of each line that is lit. @type {Map<LineChoice, SVGElement>} */
  #marked = new Map();
  /** The hexes with a rider, a token or a ring on them. @type {Set<number>} */
  #occupied = new Set();
  /** What a label must keep clear of. @type {Patch[]} */
  #taken = [];

  /** @param {Table} table @param {Pawns} pawns @param {(point: Point) => boolean} sees */
  constructor(table, pawns, sees) {
    this.sees = sees;
    this.table = table;
    this.pawns = pawns;
    this.hexes = table.board.mountain.hexes;
  }

  clear() {
    for (const layer of this.element.children) fill(layer);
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
    const taken = [...this.pawns.keepClear([end]), ...this.#centres(path).map(patchAt)];
    fill(
      this.#notes,
      this.#centres(path).map(([cx, cy], step) =>
        svg("circle", { class: step < ridden.length ? "bead" : "bead spare", cx, cy, r: 6 }),
      ),
      corners.map((corner) => {
        const { brief, tone } = strain(corner);
        const words = `${corner.this_move ? "At" : "Later, at"} ${cornerSpeed(corner)}: ${brief}`;
        return this.#signpost(words, corner.hex, tone ?? "", taken);
      }),
      ridesItOut && this.#signpost(sure ? "End" : "End?", end, "last", taken),
      carries && this.#signpost("Slingshot", furthest, "good", taken),
    );
  }

  /**
   * Mark where each line on offer ends, and faintly where the others do.
   * @param {{name: string, line: LineChoice}[]} offers
   * @param {LineChoice[]} others
   * @param {Scene} scene
   * @param {(line: LineChoice) => void} choose Told of a click on an offer's name.
   */
  light(offers, others, { tokens, riders }, choose) {
    const ends = new Set(offers.map(({ line }) => line.hex));
    const faint = new Set(others.map(({ hex }) => hex).filter((hex) => !ends.has(hex)));
    const covered = this.hexes.filter(({ spot, index }) => spot.length && tokens[index] !== null);
    this.#occupied = new Set([...covered.map((it) => it.index), ...riders.map((it) => it.hex)]);
    this.#taken = this.pawns.keepClear([...ends]);
    fill(
      this.#lit,
      [...faint].map((hex) => this.#outline(hex, "end other")),
      [...ends].map((hex) => this.#outline(hex, "end offered")),
    );
    this.#marked = new Map();
    for (const sharing of groupBy(offers, ({ line }) => line.hex).values()) {
      for (const { name, line } of sharing) {
        const ringed = !this.#occupied.has(line.hex) && (sharing.length === 1 || !name);
        if (name || line === sharing[0].line)
          this.#marked.set(line, this.#offer(name, line, ringed, choose));
      }
    }
    for (const hex of ends) this.#occupied.add(hex);
    fill(this.#offers, [...this.#marked.values()]);
  }

  /** A line with its jumps and checks. @param {number} from @param {LineChoice} line */
  line(from, line) {
    const { hex, path, checks, odds } = line;
    const points = stopShort(this.#centres([from, ...hexesOf(line)]));
    const flights = path.flatMap(({ how }, step) =>
      how === "flight" ? [stroke(points.slice(step, step + 2), "flight")] : [],
    );
    for (const [own, mark] of this.#marked) mark.classList.toggle("chosen", own === line);
    fill(this.#route, stroke(points, "line"), flights, this.#outline(hex, "target"));
    const taken = [...this.#taken, ...this.#centres([hex, ...hexesOf(line)]).map(patchAt)];
    const notes = checks.map(({ cause, chance, hex }) =>
      this.#signpost(
        `${nameOn(this.table.board, cause)}: ${riskText(1 - chance).toLowerCase()}`,
        hex,
        "check",
        taken,
      ),
    );
    const unmarked = !this.#marked.has(line);
    fill(
      this.#notes,
      notes,
      unmarked && !this.#occupied.has(hex) && this.#ring(hex, odds),
      unmarked && this.#wheel(line),
    );
  }

  /** @param {string} name @param {LineChoice} line @param {boolean} ringed @param {(line: LineChoice) => void} choose */
  #offer(name, line, ringed, choose) {
    const risk = danger(line.odds) || (ringed ? "" : riskText(1 - line.odds.clean));
    const words = [name, risk.toLowerCase()].filter(Boolean).join(" · ");
    const onclick = (/** @type {MouseEvent} */ event) => {
      event.stopPropagation();
      choose(line);
    };
    return svg(
      "g",
      { class: "offer", onclick },
      words !== "" && this.#signpost(words, line.hex, "", this.#taken),
      ringed && this.#ring(line.hex, line.odds),
      this.#wheel(line),
    );
  }

  /** @param {number} hex @param {LineChoice["odds"]} odds */
  #ring(hex, odds) {
    const transform = at(this.hexes[hex].centre);
    return svg("g", { transform }, ring(1 - odds.clean, Boolean(danger(odds))));
  }

  /** @param {LineChoice} line */
  #wheel({ hex, wheel }) {
    return wheel && wheelMark(this.hexes[hex].centre, wheel, this.table.colours);
  }

  /** A label near a hex, tied to it. @param {string} words @param {number} hex @param {string} kind @param {Patch[]} taken */
  #signpost(words, hex, kind, taken) {
    const { centre } = this.hexes[hex];
    const spot = placeSignpost(words, centre, { taken, hexes: this.hexes, sees: this.sees });
    return svg("g", null, stroke(stopShort([spot, centre]), "tie"), label(words, spot, kind));
  }

  /** @param {number} hex @param {string} kind */
  #outline(hex, kind) {
    const points = hexagon(kind === "target" ? 31 : 27);
    const transform = at(this.hexes[hex].centre);
    return svg("polygon", { class: kind, points, transform, "data-hex": hex });
  }

  /** @param {number[]} hexes */
  #centres(hexes) {
    return hexes.map((hex) => this.hexes[hex].centre);
  }
}

/** @param {LineChoice} line */
function hexesOf({ path }) {
  return path.map(({ hex }) => hex);
}
