/** A table's WebSocket. It comes back by itself, and each hello brings the whole present state. */

import { ApiError } from "../api.js";
import { secretsFor } from "../storage.js";
import { backOff, reportTrouble } from "./patience.js";

/** @import {ChatLine, Seating, State} from "./types.js" */

const PING_MS = 10_000;
/** The closing codes that no retry will mend. @type {Record<number, string>} */
const ENDINGS = {
  4404: "This race has been deleted.",
  4422: "This race is damaged, and can't go on.",
};

export class Wire {
  /** @type {State | null} */
  state = null;
  /** @type {ChatLine[]} */
  lines = [];
  /** Why the table is gone for good. @type {ApiError | null} */
  ending = null;
  #news = new EventTarget();
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;

  /**
   * @param {Seating} table
   * @param {AbortSignal} signal
   */
  constructor(table, signal) {
    this.id = table.id;
    this.table = table;
    this.#stayConnected(signal);
  }

  /**
   * @param {("table" | "state" | "chat" | "ending")[]} types
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  on(types, listener, signal) {
    for (const type of types) this.#news.addEventListener(type, listener, { signal });
  }

  /** Say who this device is. Call it again when its secrets change. */
  hello() {
    this.#send({ type: "hello", secrets: secretsFor(this.id) });
  }

  /** @param {AbortSignal} signal */
  async #stayConnected(signal) {
    signal.addEventListener("abort", () => {
      this.#socket?.close();
      reportTrouble(this, false);
    });
    // Another tab may have taken a seat.
    const onStorage = () => {
      const now = secretsFor(this.id).join();
      if (now !== secrets) this.hello();
      secrets = now;
    };
    let secrets = secretsFor(this.id).join();
    window.addEventListener("storage", onStorage, { signal });
    while (!signal.aborted) {
      const code = await this.#connect();
      if (signal.aborted) return;
      reportTrouble(this, !(code in ENDINGS));
      if (code in ENDINGS) {
        this.ending = new ApiError(ENDINGS[code], code - 4000);
        this.#news.dispatchEvent(new Event("ending"));
        return;
      }
      await backOff(this.#failures++);
    }
  }

  /** @returns {Promise<number>} The closing code, once the connection has ended. */
  #connect() {
    const url = `${location.origin.replace("http", "ws")}/api/v1/tables/${this.id}/socket`;
    const socket = new WebSocket(url);
    this.#socket = socket;
    return new Promise((resolve) => {
      let heard = true;
      /** @param {number} code */
      const end = (code) => {
        clearInterval(heartbeat);
        socket.onmessage = socket.onclose = null;
        socket.close();
        resolve(code);
      };
      // A phone that changes network leaves a socket that looks open and never closes.
      const heartbeat = setInterval(() => {
        if (heard) this.#send({ type: "ping" });
        else end(0);
        heard = false;
      }, PING_MS);
      socket.onopen = () => this.hello();
      socket.onclose = ({ code }) => end(code);
      socket.onmessage = ({ data }) => {
        heard = true;
        this.#receive(JSON.parse(data));
      };
    });
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "table") {
      this.table = message.table;
      this.#failures = 0;
      reportTrouble(this, false);
    } else if (message.type === "state") {
      this.state = message;
    } else if (message.type === "chat") {
      const last = this.lines.at(-1)?.number ?? -1;
      /** @type {ChatLine[]} */
      const lines = message.lines;
      this.lines.push(...lines.filter(({ number }) => number > last));
    }
    this.#news.dispatchEvent(new Event(message.type));
  }
}
