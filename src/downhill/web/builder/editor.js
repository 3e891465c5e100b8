/** The track being edited. It applies edits, keeps the undo history, saves both and fires `change`. */

import { api } from "../api/api.js";
import { builderOf } from "../games.js";
import { areSaved, designWith, saveDesign } from "../storage/designs.js";
import { keep, recall } from "../storage/storage.js";
import { attempt } from "../ui/widgets.js";

/** @import {BuilderConfig, Edit, FilePreview, SetField} from "./messages.js" */
/** @typedef {{text: string, piece: number}} Snapshot */
/** @typedef {{id: string, piece: number, past: Snapshot[], future: Snapshot[]}} History */

const MOST_UNDOS = 200;
/** The most history to store, so that it never takes the room that tracks need. */
const LETTERS_KEPT = 300_000;

/** Returns a design's history. Only the last one edited has any. @param {string} game @param {string} id @returns {History} */
export function historyOf(game, id) {
  const kept = recall(`history.${game}`, /** @type {History | null} */ (null));
  return kept?.id === id ? kept : { id, piece: 0, past: [], future: [] };
}

export class Editor extends EventTarget {
  /** Edits are made in turn, each on the result of the last. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /** The field whose typing is one step of the history. */
  #typing = "";

  /** @param {string} game @param {BuilderConfig} config @param {FilePreview} preview @param {History} history @param {AbortSignal} signal */
  constructor(game, config, preview, history, signal) {
    super();
    this.game = game;
    this.config = config;
    this.preview = preview;
    this.history = history;
    this.signal = signal;
    window.addEventListener("storage", () => this.#catchUp(), { signal });
  }

  get busy() {
    return this.#waiting > 0;
  }

  /** Whether this device had room for the last change. */
  get saved() {
    return areSaved(this.game);
  }

  /** Resolves once every edit so far has been made. */
  settled() {
    return this.#queue;
  }

  /** Call `draw` now, and after every change. @param {() => void} draw */
  watch(draw) {
    let drawn = this.preview;
    this.addEventListener("change", () => {
      if (drawn !== this.preview) draw();
      drawn = this.preview;
    });
    draw();
  }

  /** @param {Edit} edit @param {number} [piece] By default, the one in hand. */
  edit(edit, piece) {
    return this.#enqueue(async () => {
      const before = { text: this.preview.text, piece: piece ?? this.preview.piece };
      const preview = await api.previewTrack(this.game, { ...before, edit });
      const isTyped = edit.do === "set" && this.#isTyped(edit);
      const typing = isTyped ? `${before.piece} ${edit.key}` : "";
      const goesOn = typing !== "" && typing === this.#typing;
      const changed = preview.text !== before.text;
      if (changed && !goesOn) this.#pushUndo(before);
      this.#show(preview);
      if (changed || goesOn) this.#typing = typing;
    });
  }

  /** @param {number} piece */
  hold(piece) {
    return this.#enqueue(async () => {
      if (piece !== this.preview.piece)
        this.#show(await api.previewTrack(this.game, { text: this.preview.text, piece }));
    });
  }

  /** Take another text for the same track, as a step that can be undone. @param {FilePreview} preview */
  replace(preview) {
    return this.#enqueue(async () => {
      if (preview.text !== this.preview.text) this.#pushUndo(this.#current);
      this.#show(preview);
    });
  }

  undo() {
    return this.#enqueue(() => this.#restore(this.history.past, this.history.future));
  }

  redo() {
    return this.#enqueue(() => this.#restore(this.history.future, this.history.past));
  }

  /** Store the track. A new one isn't stored until it is edited or raced. */
  save() {
    const { id } = this.history;
    saveDesign(this.game, id, this.preview);
    if (!this.signal.aborted) window.history.replaceState(null, "", builderOf(this.game, id));
  }

  get #current() {
    return { text: this.preview.text, piece: this.preview.piece };
  }

  /** @param {SetField} edit */
  #isTyped({ key, value }) {
    const field = [...this.preview.fields, ...this.preview.piece_fields].find(
      (it) => it.key === key,
    );
    return typeof value === "string" && !field?.choices;
  }

  /** @param {Snapshot[]} from @param {Snapshot[]} to */
  async #restore(from, to) {
    const snapshot = from.at(-1);
    if (!snapshot) return;
    const preview = await api.previewTrack(this.game, snapshot);
    from.pop();
    to.push(this.#current);
    this.#show(preview);
  }

  /** @param {Snapshot} snapshot */
  #pushUndo(snapshot) {
    this.history.past = [...this.history.past, snapshot].slice(-MOST_UNDOS);
    this.history.future = [];
  }

  /** @param {FilePreview} preview */
  #show(preview) {
    const changed = preview.text !== this.preview.text;
    this.preview = preview;
    this.#typing = "";
    if (changed) this.save();
    const { id, past, future } = this.history;
    // Looking at another track mustn't cost the last one its history.
    if (!past.length && !future.length) return;
    const most = Math.ceil(LETTERS_KEPT / 2 / preview.text.length);
    const kept = { id, piece: preview.piece, past: past.slice(-most), future: future.slice(-most) };
    keep(`history.${this.game}`, kept);
  }

  /** Take in any change that another tab has made to this track. */
  #catchUp() {
    this.#enqueue(async () => {
      const text = designWith(this.game, this.history.id)?.text;
      if (text === undefined || text === this.preview.text) return;
      const preview = await api.previewTrack(this.game, { text, piece: this.preview.piece });
      this.#pushUndo(this.#current);
      this.preview = preview;
    });
  }

  /** @param {() => Promise<void>} step */
  #enqueue(step) {
    this.#waiting += 1;
    this.dispatchEvent(new Event("change"));
    const done = this.#queue.then(async () => {
      const worked = await attempt(step());
      this.#waiting -= 1;
      this.dispatchEvent(new Event("change"));
      return worked;
    });
    this.#queue = done;
    return done;
  }
}
