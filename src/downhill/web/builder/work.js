/** The track in hand: its edits, their history, and keeping both. It fires `change`. */

import { api } from "../api/api.js";
import { builderOf } from "../games.js";
import { areSaved, designWith, saveDesign } from "../storage/designs.js";
import { keep, recall } from "../storage/storage.js";
import { attempt } from "../ui/widgets.js";

/** @import {Bench, Edit, Sketch} from "./types.js" */
/** @typedef {{text: string, piece: number}} Moment */
/** @typedef {{id: string, piece: number, past: Moment[], future: Moment[]}} History */

const MOST_UNDOS = 200;
/** Of history, so that it never takes the room that tracks need. */
const LETTERS_KEPT = 300_000;

/** That of the game's latest design. @param {string} game @param {string} id @returns {History} */
export function historyOf(game, id) {
  const kept = recall(`history.${game}`, /** @type {History | null} */ (null));
  return kept?.id === id ? kept : { id, piece: 0, past: [], future: [] };
}

export class Work extends EventTarget {
  /** Edits are made in turn, each on the result of the last. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /** The field whose typing is one step of the history. */
  #typing = "";

  /** @param {string} game @param {Bench} bench @param {Sketch} sketch @param {History} history @param {AbortSignal} signal */
  constructor(game, bench, sketch, history, signal) {
    super();
    this.game = game;
    this.bench = bench;
    this.sketch = sketch;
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

  /** Once every edit so far has been made. */
  settled() {
    return this.#queue;
  }

  /** Call now, and after every change. @param {() => void} draw */
  watch(draw) {
    let drawn = this.sketch;
    this.addEventListener("change", () => {
      if (drawn !== this.sketch) draw();
      drawn = this.sketch;
    });
    draw();
  }

  /** @param {Edit} edit @param {number} [piece] By default, the one in hand. */
  edit(edit, piece) {
    return this.#inTurn(async () => {
      const before = { text: this.sketch.text, piece: piece ?? this.sketch.piece };
      const sketch = await api.sketch(this.game, { ...before, edit });
      const typing = this.#isTyped(edit) ? `${before.piece} ${edit.key}` : "";
      const goesOn = typing !== "" && typing === this.#typing;
      const changed = sketch.text !== before.text;
      if (changed && !goesOn) this.#note(before);
      this.#show(sketch);
      if (changed || goesOn) this.#typing = typing;
    });
  }

  /** @param {number} piece */
  hold(piece) {
    return this.#inTurn(async () => {
      if (piece !== this.sketch.piece)
        this.#show(await api.sketch(this.game, { text: this.sketch.text, piece }));
    });
  }

  /** Take another text for the same track, as a step that can be undone. @param {Sketch} sketch */
  replace(sketch) {
    return this.#inTurn(async () => {
      if (sketch.text !== this.sketch.text) this.#note(this.#now);
      this.#show(sketch);
    });
  }

  undo() {
    return this.#inTurn(() => this.#travel(this.history.past, this.history.future));
  }

  redo() {
    return this.#inTurn(() => this.#travel(this.history.future, this.history.past));
  }

  /** A new track isn't kept until something is done with it. */
  save() {
    const { id } = this.history;
    saveDesign(this.game, id, this.sketch);
    if (!this.signal.aborted) window.history.replaceState(null, "", builderOf(this.game, id));
  }

  get #now() {
    return { text: this.sketch.text, piece: this.sketch.piece };
  }

  /** @param {Edit} edit */
  #isTyped({ key, value }) {
    const field = [...this.sketch.fields, ...this.sketch.piece_fields].find((it) => it.key === key);
    return typeof value === "string" && !field?.choices;
  }

  /** @param {Moment[]} from @param {Moment[]} to */
  async #travel(from, to) {
    const moment = from.at(-1);
    if (!moment) return;
    const sketch = await api.sketch(this.game, moment);
    from.pop();
    to.push(this.#now);
    this.#show(sketch);
  }

  /** @param {Moment} moment */
  #note(moment) {
    this.history.past = [...this.history.past, moment].slice(-MOST_UNDOS);
    this.history.future = [];
  }

  /** @param {Sketch} sketch */
  #show(sketch) {
    const changed = sketch.text !== this.sketch.text;
    this.sketch = sketch;
    this.#typing = "";
    if (changed) this.save();
    const { id, past, future } = this.history;
    // Looking at another track mustn't cost the last one its history.
    if (!past.length && !future.length) return;
    const most = Math.ceil(LETTERS_KEPT / 2 / sketch.text.length);
    const kept = { id, piece: sketch.piece, past: past.slice(-most), future: future.slice(-most) };
    keep(`history.${this.game}`, kept);
  }

  /** Another tab has changed this track. */
  #catchUp() {
    this.#inTurn(async () => {
      const text = designWith(this.game, this.history.id)?.text;
      if (text === undefined || text === this.sketch.text) return;
      const sketch = await api.sketch(this.game, { text, piece: this.sketch.piece });
      this.#note(this.#now);
      this.sketch = sketch;
    });
  }

  /** @param {() => Promise<void>} step */
  #inTurn(step) {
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
