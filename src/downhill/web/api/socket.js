/** A table's WebSocket. It comes back by itself, and each hello brings the whole present state. */

import { secretsFor } from "../storage/storage.js";
import { ApiError, abandonRequests } from "./request.js";
import { backOff, reportTrouble, timeoutAfter } from "./retries.js";

/** @import {ChatLine, TableInfo, State} from "./messages.js" */

/** A socket is pinged after this long a silence, and given up if no answer comes in time. */
const QUIET_MS = 2000;
const QUIET_WHEN_HIDDEN_MS = 20_000;
const PONG_MS = 2400;
/** The closing codes that no retry will mend. @type {Record<number, string>} */
const ENDINGS = {
  4404: "This race has been deleted.",
  4422: "This race is damaged, and can't go on.",
};

export class TableSocket {
  /** @type {State | null} */
  state = null;
  /** @type {ChatLine[]} */
  lines = [];
  /** Why the table is gone for good. @type {ApiError | null} */
  ending = null;
  /** How many times the connection has been lost. */
  drops = 0;
  #news = new EventTarget();
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #asPlayer;

  /**
   * @param {TableInfo} table
   * @param {AbortSignal} signal
   * @param {{stranger?: boolean}} [how] A stranger shows nothing that this device holds.
   */
  constructor(table, signal, { stranger = false } = {}) {
    this.#asPlayer = !stranger;
    this.id = table.id;
    this.table = table;
    this.#stayConnected(signal);
  }

  /**
   * @param {("table" | "state" | "chat" | "drop" | "ending")[]} types
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  on(types, listener, signal) {
    for (const type of types) this.#news.addEventListener(type, listener, { signal });
  }

  /** Say who this device is. Call it again when its secrets change. */
  hello() {
    this.#send({ type: "hello", secrets: this.#secrets(), player: this.#asPlayer });
  }

  #secrets() {
    return this.#asPlayer ? secretsFor(this.id) : [];
  }

  /** @param {AbortSignal} signal */
  async #stayConnected(signal) {
    signal.addEventListener("abort", () => {
      this.#socket?.close();
      reportTrouble(this, false);
    });
    // Another tab may have taken a seat.
    const onStorage = () => {
      const now = this.#secrets().join();
      if (now !== secrets) this.hello();
      secrets = now;
    };
    let secrets = this.#secrets().join();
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
      this.drops++;
      this.#news.dispatchEvent(new Event("drop"));
      await backOff(this.#failures++);
    }
  }

  /** @returns {Promise<number>} The closing code, once the connection has ended. */
  #connect() {
    const url = `${location.origin.replace("http", "ws")}/api/v1/tables/${this.id}/socket`;
    const socket = new WebSocket(url);
    this.#socket = socket;
    return new Promise((resolve) => {
      const open = new AbortController();
      const began = performance.now();
      let [timer, pinged, slowness] = [0, false, 0];
      /** @param {number} code */
      const end = (code) => {
        open.abort();
        clearTimeout(timer);
        socket.onmessage = socket.onclose = null;
        socket.close();
        resolve(code);
      };
      /** @type {(ms: number, next: () => void) => void} */
      const after = (ms, next) => {
        clearTimeout(timer);
        timer = setTimeout(next, ms);
      };
      // A phone that changes network leaves a socket that looks open and never closes.
      const stalled = () => {
        abandonRequests();
        end(0);
      };
      const ping = () => {
        if (pinged || socket.readyState !== WebSocket.OPEN) return;
        pinged = true;
        this.#send({ type: "ping" });
        // A page that was itself busy must first hear what came meanwhile.
        after(Math.max(PONG_MS, slowness), () => after(100, stalled));
      };
      after(timeoutAfter(this.#failures), () => end(0));
      document.addEventListener("visibilitychange", ping, { signal: open.signal });
      socket.onopen = () => this.hello();
      socket.onclose = ({ code }) => end(code);
      socket.onmessage = ({ data }) => {
        pinged = false;
        // On a slow line, a pong may take as long as connecting did.
        slowness ||= performance.now() - began;
        after(document.hidden ? QUIET_WHEN_HIDDEN_MS : QUIET_MS, ping);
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
