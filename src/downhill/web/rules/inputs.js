/** The control for each kind of value. */

import { arrange } from "../ui/arrange.js";
import { button, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import {Value} from "./draft.js" */
/** @import {Field} from "./messages.js" */
/** @typedef {[id: string, name: string][]} Choices */
/**
 * @typedef {object} Input
 * @property {HTMLElement} element
 * @property {HTMLElement} control What the field's label names.
 * @property {(value: Value, choices: Choices) => void} show Leaves alone what is being typed.
 */

/** @type {Record<Field["kind"], (field: Field, set: (value: Value) => void) => Input>} */
export const INPUTS = {
  number(field, set) {
    const { least, most, label } = field;
    const isOptional = field.value === null;
    const box = html("input", {
      type: "number",
      min: least,
      max: most,
      placeholder: isOptional && "Usual",
    });
    // What isn't a number goes to the server as it is, to be refused.
    function read() {
      if (box.value === "") return isOptional && !box.validity.badInput ? null : "";
      return Number.isSafeInteger(box.valueAsNumber) ? box.valueAsNumber : box.value;
    }
    box.addEventListener("input", () => set(read()));
    /** @param {number} by @param {"less" | "add"} mark @param {string} word */
    function stepper(by, mark, word) {
      const next = () => Math.round(box.valueAsNumber || 0) + by;
      const step = () => set(Math.min(Math.max(next(), least ?? -Infinity), most ?? Infinity));
      return button(icon(mark), step, "tool", { tabindex: -1, "aria-label": `${word}: ${label}` });
    }
    // One that is left to the track has no number to step from.
    const parts = isOptional ? box : [stepper(-1, "less", "Less"), box, stepper(1, "add", "More")];
    return {
      element: html("div", { class: "stepper" }, parts),
      control: box,
      show(value) {
        if (value !== read()) box.value = String(value ?? "");
      },
    };
  },

  switch(field, set) {
    // Some are stored as 1 or 0, and are left to the track until they are set.
    const read = () => (typeof field.value === "boolean" ? box.checked : Number(box.checked));
    /** @type {HTMLInputElement} */
    const box = html("input", { type: "checkbox", onchange: () => set(read()) });
    const show = (/** @type {Value} */ value) => {
      box.checked = Boolean(value);
      box.indeterminate = value === null;
    };
    return { element: box, control: box, show };
  },

  text({ most }, set) {
    const box = html("input", { type: "text", maxlength: most, autocomplete: "off" });
    box.addEventListener("input", () => set(box.value));
    const show = (/** @type {Value} */ value) => {
      if (value !== box.value) box.value = String(value);
    };
    return { element: box, control: box, show };
  },

  choice(_, set) {
    const menu = html("select", { onchange: () => set(menu.value) });
    const options = madeOnce((id) => html("option", { value: id }));
    return {
      element: menu,
      control: menu,
      show(value, choices) {
        const shown = including([String(value)], choices).map(([id, name]) => {
          if (options(id).text !== name) options(id).text = name;
          return options(id);
        });
        arrange(menu, shown);
        if (menu.value !== value) menu.value = String(value);
      },
    };
  },

  list(_, set) {
    const group = html("div", { class: "ticks", role: "group" });
    /** @type {string[]} */
    let ticked = [];
    const ticks = madeOnce((id) => {
      const toggle = () => set(box.checked ? [...ticked, id] : ticked.filter((it) => it !== id));
      const [box, words] = [html("input", { type: "checkbox", onchange: toggle }), html("span")];
      return { box, words, element: html("label", null, box, words) };
    });
    return {
      element: group,
      control: group,
      show(value, choices) {
        ticked = Array.isArray(value) ? value : [];
        const shown = including(ticked, choices).map(([id, name]) => {
          ticks(id).box.checked = ticked.includes(id);
          ticks(id).words.textContent = name;
          return ticks(id).element;
        });
        arrange(group, shown);
      },
    };
  },
};

/** Returns the choices, and any of those ids that is no longer among them. @param {string[]} ids @param {Choices} choices @returns {Choices} */
function including(ids, choices) {
  const missing = ids.filter((id) => !choices.some(([known]) => known === id));
  return [...choices, ...missing.map((id) => /** @type {Choices[0]} */ ([id, `${id} (gone)`]))];
}

/** Returns a function that makes each id's thing once. @template Made @param {(id: string) => Made} make */
export function madeOnce(make) {
  /** @type {Map<string, Made>} */
  const made = new Map();
  return (/** @type {string} */ id) => {
    if (!made.has(id)) made.set(id, make(id));
    return /** @type {Made} */ (made.get(id));
  };
}
