/** Sends a page's decisions to the server, and fetches what it hasn't seen. */

import { ApiError, api } from "../api/api.js";
import { persist } from "../api/retries.js";
import { showError, toast } from "../ui/notices.js";

/** @import {Update} from "../api/messages.js" */
/** @import {Frame} from "./types.js" */
/** @typedef {{seat: number, decision: string, actions: object[] | null}} Wish With no actions, an undo. */

export class TableSync {
  /** The seat whose prompt to bring. @type {number | null} */
  seat = null;
  /** The whole race so far. @type {Frame[]} */
  frames = [];
  #epoch = "";
  #id;
  #signal;
  #socket;
  /** What the socket had said when the last request left, so its answer is no older. */
  #covered = { state: /** @type {object | null} */ (null), conditions: "" };

  /**
   * @param {import("../api/socket.js").TableSocket} socket
   * @param {AbortSignal} signal
   */
  constructor(socket, signal) {
    this.#id = socket.id;
    this.#socket = socket;
    this.#signal = signal;
  }

  catchUp() {
    return this.#bring((failures) => api.update(this.#id, this.#cursor, failures));
  }

  /** Returns the update once the bots have played. @param {boolean} held Whether they wait for us. */
  async advance(held) {
    // If this is lost, the bots play by themselves before long.
    if (held && this.seat !== null) await api.confirm(this.#id, this.seat).catch(() => {});
    return this.#bring((failures) =>
      api.update(this.#id, { ...this.#cursor, wait: !failures }, failures),
    );
  }

  /** Sends a decision until it is answered, and returns what follows. @param {Wish} wish */
  async deliver({ seat, decision, actions }) {
    const [action, ...then] = actions ?? [];
    /** @param {number} failures */
    const send = async (failures) => {
      // It may be only the answer that was lost, so look before sending again.
      if (
        failures &&
        (await api.update(this.#id, this.#cursor, failures)).seat?.decision !== decision
      )
        return;
      await (actions
        ? api.act(this.#id, seat, { decision, action, then, hold: true }, failures)
        : api.undo(this.#id, seat, { decision }, failures));
    };
    try {
      await persist(send, this.#signal);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status >= 500) showError("That wasn't played", error);
      else if (error.status === 400) toast(error.message);
    }
    return this.catchUp();
  }

  /** Whether the socket has told of something that no update has brought. */
  get behind() {
    const { state } = this.#socket;
    if (this.#conditions !== this.#covered.conditions) return true;
    if (!state || state === this.#covered.state) return false;
    return state.epoch !== this.#epoch || state.count > this.frames.length;
  }

  /** What may change who is to play without a new frame: stand-ins, a pause, a lost socket. */
  get #conditions() {
    const { table, drops } = this.#socket;
    return [table.seats.map((seat) => seat?.away), table.paused, drops].join();
  }

  get #cursor() {
    return { seat: this.seat, epoch: this.#epoch, since: this.frames.length };
  }

  /** @param {(failures: number) => Promise<Update>} request */
  async #bring(request) {
    this.#covered = { state: this.#socket.state, conditions: this.#conditions };
    const update = await persist(request, this.#signal);
    this.#signal.throwIfAborted();
    this.#epoch = update.epoch;
    this.frames = [...this.frames.slice(0, update.first), ...update.frames];
    return update;
  }
}
