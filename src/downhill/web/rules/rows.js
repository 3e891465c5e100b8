/** A row for each rule: what it means, its control, and how it differs from the standard. */

import { arrange } from "../ui/arrange.js";
import { button, html } from "../ui/dom.js";
import { entriesOf, groupOf, isRemoved, nameOf } from "./content.js";
import { INPUTS } from "./inputs.js";

/** @import {Value} from "./draft.js" */
/** @import {Choices} from "./inputs.js" */
/** @import {Field} from "./messages.js" */
/** @import {Editing} from "./types.js" */

/** Some fields' rows. Each is made when it is first shown, and never again. */
export class Rows {
  element = html("div", { class: "rows" });
  /** @type {Map<string, ReturnType<typeof row>>} */
  #made = new Map();

  /** @param {Editing} editing @param {boolean} hasStandard */
  constructor(editing, hasStandard) {
    this.editing = editing;
    this.hasStandard = hasStandard;
  }

  /** @param {Field[]} fields */
  show(fields) {
    const elements = fields.map((field) => {
      const made = this.#made.get(field.key) ?? row(this.editing, field, this.hasStandard);
      this.#made.set(field.key, made);
      return made.element;
    });
    arrange(this.element, elements);
    this.update();
  }

  update() {
    for (const { element, update } of this.#made.values()) if (element.parentNode) update();
  }
}

/** @param {Editing} editing @param {Field} field @param {boolean} hasStandard */
function row(editing, field, hasStandard) {
  const { draft } = editing;
  const { key, label, about } = field;
  const id = `rule-${key}`;
  const input = INPUTS[field.kind](field, (value) => draft.set(field, value));
  input.control.id = id;
  input.control.setAttribute("aria-labelledby", `${id}-label`);
  input.control.setAttribute("aria-describedby", `${id}-about ${id}-problem`);

  function reset() {
    draft.set(field, field.value);
    input.control.focus();
  }
  const was = html("span");
  const resetter = button("Reset", reset, "link", { "aria-label": `Reset ${label}` });
  const standard = html("p", { class: "standard" }, was, resetter);
  const limits =
    field.kind === "number" && field.least !== null && `${field.least} to ${field.most}`;
  const range = html("p", { class: "range" }, limits || (field.value === null && "Usual"));
  const problem = html("p", { class: "wrong", id: `${id}-problem`, "aria-live": "polite" });
  const element = html(
    "div",
    { class: `rule ${field.kind}-rule`, "data-rule": key },
    html(
      "div",
      { class: "meaning" },
      html("label", { for: id, id: `${id}-label` }, label),
      html("p", { id: `${id}-about` }, about),
      html("code", null, key),
    ),
    html("div", { class: "setting" }, input.element, range, standard),
    problem,
  );

  function update() {
    const choices = choicesFor(editing, field);
    const isChanged = hasStandard && draft.isChanged(field);
    const wrong = draft.checked.problems[key] ?? "";
    input.show(draft.valueOf(field), choices);
    element.classList.toggle("changed", isChanged);
    standard.hidden = !isChanged;
    range.hidden = isChanged;
    was.textContent = `Standard: ${spoken(field.value, choices)}`;
    if (problem.textContent !== wrong) problem.textContent = wrong;
    input.control.ariaInvalid = wrong ? "true" : null;
  }
  return { element, update };
}

/** @param {Editing} editing @param {Field} field @returns {Choices} */
function choicesFor({ draft, form }, { kind, options, refers_to }) {
  if (!refers_to || kind === "number") return options.map((id) => [id, id.replaceAll("-", " ")]);
  const group = groupOf(form, refers_to);
  const { changes } = draft.content;
  return entriesOf(group, changes)
    .filter((entry) => !isRemoved(group, entry, changes))
    .map((entry) => [entry.id, nameOf(group, entry, changes)]);
}

/** @param {Value} value @param {Choices} choices @returns {string} */
function spoken(value, choices) {
  if (Array.isArray(value)) return value.map((id) => spoken(id, choices)).join(", ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return choices.find(([id]) => id === value)?.[1] ?? String(value ?? "usual");
}
