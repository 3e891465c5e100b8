/** The rules being edited. Every change is kept on this device, and checked by the server. */

import { keep, recall } from "../storage/storage.js";
import { api } from "./api.js";

/** @import {CheckedDraft, Field, RulesDraft} from "./messages.js" */
/** @typedef {RulesDraft["changes"][string]} Value */
/** @typedef {RulesDraft & {origin: string}} Unsaved `origin` names the saved rules that it began as, if any. */

/** So that a word being typed is checked once. */
const PAUSE_MS = 150;

/** @param {string} game */
const unsavedOf = (game) => recall(`rules-drafts.${game}`, /** @type {Unsaved[]} */ ([]));

/** Returns the work on those saved rules, or for "" on new ones, that is yet to be saved. @param {string} game @param {string} origin */
export function unsavedDraft(game, origin) {
  return unsavedOf(game).find((draft) => draft.origin === origin);
}

/** @param {string} game @param {string} origin @param {RulesDraft} [content] Without it, the work is dropped. */
export function keepDraft(game, origin, content) {
  const others = unsavedOf(game).filter((draft) => draft.origin !== origin);
  keep(`rules-drafts.${game}`, content ? [{ ...content, origin }, ...others] : others);
}

/** @param {unknown} a @param {unknown} b */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Dispatches `change` after each edit, and again when the server has checked it. */
export class Draft extends EventTarget {
  /** The server's last answer, which may be about an earlier edit. @type {CheckedDraft} */
  checked = { file: null, problems: {}, warnings: {}, looks: {}, sprites: "", picks: {} };
  /** @type {Promise<CheckedDraft> | null} */
  #checking = null;
  #answered = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {string} game @param {string} origin @param {RulesDraft} content */
  constructor(game, origin, { name, edition, changes }) {
    super();
    this.game = game;
    this.origin = origin;
    /** Its changes are in the order that they were made. @type {RulesDraft} */
    this.content = { name, edition, changes };
  }

  get isUnsaved() {
    return unsavedDraft(this.game, this.origin) !== undefined;
  }

  /** Calls the listener now, and after every change. @param {() => void} listener */
  watch(listener) {
    this.addEventListener("change", listener);
    listener();
  }

  /** @param {Field} field @returns {Value} */
  valueOf({ key, value }) {
    return this.content.changes[key] ?? value;
  }

  /** @param {Field} field */
  isChanged(field) {
    return !same(this.valueOf(field), field.value);
  }

  /** @param {Field} field @param {Value} value */
  set(field, value) {
    if (same(value, this.valueOf(field))) return;
    const { [field.key]: _, ...changes } = this.content.changes;
    this.edit({ changes: same(value, field.value) ? changes : { ...changes, [field.key]: value } });
  }

  /** @param {Partial<RulesDraft>} some */
  edit(some) {
    this.content = { ...this.content, ...some };
    keepDraft(this.game, this.origin, this.content);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), PAUSE_MS);
    this.#announce();
  }

  /** Notes that the content is now what is saved under that name. @param {string} name */
  savedAs(name) {
    for (const origin of [this.origin, name]) keepDraft(this.game, origin);
    this.origin = name;
    this.#announce();
  }

  /** Returns the server's answer about the content as it is by then. */
  check() {
    this.#checking ??= this.#catchUp().finally(() => {
      this.#checking = null;
    });
    return this.#checking;
  }

  async #catchUp() {
    while (this.#answered !== JSON.stringify(this.content)) {
      const asked = this.content;
      try {
        this.checked = await api.check(this.game, asked);
        this.#answered = JSON.stringify(asked);
      } catch (error) {
        const reason = /** @type {Error} */ (error).message;
        this.checked = { ...this.checked, file: null, problems: { "": reason } };
        this.#answered = "";
        break;
      }
    }
    this.#announce();
    return this.checked;
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
