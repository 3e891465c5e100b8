/** A form of numbers that follow the chase until someone types over them. */

import { numberBox } from "../../home/parts.js";
import { html } from "../../ui/dom.js";

/** The server has each number's own limits, and explains them. */
const ANY = [-100, 1000];

export class NumbersForm {
  /** @type {Map<string, HTMLInputElement>} */
  #boxes = new Map();
  /** The keys of the boxes that have been typed in. @type {Set<string>} */
  #typed = new Set();
  /** @type {Record<string, unknown>} */
  #actual = {};

  /**
   * @param {Record<string, string>} labels By key.
   * @param {string} verb
   * @param {(changes: Record<string, number>) => void} submit
   */
  constructor(labels, verb, submit) {
    const fields = Object.entries(labels).map(([key, label]) => {
      const field = numberBox(label, 0, ANY);
      const box = /** @type {HTMLInputElement} */ (field.querySelector("input"));
      box.addEventListener("input", () => this.#typed.add(key));
      box.addEventListener("blur", () => this.show(this.#actual));
      this.#boxes.set(key, box);
      return field;
    });
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      submit(this.changes);
    };
    this.element = html("form", { onsubmit }, fields, html("button", { class: "button" }, verb));
  }

  /** The numbers that were typed and differ from the actual ones. */
  get changes() {
    const typed = [...this.#boxes].filter(([key, box]) => this.#typed.has(key) && box.value);
    const changed = typed.filter(([key, box]) => box.valueAsNumber !== this.#actual[key]);
    return Object.fromEntries(changed.map(([key, box]) => [key, box.valueAsNumber]));
  }

  /** A box with no actual number is empty, and may be left so. @param {Record<string, unknown>} actual */
  show(actual) {
    this.#actual = actual;
    for (const [key, box] of this.#boxes) {
      box.required = actual[key] !== undefined;
      // A new value would move the caret of someone who is about to type.
      if (!this.#typed.has(key) && box !== document.activeElement)
        box.value = String(actual[key] ?? "");
    }
  }

  /** Forget what was typed, since it has been sent. */
  settle() {
    for (const [key, box] of this.#boxes) if (this.#actual[key] === undefined) box.value = "";
    this.#typed.clear();
  }
}
