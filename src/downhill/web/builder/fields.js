/** The boxes, menus and ticks for a track's or a piece's settings. */

import { arrange } from "../ui/arrange.js";
import { html } from "../ui/dom.js";

/** @import {Field} from "./messages.js" */
/** @import {Editor} from "./editor.js" */

const TYPING_MS = 300;

/** Returns a form whose controls are made once and then updated. @param {Editor} editor @param {() => Field[]} fields */
export function form(editor, fields) {
  const element = html("div", { class: "fields" });
  /** @type {Map<string, Control>} */
  const controls = new Map();
  editor.watch(() => {
    const labels = fields().map((field) => {
      const control = controls.get(field.key) ?? new Control(editor, field);
      controls.set(field.key, control);
      control.follow(field);
      return control.label;
    });
    arrange(element, labels);
  });
  return element;
}

class Control {
  #editor;
  #field;
  #input;
  /** How many of its own changes the server has yet to answer. */
  #unanswered = 0;
  /** Whether it holds something typed that hasn't been sent. */
  #unsent = false;
  #timer = 0;

  /** @param {Editor} editor @param {Field} field */
  constructor(editor, field) {
    this.#editor = editor;
    this.#field = field;
    const input = inputFor(field);
    this.#input = input;
    input.oninput = () => {
      this.#unsent = true;
      clearTimeout(this.#timer);
      // Text is sent while it is typed, so that a reload loses nothing.
      if (input.type === "text") this.#timer = setTimeout(() => this.#send(), TYPING_MS);
    };
    input.onchange = () => this.#send();
    input.onblur = () => {
      if (input.type !== "text") return;
      if (this.#unsent) this.#send();
      this.#show();
    };
    this.label = html("label", { class: input.type }, html("span", null, field.label), input);
  }

  /** @param {Field} field As the latest preview has it. */
  follow(field) {
    this.#field = field;
    const input = this.#input;
    const [least, most] = field.limits ?? [0, 0];
    if (input.type === "number") Object.assign(input, { min: least, max: most });
    if (input.type === "text") Object.assign(input, { maxLength: most });
    this.#show();
  }

  /** Show the track's value, unless that would undo what is being typed or was just chosen. */
  #show() {
    const [input, { value }] = [this.#input, this.#field];
    // The server tidies text, which would take a space from under the caret.
    const typing = document.activeElement === input && (this.#unsent || input.type === "text");
    if (typing || this.#unanswered) return;
    this.#unsent = false;
    if (input instanceof HTMLInputElement && typeof value === "boolean") input.checked = value;
    else if (input.value !== String(value)) input.value = String(value);
  }

  async #send() {
    clearTimeout(this.#timer);
    const [input, { key, limits }] = [this.#input, this.#field];
    if (!input.reportValidity()) return;
    if (input.type === "text" && input.value.trim().length < (limits?.[0] ?? 0)) return;
    this.#unsent = false;
    this.#unanswered += 1;
    await this.#editor.edit({ do: "set", key, value: valueIn(input) });
    this.#unanswered -= 1;
    this.#show();
  }
}

/** @param {Field} field */
function inputFor({ key, label, value, choices, step = 1 }) {
  const props = { "data-key": key, "aria-label": label };
  if (choices) {
    const options = Object.entries(choices).map(([id, name]) =>
      html("option", { value: id }, name),
    );
    return html("select", props, options);
  }
  if (typeof value === "boolean") return html("input", { ...props, type: "checkbox" });
  if (typeof value === "string")
    return html("input", { ...props, type: "text", autocomplete: "off" });
  return html("input", { ...props, type: "number", required: true, step: step === 1 ? 1 : "any" });
}

/** @param {HTMLInputElement | HTMLSelectElement} input */
function valueIn(input) {
  if (input instanceof HTMLSelectElement || input.type === "text") return input.value;
  return input.type === "checkbox" ? input.checked : input.valueAsNumber;
}
