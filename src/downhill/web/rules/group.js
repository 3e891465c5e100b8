/** One group of rules: plain rows, or a table's entries. */

import { arrange } from "../ui/arrange.js";
import { actions, answerTo, openDialog } from "../ui/dialog.js";
import { button, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { api } from "./api.js";
import { entriesOf, freeId } from "./content.js";
import { EntryPanel } from "./entry.js";
import { Rows } from "./rows.js";
import { mentions } from "./search.js";

/** @import {Field, FormGroup} from "./messages.js" */
/** @import {Editing} from "./types.js" */

export class GroupPanel {
  #list = html("div", { class: "entries" });
  /** By id. @type {Map<string, EntryPanel>} */
  #entries = new Map();

  /** @param {Editing} editing @param {FormGroup} group */
  constructor(editing, group) {
    this.editing = editing;
    this.draft = editing.draft;
    this.group = group;
    this.rows = new Rows(editing, true);
    const { title, about, each, blank } = group;
    const adder = button([icon("add"), `New ${each}`], () => this.#add());
    const words = html("div", null, html("h2", null, title), html("p", null, about));
    const heading = html("header", null, words, blank.length > 0 && adder);
    this.element = html("section", { "aria-label": title }, heading, this.rows.element, this.#list);
    this.update();
  }

  /** How many of its plain rules and entries differ from the standard. */
  get changes() {
    const entries = [...this.#entries.values()].filter((entry) => entry.isChanged);
    return this.#changed(this.group.fields).length + entries.length;
  }

  /** Whether one of its rules is at fault. */
  get isWrong() {
    const { fields, table } = this.group;
    return Object.keys(this.draft.checked.problems).some(
      (key) => key.startsWith(`${table}.`) || fields.some((field) => field.key === key),
    );
  }

  showAll() {
    this.rows.show(this.group.fields);
    for (const entry of this.#entries.values()) {
      entry.element.hidden = false;
      entry.show(null, this.group.blank.length === 0, entry.isEmpty);
    }
  }

  /** Shows only what differs from the standard, and returns how much that is. */
  showChanges() {
    this.rows.show(this.#changed(this.group.fields));
    for (const entry of this.#entries.values()) {
      entry.element.hidden = !entry.isChanged;
      entry.show(this.#changed(entry.fields), entry.isChanged, entry.isEmpty);
    }
    return this.changes;
  }

  /** Shows only the rules with all those words, and returns how many. @param {string} words @param {boolean} evenIdle */
  showMatches(words, evenIdle) {
    /** @param {Field[]} fields */
    const matching = (fields, name = "") =>
      fields.filter(({ key, label, about }) =>
        mentions(`${key} ${this.group.title} ${name} ${label} ${about}`, words),
      );
    const plain = matching(this.group.fields);
    this.rows.show(plain);
    let count = plain.length;
    for (const entry of this.#entries.values()) {
      const found = matching(entry.fields, entry.name).filter(
        (field) => evenIdle || !entry.isIdle(field),
      );
      entry.element.hidden = !found.length;
      entry.show(found, found.length > 0);
      count += found.length;
    }
    return count;
  }

  update() {
    const { editing, group } = this;
    const panels = entriesOf(group, this.draft.content.changes).map((entry) => {
      const copy = () => this.#add(panel);
      /** @type {EntryPanel} */
      const panel = this.#entries.get(entry.id) ?? new EntryPanel(editing, group, entry, copy);
      panel.update();
      return panel;
    });
    this.#entries = new Map(panels.map((panel) => [panel.entry.id, panel]));
    const newFirst = panels.toSorted((a, b) => Number(b.isNew) - Number(a.isNew));
    const elements = newFirst.map(({ element }) => element);
    arrange(this.#list, elements);
    this.rows.update();
  }

  /** @param {Field[]} fields */
  #changed(fields) {
    return fields.filter((field) => this.draft.isChanged(field));
  }

  /** Adds a blank entry, or a copy of one. @param {EntryPanel} [original] */
  async #add(original) {
    const { draft, group } = this;
    const name = await askName(group, original?.name);
    if (!name) return;
    const id = await usableId(draft, group, name);
    const key = `${group.table}.${id}`;
    draft.edit({ changes: { ...draft.content.changes, [`${key}.name`]: name } });
    const made = this.#entries.get(id);
    for (const field of made?.fields ?? []) {
      const within = field.key.slice(key.length);
      const twin = original?.fields.find((each) => each.key === original.key + within);
      if (twin && within !== ".name") draft.set(field, draft.valueOf(twin));
    }
    made?.show(null, true, made.isEmpty);
    made?.element.querySelector("summary")?.focus({ preventScroll: true });
    made?.element.scrollIntoView();
  }
}

/** Returns an id for a new entry. A game keeps some for itself, which only the server knows. @param {Editing["draft"]} draft @param {FormGroup} group @param {string} name */
async function usableId({ game, content }, group, name) {
  const id = freeId(group, name, content.changes);
  const changes = { [`${group.table}.${id}.name`]: id };
  const alone = await api.check(game, { ...content, name: "", changes }).catch(() => null);
  return alone?.file === null ? freeId(group, `my ${name}`, content.changes) : id;
}

/** Returns the name that was typed, or "" for Cancel. @param {FormGroup} group @param {string} [original] */
async function askName({ each, blank }, original) {
  const maxlength = blank.find(({ key }) => key === "name")?.most;
  const props = { type: "text", required: true, pattern: ".*\\S.*", autocomplete: "off" };
  const box = html("input", { ...props, maxlength, autofocus: true });
  const title = original ? `Copy ${original}` : `New ${each}`;
  const buttons = actions(
    button("Cancel", () => dialog.close()),
    html("button", { class: "button primary", value: "add" }, "Add it"),
  );
  const label = html("label", { class: "number" }, `Name of the new ${each}`, box);
  const dialog = openDialog(
    { class: "notice form", "aria-label": title },
    html("h2", null, title),
    html("form", { method: "dialog" }, label, buttons),
  );
  return (await answerTo(dialog)) === "add" ? box.value.trim() : "";
}
