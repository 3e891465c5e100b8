/** The controls of an organiser's forms. Each is made once, and read when its form is sent. */

import { GAMES } from "../games.js";
import { actions, openDialog } from "../ui/dialog.js";
import { button, fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { messageOf } from "../ui/notices.js";
import { readEntrants } from "./lists.js";

/** @import {Child} from "../ui/dom.js" */

/** Returns a control under its caption. @param {string} label @param {HTMLElement} control @param {string} [note] */
export function field(label, control, note) {
  const caption = html("label", null, html("span", null, label), control);
  return html("div", { class: "entry-field" }, caption, note && html("small", null, note));
}

/** A menu whose values needn't be strings. @template Value */
export class Menu {
  /**
   * @param {string} label
   * @param {Value[]} values
   * @param {(value: Value) => string} words
   * @param {Value} chosen It is added if it isn't among them.
   * @param {string} [note]
   */
  constructor(label, values, words, chosen, note) {
    this.values = [...new Set([...values, chosen])];
    const options = this.values.map((value) => html("option", null, words(value)));
    this.select = html("select", { "aria-label": label }, options);
    this.element = field(label, this.select, note);
    this.value = chosen;
  }

  get value() {
    return this.values[this.select.selectedIndex];
  }

  set value(value) {
    this.select.selectedIndex = this.values.indexOf(value);
  }
}

/** Returns a box for a date and time, and what reads it as Unix seconds. @param {number | null} at */
export function momentBox(at) {
  const local = at && new Date(at * 1000 - new Date(at * 1000).getTimezoneOffset() * 60_000);
  const shown = local ? local.toISOString().slice(0, 16) : "";
  const box = html("input", { type: "datetime-local", value: shown, max: "2099-12-31T23:59" });
  const read = () => (box.value === shown ? at : new Date(box.value).getTime() / 1000 || null);
  return { box, read };
}

/**
 * Returns a box for names, with a way to add bots, and what reads it.
 * @param {() => string} game
 * @param {string[]} [entered] The names that are in use.
 */
export function entrantsBox(game, entered = []) {
  const box = html("textarea", { rows: 7, placeholder: "Ann\nBob\nCat", spellcheck: "false" });
  const bots = () => GAMES.get(game())?.bots.map((bot) => bot.id) ?? [];
  const kind = html("select", { "aria-label": "Kind of bot" });
  const offerBots = () =>
    fill(
      kind,
      bots().map((id) => html("option", null, id)),
    );
  function addBot() {
    let number = 1;
    while (box.value.includes(`Bot ${number} `) || entered.includes(`Bot ${number}`)) number++;
    box.value = `${box.value.trimEnd()}\nBot ${number} (bot: ${kind.value})\n`.trimStart();
    box.scrollTop = box.scrollHeight;
  }
  offerBots();
  const note = "One on each line, or paste a column. People claim their names from the link.";
  const adder = html("div", { class: "buttons" }, kind, button([icon("add"), "Add a bot"], addBot));
  const element = html("div", { class: "entrants-box" }, field("Names", box, note), adder);
  return { element, offerBots, read: () => readEntrants(box.value, bots(), entered) };
}

/**
 * Returns a form that is sent once at a time. A refusal stays in it, beside all that was typed.
 * @param {() => Promise<unknown>} send
 * @param {Child} content
 * @param {Child[]} buttons
 */
export function requestForm(send, content, ...buttons) {
  const wrong = html("p", { class: "wrong", role: "alert" });
  let busy = false;
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    fill(wrong);
    await send().catch((error) => fill(wrong, messageOf(error)));
    busy = false;
  }
  return html("form", { class: "request-form", onsubmit }, content, wrong, actions(...buttons));
}

/**
 * Opens a form in a dialog, which closes once it has been sent.
 * @param {string} title
 * @param {string} verb The label of the button that sends it.
 * @param {() => Promise<unknown>} send
 * @param {Child} content
 */
export function formDialog(title, verb, send, content) {
  const form = requestForm(
    () =>
      Promise.resolve()
        .then(send)
        .then(() => dialog.close()),
    content,
    button("Cancel", () => dialog.close()),
    html("button", { class: "button primary" }, verb),
  );
  const props = { class: "notice form organising", "aria-label": title };
  const dialog = openDialog(props, html("h2", null, title), form);
  return dialog;
}
