/** Carries a page's decisions to the server, and brings back what it hasn't seen. */

import { ApiError, api } from "./api.js";
import { showError, toast } from "./notices.js";
import { persist } from "./online/patience.js";

/** @import {Frame, Update} from "./types.js" */
/** @typedef {{decision: string, actions: object[] | null}} Wish With no actions, an undo. */

export class Courier {
  /** The seat whose prompt to bring. @type {number | null} */
  seat = null;
  /** The whole race so far. @type {Frame[]} */
  frames = [];
  #epoch = "";
  #id;
  #signal;
  #wire;
  /** What the socket had said when the last request left, so its answer is no older. */
  #covered = { state: /** @type {object | null} */ (null), conditions: "" };

  /**
   * @param {import("./online/wire.js").Wire} wire
   * @param {AbortSignal} signal
   */
  constructor(wire, signal) {
    this.#id = wire.id;
    this.#wire = wire;
    this.#signal = signal;
  }

  catchUp() {
    return this.#bring((failures) => api.update(this.#id, this.#cursor, failures));
  }

  /** Tell the bots that the time to undo is over. */
  advance() {
    return this.#bring((failures) =>
      failures ? api.update(this.#id, this.#cursor, failures) : api.advance(this.#id, this.#cursor),
    );
  }

  /** @param {Wish} wish */
  async deliver({ decision, actions }) {
    try {
      return await this.#bring(async (failures) => {
        if (failures) {
          // It may be only the answer that was lost, so look before sending again.
          const update = await api.update(this.#id, this.#cursor, failures);
          if (update.seat?.decision !== decision) return update;
        }
        const cursor = { ...this.#cursor, decision };
        return actions
          ? api.act(this.#id, { ...cursor, actions }, failures)
          : api.undo(this.#id, cursor, failures);
      });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status >= 500) showError("That wasn't played", error);
      else if (error.status === 400) toast(error.message);
      return this.catchUp();
    }
  }

  /** Whether the socket has told of something that no update has brought. */
  get behind() {
    const { state } = this.#wire;
    if (this.#conditions !== this.#covered.conditions) return true;
    if (!state || state === this.#covered.state) return false;
    return state.epoch !== this.#epoch || state.count > this.frames.length;
  }

  /** What may change who is to play without a new frame: stand-ins, a pause, a lost socket. */
  get #conditions() {
    const { table, drops } = this.#wire;
    return [table.seats.map((seat) => seat?.away), table.paused, drops].join();
  }

  get #cursor() {
    return { seat: this.seat, epoch: this.#epoch, since: this.frames.length };
  }

  /** @param {(failures: number) => Promise<Update>} request */
  async #bring(request) {
    this.#covered = { state: this.#wire.state, conditions: this.#conditions };
    const update = await persist(request, this.#signal);
    this.#signal.throwIfAborted();
    this.#epoch = update.epoch;
    this.frames = [...this.frames.slice(0, update.first), ...update.frames];
    return update;
  }
}
