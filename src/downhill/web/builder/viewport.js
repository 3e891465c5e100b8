/** A scrolling window on a picture. Dragging paints, so unlike a table's camera it has scroll bars. */

import { html } from "../ui/dom.js";

/** @import {Point} from "../table/camera.js" */

const [WIDEST, CLOSEST] = [0.15, 4];

export class Viewport {
  sheet = html("div", { class: "sheet" });
  element = html("div", { class: "viewport" }, this.sheet);
  #area = new DOMRect(0, 0, 1, 1);
  #focus = [0, 0, 1, 1];
  #zoom = 1;
  #scale = 0;

  constructor() {
    new ResizeObserver(() => this.#layOut(this.#scale ? this.middle : this.#target)).observe(
      this.element,
    );
  }

  /** The point of the picture in the middle of the window. @returns {Point} */
  get middle() {
    const [window, sheet] = [this.element, this.sheet].map((it) => it.getBoundingClientRect());
    return [
      this.#area.x + (window.x + this.element.clientWidth / 2 - sheet.x) / this.#scale,
      this.#area.y + (window.y + this.element.clientHeight / 2 - sheet.y) / this.#scale,
    ];
  }

  /**
   * It stays where it is, unless the focus has moved out of sight.
   * @param {SVGSVGElement} picture
   * @param {SVGSVGElement} overlay
   * @param {number[]} focus
   */
  show(picture, overlay, focus) {
    const [middle, moved] = [this.middle, String(focus) !== String(this.#focus)];
    const { x, y, width, height } = picture.viewBox.baseVal;
    this.#area = new DOMRect(x, y, width, height);
    this.#focus = focus;
    this.sheet.replaceChildren(picture, overlay);
    const room = [this.element.clientWidth, this.element.clientHeight];
    const inSight = this.#target.every(
      (at, n) => Math.abs(at - middle[n]) * this.#scale < 0.4 * room[n],
    );
    this.#layOut(moved && !inSight ? this.#target : middle);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#zoom = Math.min(Math.max(this.#zoom * factor, WIDEST), CLOSEST);
    this.#layOut(this.middle);
  }

  fit() {
    const { width, height } = this.#area;
    const whole = Math.min(this.element.offsetWidth / width, this.element.offsetHeight / height);
    this.zoom(whole / this.#scale);
  }

  /** @returns {Point} */
  get #target() {
    const [left, top, width, height] = this.#focus;
    return [left + width / 2, top + height / 2];
  }

  /** @param {Point} middle */
  #layOut([x, y]) {
    const { element, sheet } = this;
    if (!element.offsetWidth) return;
    const fits = [element.offsetWidth / this.#focus[2], element.offsetHeight / this.#focus[3]];
    this.#scale = Math.min(...fits) * this.#zoom;
    sheet.style.width = `${Math.floor(this.#area.width * this.#scale)}px`;
    sheet.style.height = `${Math.floor(this.#area.height * this.#scale)}px`;
    element.scrollTo(
      (x - this.#area.x) * this.#scale - element.clientWidth / 2,
      (y - this.#area.y) * this.#scale - element.clientHeight / 2,
    );
  }
}
