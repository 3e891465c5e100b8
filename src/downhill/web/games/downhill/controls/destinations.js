/** A row of destinations or steps. A long list shows the page that holds the chosen one. */

import { arrowKeys, check } from "../../../table/controls.js";
import { fill, html } from "../../../ui/dom.js";

/**
 * @typedef {object} Entry
 * @property {string} letter The one on its hex, if it has one.
 * @property {string} name
 * @property {string} figure
 * @property {string} spoken
 * @property {string | null} grade Its risk, or null if it isn't allowed.
 * @property {boolean} [onWheel] It ends on a rival's wheel.
 * @property {() => void} choose
 */

export const PAGE = 5;

export class Destinations {
  #group = html("div", { role: "radiogroup" });
  #more = html("button", { class: "more", onclick: () => this.#turnPage() });
  element = html("div", { class: "destinations" }, this.#group, this.#more);
  /** @type {HTMLElement[]} */
  #radios = [];
  #page = 0;

  /** @param {string} label @param {Entry[]} entries */
  list(label, entries) {
    this.#radios = entries.map(({ letter, name, figure, spoken, grade, onWheel, choose }) =>
      html(
        "button",
        {
          role: "radio",
          class: grade,
          "aria-label": `${letter} ${name} ${figure}. ${spoken}`,
          "aria-disabled": grade === null,
          onclick: choose,
          onfocus: choose,
        },
        html(
          "small",
          { class: onWheel && "on-wheel" },
          letter && html("b", null, letter),
          " ",
          name,
        ),
        " ",
        figure,
      ),
    );
    arrowKeys(this.#radios);
    fill(this.#group, this.#radios);
    this.#group.ariaLabel = label;
    this.#more.hidden = entries.length <= PAGE;
  }

  /** @param {number} chosen A place in the list, or -1 for none. */
  check(chosen) {
    check(this.#radios, chosen);
    if (chosen < 0) this.#radios[0].tabIndex = 0;
    this.#page = Math.floor(Math.max(chosen, 0) / PAGE);
    this.#radios.forEach((radio, place) => {
      radio.classList.toggle("off-page", Math.floor(place / PAGE) !== this.#page);
    });
    const pages = Math.ceil(this.#radios.length / PAGE);
    fill(this.#more, html("small", null, "More"), ` ${this.#page + 1}/${pages}`);
  }

  #turnPage() {
    (this.#radios[(this.#page + 1) * PAGE] ?? this.#radios[0]).click();
  }
}
