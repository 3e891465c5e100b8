/** The road under its camera, with the riders, the peloton, the weather and the moves on offer. */

import { Camera } from "../../table/camera.js";
import { cameraButtons, glide } from "../../table/layout.js";
import { fill, html, parseSvg, svg } from "../../ui/dom.js";
import { signed } from "../../ui/numbers.js";
import { at, label, pause, play, stamp, stroke } from "../../ui/shapes.js";
import { inPeloton } from "./types.js";

/** @import {Point} from "../../table/camera.js" */
/** @import {Forecast, Rode, Scene, SceneRider} from "./messages.js" */
/** @import {Table} from "./types.js" */

const ROWS_SHOWN = 9;
/** How far from a square's centre a pointer still means that square. */
const NEAR = 38;

export class Road {
  /** Told of the move under the pointer, and whether it was clicked. @type {((move: Forecast | undefined, picked: boolean) => void) | null} */
  onPoint = null;
  #weather = svg("g");
  #lines = svg("g");
  #ends = svg("g");
  #route = svg("g");
  #notice = svg("g");
  #peloton = svg("g", { class: "peloton" });
  /** @type {Forecast[]} */
  #moves = [];

  /** @param {Table} table @param {HTMLElement} profile */
  constructor(table, profile) {
    this.table = table;
    this.pawns = table.colours.flatMap((color) =>
      table.board.kinds.map((kind) => pawn(kind, color)),
    );
    const map = parseSvg(table.board.svg);
    const { x, y, width, height } = map.viewBox.baseVal;
    const overlay = svg(
      "svg",
      { class: "overlay", viewBox: map.getAttribute("viewBox") },
      [this.#weather, this.#peloton, this.#route, this.#ends, this.#lines],
      [...this.pawns, this.#notice],
    );
    const world = html("div", { class: "world" }, map, overlay);
    const point = (/** @type {MouseEvent} */ event) =>
      this.onPoint?.(this.#moveAt(event), event.type === "click");
    const viewport = html(
      "div",
      {
        ...{ class: "viewport", role: "img", "aria-label": `Map of ${table.board.title}` },
        ...{ onclick: point, onpointermove: point },
        onpointerleave: () => this.onPoint?.(undefined, false),
      },
      world,
    );
    this.camera = new Camera(viewport, world, [x, y, width, height]);
    const showWhole = () => this.camera.visit(table.board.squares.flat(2), glide(table));
    const buttons = cameraButtons(table, this.camera, ["Whole course", showWhole]);
    this.element = html(
      "section",
      { class: "terrain", "aria-label": "The road" },
      [profile, viewport, html("div", { class: "camera" }, buttons)],
      html("div", { class: "dice-slot" }, table.parts.dice),
    );
  }

  /** @param {Scene} scene */
  show({ riders, peloton, mover, weather }) {
    for (const rider of riders) this.#stand(rider, rider.number === mover);
    this.#showPeloton(peloton, riders.filter(inPeloton));
    const { tiles, weathers } = this.table.board;
    const tokens = Object.entries(weather).map(([tile, token]) =>
      svg(
        "g",
        { transform: at(tiles[Number(tile)].token) },
        stamp(`weather-${token ?? "hidden"}`, 56),
        token && label(weathers[token], [0, 38]),
      ),
    );
    fill(this.#weather, tokens);
    this.frame(riders[mover ?? -1]?.row ?? peloton ?? this.table.board.length - ROWS_SHOWN / 2);
  }

  /** @param {number} row */
  frame(row, ahead = ROWS_SHOWN) {
    const rows = Array.from({ length: ahead + 2 }, (_, n) => Math.round(row) + n - 1);
    const corners = rows.flatMap((each) => this.#row(each).flat());
    this.camera.frame(corners, { margin: 50, scale: 1.1, ms: glide(this.table) });
  }

  /** Light the squares in reach, each with its energy. @param {SceneRider} rider @param {Forecast[]} moves */
  offer(rider, moves) {
    this.#moves = moves;
    const ends = moves.map(({ row, action: { lane }, energy: [energy, atBest], risks }) => {
      const tone = risks.length ? "bad" : energy < 0 ? "warn" : "good";
      const cost = `${risks.length ? "!" : ""}${energy ? signed(energy) : 0}${energy < atBest ? "?" : ""}`;
      const square = svg("polygon", { points: this.#row(row)[lane].join(" ") });
      return svg("g", { class: `end ${tone}` }, square, label(cost, this.spot(row, lane)));
    });
    fill(this.#ends, ends);
    this.frame(rider.row, Math.max(...moves.map(({ path }) => path.length), 4));
  }

  /** Draw a move: its free squares, and then its paid ones. @param {SceneRider} rider @param {Forecast} move */
  draw(rider, move) {
    const { path, paid } = move;
    const lane = inPeloton(rider) ? path[0] : rider.lane;
    const points = this.#points(rider.row - 1, [lane, ...path]);
    const free = points.length - paid;
    fill(this.#route, stroke(points.slice(0, free), ""), stroke(points.slice(free - 1), "paid"));
    for (const [place, end] of [...this.#ends.children].entries())
      end.classList.toggle("chosen", this.#moves[place] === move);
  }

  clear() {
    this.onPoint = null;
    this.#moves = [];
    fill(this.#ends);
    fill(this.#route);
  }

  /** @param {number[]} squares */
  sketch(squares) {
    const lanes = this.table.board.most_lanes;
    const points = squares.map((square) => this.spot(Math.floor(square / lanes), square % lanes));
    fill(this.#lines, points.length > 0 && stroke(points, "advised"));
  }

  /** @param {Rode[]} rides */
  trace(rides) {
    const lines = rides.map(({ rider, start, path }) => {
      const line = stroke(this.#points(start, path), "trace");
      line.style.color = this.pawns[rider].style.color;
      return line;
    });
    fill(this.#lines, lines);
  }

  /** @param {number} rider @param {number} start @param {number[]} path */
  async ride(rider, start, path) {
    const pawn = this.pawns[rider];
    const stops = this.#points(start, path).map(placed);
    const from = pawn.style.display ? placed(this.spot(start, path[0])) : pawn.style.transform;
    Object.assign(pawn.style, { display: "", transform: stops.at(-1) });
    const keyframes = [from, ...stops].map((transform) => ({ transform }));
    await play(pawn, keyframes, this.table.duration(110 * stops.length), "ease-in-out");
  }

  /** @param {number} row */
  async movePeloton(row) {
    const from = this.#peloton.style.transform;
    const to = placed(middle(this.#row(row).flat()));
    this.#peloton.style.transform = to;
    this.frame(row - 3);
    await play(this.#peloton, [{ transform: from }, { transform: to }], this.table.duration(500));
  }

  /** @param {number} rider @param {string} word */
  async announce(rider, word) {
    const { style } = this.pawns[rider].style.display ? this.#peloton : this.pawns[rider];
    this.#notice.style.transform = style.transform;
    fill(this.#notice, label(word, [0, -34], "bad"));
    await pause(this.table.duration(450));
    fill(this.#notice);
  }

  /** @param {number} row @param {number} lane */
  spot(row, lane) {
    const squares = this.#row(row);
    return middle(squares[Math.min(lane, squares.length - 1)]);
  }

  /** Its squares' corners. @param {number} row @returns {Point[][]} */
  #row(row) {
    const { squares, first_row } = this.table.board;
    return squares[Math.min(Math.max(row - first_row, 0), squares.length - 1)];
  }

  /** @param {number} start @param {number[]} path */
  #points(start, path) {
    return path.map((lane, n) => this.spot(start + n + 1, lane));
  }

  /** @param {SceneRider} rider @param {boolean} isUp */
  #stand({ number, where, row, lane, fallen, punctured }, isUp) {
    const { style, classList } = this.pawns[number];
    style.display = where === "road" ? "" : "none";
    const aside = fallen ? " translate(14px, 14px) rotate(70deg) scale(0.8)" : "";
    style.transform = placed(this.spot(row, lane)) + aside;
    classList.toggle("active", isUp);
    classList.toggle("held-up", Boolean(fallen || punctured));
  }

  /** One piece, in which each rider is a dot: the front rank, and then the back. @param {number | null} row @param {SceneRider[]} riders */
  #showPeloton(row, riders) {
    this.#peloton.style.display = row === null ? "none" : "";
    if (row === null) return;
    const [[backX, backY], [x, y]] = [row - 1, row].map((it) => middle(this.#row(it).flat()));
    const heading = (Math.atan2(y - backY, x - backX) * 180) / Math.PI;
    const dots = ["front", "back"].flatMap((where, rank) =>
      riders
        .filter((rider) => rider.where === where)
        .map(({ seat }, n, { length }) =>
          svg("circle", {
            cx: 13 - 26 * rank + (length > 7 ? (n % 2) * 10 - 5 : 0),
            cy: (n - (length - 1) / 2) * Math.min(16, 112 / length),
            r: 7,
            fill: this.table.colours[seat],
          }),
        ),
    );
    const piece = svg("rect", { x: -28, y: -68, width: 56, height: 136, rx: 20 });
    this.#peloton.style.transform = placed([x, y]);
    const turned = svg("g", { transform: `rotate(${heading})` }, piece, dots);
    fill(this.#peloton, turned, label("Peloton", [0, -82]));
  }

  /** @param {MouseEvent} event */
  #moveAt(event) {
    const [x, y] = this.camera.pointAt(event);
    const away = (/** @type {Forecast} */ { row, action }) => {
      const [atX, atY] = this.spot(row, action.lane);
      return Math.hypot(atX - x, atY - y);
    };
    return this.#moves.filter((move) => away(move) < NEAR).sort((a, b) => away(a) - away(b))[0];
  }
}

/** @param {Point[]} points @returns {Point} */
function middle(points) {
  const mean = (/** @type {number} */ axis) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** @param {Point} point */
function placed([x, y]) {
  return `translate(${x}px, ${y}px)`;
}

/** @param {string} kind @param {string} color */
function pawn(kind, color) {
  const halo = svg("circle", { class: "halo", r: 27 });
  return svg("g", { class: "pawn", style: { color } }, halo, stamp(`rider-${kind}`, 46));
}
