/** The picture that is painted on, with a pointer or the keyboard. */

import { fill, html, parseSvg, svg } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { Viewport } from "./viewport.js";

/** @import {Brush, Cell} from "./messages.js" */
/** @import {Point} from "../table/camera.js" */
/** @import {Editor} from "./editor.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const KEYS = "Arrows move, Shift and arrows make a stroke, and Enter paints.";
/** Pixels between the points of a stroke that are looked at, so that a quick one has no gaps. */
const STRIDE = 5;

export class Canvas {
  /** @type {Map<string, {cell: Cell, shape: SVGPolygonElement, middle: Point}>} */
  #cells = new Map();
  /** @type {string[]} */
  #stroke = [];
  /** @type {Point | null} */
  #pointer = null;
  #cursor = "";
  #words = html("p", { class: "pointed", role: "status" });
  #view = new Viewport();

  /** @param {Editor} editor @param {() => Brush} brush */
  constructor(editor, brush) {
    this.editor = editor;
    this.brush = brush;
    const { element, sheet } = this.#view;
    element.role = "application";
    element.tabIndex = 0;
    element.ariaLabel = `The ${editor.config.track_word}. ${KEYS}`;
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener(
      "focus",
      () => element.matches(":focus-visible") && this.#moveCursor(),
    );
    sheet.addEventListener("pointerdown", (event) => this.#startStroke(event));
    sheet.addEventListener("pointermove", (event) => this.#drag(event));
    sheet.addEventListener("pointerup", () => this.#pointer && this.#paint());
    sheet.addEventListener("pointercancel", () => this.#unmark(this.#endStroke()));
    const foot = html(
      "div",
      { class: "foot" },
      this.#words,
      iconButton("add", "Zoom in", () => this.#view.zoom(1.3)),
      iconButton("less", "Zoom out", () => this.#view.zoom(1 / 1.3)),
      iconButton("screen", "Show it all", () => this.#view.fit()),
    );
    this.element = html("div", { class: "canvas" }, element, foot);
    editor.watch(() => this.#draw());
  }

  /** @param {string[]} names */
  pointOut(names) {
    const found = names.flatMap((name) => this.#cells.get(name) ?? []);
    for (const { shape } of this.#cells.values()) shape.classList.remove("pointed-out");
    for (const { shape } of found) shape.classList.add("pointed-out");
    found[0]?.shape.scrollIntoView({ block: "center", inline: "center" });
  }

  #draw() {
    const { picture, cells, problems, held, focus } = this.editor.preview;
    const faulty = new Set(problems.flatMap((problem) => problem.cells));
    this.#cells = new Map(
      cells.map((cell) => {
        const { name, outline } = cell;
        const look = { faulty: faulty.has(name), wet: this.#stroke.includes(name) };
        const shape = svg("polygon", { points: outline.join(" "), "data-cell": name });
        for (const [mark, on] of Object.entries(look)) shape.classList.toggle(mark, on);
        return [name, { cell, shape, middle: middleOf(outline) }];
      }),
    );
    const board = parseSvg(picture);
    const all = [...this.#cells.values()];
    const overlay = svg(
      "svg",
      { class: "cells", viewBox: board.getAttribute("viewBox") },
      held.length > 0 && svg("polygon", { class: "held", points: held.join(" ") }),
      all.map(({ shape }) => shape),
      problems
        .flatMap(({ cells }) => this.#cells.get(cells[0]) ?? [])
        .map(({ middle }) => warning(middle)),
    );
    board.ariaHidden = overlay.ariaHidden = "true";
    this.#view.show(board, overlay, focus);
    this.#point(this.#cursor);
  }

  /** @param {PointerEvent} event */
  #startStroke(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#view.sheet.setPointerCapture(event.pointerId);
    this.#unmark(this.#endStroke());
    this.#pointer = [event.clientX, event.clientY];
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag({ clientX, clientY }) {
    const [x, y] = this.#pointer ?? [clientX, clientY];
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / STRIDE) || 1;
    for (let step = 1; step <= steps; step++) {
      const along = step / steps;
      const under = document.elementFromPoint(x + (clientX - x) * along, y + (clientY - y) * along);
      const name = under?.getAttribute("data-cell") ?? "";
      if (name !== this.#cursor) this.#point(name);
      if (this.#pointer) this.#extend(name);
    }
    if (this.#pointer) this.#pointer = [clientX, clientY];
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const way = ARROWS[event.key];
    if (way) {
      if (event.shiftKey) this.#extend(this.#cursor);
      this.#moveCursor(way);
      if (event.shiftKey) this.#extend(this.#cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      this.#extend(this.#cursor);
      this.#paint();
    } else if (event.key === "Escape") this.#unmark(this.#endStroke());
    else return;
    event.preventDefault();
  }

  /** Move the cursor to the nearest cell in that direction. @param {Point} [way] */
  #moveCursor([across, down] = [0, 0]) {
    const from = this.#cells.get(this.#cursor)?.middle;
    let [best, least] = [from ? this.#cursor : "", Number.POSITIVE_INFINITY];
    const [x, y] = from ?? this.#view.middle;
    for (const [name, { middle }] of this.#cells) {
      const [dx, dy] = [middle[0] - x, middle[1] - y];
      const [ahead, aside] = [dx * across + dy * down, Math.abs(dx * down - dy * across)];
      // Of two hexes to one side, the lower is taken, since a trail runs down the page.
      const cost = Math.hypot(dx, dy) + aside - Math.sign(dy);
      if ((!from || ahead > Math.max(aside / 2, 1)) && cost < least) [best, least] = [name, cost];
    }
    this.#point(best);
    this.#cells.get(best)?.shape.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {string} name */
  #point(name) {
    this.#cells.get(this.#cursor)?.shape.classList.remove("cursor");
    this.#cursor = name;
    const { cell, shape } = this.#cells.get(name) ?? {};
    shape?.classList.add("cursor");
    const problem = this.editor.preview.problems.find(({ cells }) => cells.includes(name));
    fill(this.#words, cell && [html("b", null, cell.name), ` ${cell.label}. `, problem?.message]);
  }

  /** @param {string} name */
  #extend(name) {
    const shape = this.#cells.get(name)?.shape;
    if (!shape || this.#stroke.at(-1) === name) return;
    this.#stroke.push(name);
    shape.classList.add("wet");
  }

  async #paint() {
    const cells = this.#endStroke();
    if (cells.length) await this.editor.edit({ do: "paint", brush: this.brush().id, cells });
    this.#unmark(cells);
  }

  #endStroke() {
    this.#pointer = null;
    return this.#stroke.splice(0);
  }

  /** @param {string[]} names */
  #unmark(names) {
    for (const name of names) this.#cells.get(name)?.shape.classList.remove("wet");
  }
}

/** @param {Point[]} outline @returns {Point} */
function middleOf(outline) {
  const mean = (/** @type {number} */ axis) =>
    outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  return [mean(0), mean(1)];
}

/** Returns a warning sign, so that colour alone never marks a problem. @param {Point} at */
function warning([x, y]) {
  return svg(
    "g",
    { class: "warning", transform: `translate(${x + 11} ${y - 11})` },
    svg("circle", { r: 8 }),
    svg("text", { y: 4.5 }, "!"),
  );
}
