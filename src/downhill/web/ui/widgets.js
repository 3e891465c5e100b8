/** Small controls that the lobby and the table share. */

import { LONGEST_NAME } from "../home/seats.js";
import { settings } from "../storage/storage.js";
import { fill, html } from "./dom.js";
import { fillAroundFocused } from "./keep-focused.js";
import { messageOf, toast } from "./notices.js";

/** @import {Child, Props} from "./dom.js" */

/**
 * A box for the visitor's name, which this device remembers.
 * @param {string} label
 */
export function nameBox(label) {
  const box = html("input", {
    type: "text",
    class: "name-box",
    value: settings.name,
    required: true,
    pattern: ".*\\S.*",
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    placeholder: "Your name",
    "aria-label": label,
    oninput: () => {
      settings.name = box.value.trim();
    },
  });
  return box;
}

/**
 * A button that asks the server for something, once at a time, and says why if it is refused.
 * @param {Props} props
 * @param {() => Promise<unknown>} request
 * @param {Child[]} label
 */
export function requestButton(props, request, ...label) {
  const onclick = oneAtATime(request);
  return html("button", { type: "button", class: "button", ...props, onclick }, ...label);
}

/** @param {() => Promise<unknown>} request */
export function oneAtATime(request) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    await attempt(request());
    busy = false;
  };
}

/**
 * @param {Promise<unknown>} request
 * @returns {Promise<boolean>} Whether it worked. If not, the visitor has been told why.
 */
export function attempt(request) {
  return request.then(
    () => true,
    (error) => {
      toast(messageOf(error));
      return false;
    },
  );
}

/**
 * One of a table's terms: a menu for whoever may change it, and words for the rest.
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} choices
 * @param {Value} value
 * @param {((value: Value) => void) | null} change
 */
export function term(label, choices, value, change) {
  const name = html("span", null, label);
  const chosen = choices.find(([each]) => each === value);
  if (!change) return html("p", { class: "term" }, name, html("b", null, chosen?.[1]));
  const menu = html(
    "select",
    { "data-key": label, "aria-label": label },
    choices.map((choice) => html("option", { selected: choice === chosen }, choice[1])),
  );
  menu.addEventListener("change", () => change(choices[menu.selectedIndex][0]));
  return html("label", { class: "term" }, name, menu);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraw only if the facts have changed, so that other people's doings don't shut an open menu.
 * A focused part with a `data-kept` stays as it is. Otherwise the focus goes back to the control
 * with the same `data-key`.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child} draw
 */
export function redraw(element, facts, draw) {
  const json = JSON.stringify(facts);
  if (drawnFrom.get(element) === json) return;
  drawnFrom.set(element, json);
  const key = element.querySelector(":focus")?.getAttribute("data-key");
  const fresh = html("div", null, draw());
  if (fillAroundFocused(element, fresh)) return;
  fill(element, [...fresh.childNodes]);
  const again = key ? element.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
