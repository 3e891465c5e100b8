/** The pieces that every game's front page is made of. */

import { header, html } from "../ui/dom.js";

/** @import {Child} from "../ui/dom.js" */

/** @param {string} title @param {Child[]} content */
export function section(title, ...content) {
  return html("section", { "aria-label": title }, header(title), ...content);
}

/** @param {string[]} words A name, and a line about it. @param {boolean} checked @param {(checked: boolean) => void} change */
export function tickBox([name, text], checked, change) {
  const box = html("input", { type: "checkbox", checked, onchange: () => change(box.checked) });
  const about = html("small", null, text);
  return html("label", null, box, html("span", null, html("b", null, name), about));
}

/**
 * Returns a box for a whole number within limits. One that isn't is pointed out, and never passed on.
 * @param {string} label
 * @param {number} value
 * @param {number[]} limits
 * @param {(value: number) => void} [change]
 */
export function numberBox(label, value, [min, max], change) {
  const box = html("input", { type: "number", required: true, value, min, max, "data-key": label });
  box.addEventListener("change", () => box.reportValidity() && change?.(box.valueAsNumber));
  return html("label", { class: "number" }, html("span", null, label), box);
}

/** Returns an invisible radio, to go inside a label. @param {string} name @param {boolean} checked @param {() => unknown} onchange */
export function hiddenRadio(name, checked, onchange) {
  return html("input", { type: "radio", name, class: "sr-only", checked, onchange });
}
