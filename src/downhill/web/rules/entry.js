/** One entry of a table: how it looks, and its rules when it is unfolded. */

import { button, html, sprite } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirmFirst } from "../ui/notices.js";
import { redraw } from "../ui/widgets.js";
import {
  fieldsOf,
  isRemoved,
  isStandard,
  nameOf,
  withoutChangesTo,
  withoutEntry,
} from "./content.js";
import { Rows } from "./rows.js";

/** @import {Entry, Field, FormGroup, Look} from "./messages.js" */
/** @import {Editing} from "./types.js" */

export class EntryPanel {
  #heading = html("span", { class: "entry-heading" });
  #picture = html("div", { class: "picture" });
  #problem = html("p", { class: "wrong", "aria-live": "polite" });
  #warning = html("p", { class: "doubtful", "aria-live": "polite" });
  #more = button("", () => this.#toggleIdle(), "button small quiet");
  #remove = button([icon("remove"), "Remove"], () => this.#takeOut(), "button small");
  #restore = button("", () => this.#putBack(), "button small");
  /** The fields that the search or the view asks for. @type {Field[]} */
  #asked = [];
  #showsAll = false;
  /** It stays while the entry is removed or at fault. @type {Look | undefined} */
  #look;

  /** @param {Editing} editing @param {FormGroup} group @param {Entry} entry @param {() => void} copy */
  constructor(editing, group, entry, copy) {
    this.editing = editing;
    this.draft = editing.draft;
    this.group = group;
    this.entry = entry;
    this.key = `${group.table}.${entry.id}`;
    this.isNew = !isStandard(group, entry.id);
    this.rows = new Rows(editing, !this.isNew);
    this.copier = button([icon("add"), "Copy"], copy, "button small");
    const deeds = group.blank.length > 0 && [this.copier, this.#remove];
    this.element = html(
      "details",
      { class: "entry", "data-entry": this.key, ontoggle: () => this.#showRows() },
      html("summary", null, this.#heading, icon("down")),
      html(
        "div",
        { class: "entry-body" },
        html("aside", null, this.#picture, html("div", { class: "buttons" }, deeds, this.#restore)),
        html("div", null, this.#problem, this.#warning, this.rows.element, this.#more),
      ),
    );
  }

  get fields() {
    return fieldsOf(this.editing.form, this.group, this.entry, this.draft.content.changes);
  }

  get name() {
    return nameOf(this.group, this.entry, this.draft.content.changes);
  }

  get isRemoved() {
    return isRemoved(this.group, this.entry, this.draft.content.changes);
  }

  get isChanged() {
    return this.isRemoved || this.fields.some((field) => this.draft.isChanged(field));
  }

  /** Whether it is new and has been given no effect yet. A choice, such as of a picture, is none. */
  get isEmpty() {
    const effects = this.fields.filter(({ optional, kind }) => optional && kind !== "choice");
    return this.isNew && effects.every((field) => this.isIdle(field));
  }

  /** Returns whether the field is something that this entry could do, and doesn't. @param {Field} field */
  isIdle(field) {
    return field.optional && !this.draft.isChanged(field) && !this.#problemAt(field.key);
  }

  /** @param {Field[] | null} fields Null for those in use. @param {boolean} unfolded @param {boolean} [all] */
  show(fields, unfolded, all = false) {
    this.#asked = fields ?? this.fields.filter((field) => !this.isIdle(field));
    this.#showsAll = all;
    this.element.open = unfolded;
    this.#showRows();
  }

  update() {
    const { table, each } = this.group;
    const { name, isRemoved, isChanged } = this;
    const look = this.draft.checked.looks[this.key] ?? this.#look;
    this.#look = look;
    const keys = [this.key, ...this.fields.map(({ key }) => key)];
    const isWrong = keys.some((key) => this.#problemAt(key));
    const warning = this.draft.checked.warnings[this.key] ?? "";
    const marks = {
      Problem: isWrong,
      Removed: isRemoved,
      Warning: warning,
      New: this.isNew,
      Changed: isChanged,
    };
    const [mark] = Object.entries(marks).find(([, applies]) => applies) ?? [];
    redraw(this.#heading, [name, look, mark], () => [
      look?.sprite ? sprite(look.sprite) : null,
      html("span", null, html("b", null, name), html("small", null, look?.text)),
      mark && html("span", { class: "mark", "data-mark": mark }, mark),
    ]);
    redraw(this.#picture, look, () => look && this.editing.picture(table, this.entry.id, look));
    this.element.classList.toggle("removed", isRemoved);
    this.#problem.textContent = this.#problemAt(this.key);
    if (this.#warning.textContent !== warning) this.#warning.textContent = warning;
    this.copier.hidden = this.#remove.hidden = this.rows.element.hidden = isRemoved;
    this.#restore.hidden = this.isNew || !isChanged;
    this.#restore.textContent = isRemoved ? "Put it back" : `Reset this ${each}`;
    this.#more.hidden = isRemoved || this.#asked.length === this.fields.length;
    if (this.element.open) this.rows.update();
  }

  #showRows() {
    const { fields } = this;
    const rest = fields.length - this.#asked.length;
    this.#more.textContent = this.#showsAll ? "Show less" : `Show ${rest} more that it can do`;
    if (this.element.open) this.rows.show(this.#showsAll ? fields : this.#asked);
    this.update();
  }

  #toggleIdle() {
    this.show(null, true, !this.#showsAll);
  }

  /** @param {string} key */
  #problemAt(key) {
    return this.draft.checked.problems[key] ?? "";
  }

  async #takeOut() {
    const { draft, editing, group, entry, isNew, name } = this;
    if (isNew && !(await confirmFirst(`Remove ${name}?`, "It can't be put back.", "Remove")))
      return;
    draft.edit({ changes: withoutEntry(editing.form, group, entry.id, draft.content.changes) });
    this.#restore.focus();
  }

  #putBack() {
    this.draft.edit({ changes: withoutChangesTo(this.draft.content.changes, this.key) });
    this.element.querySelector("summary")?.focus();
  }
}
