/** What the page's logic needs of a browser: time, storage, fetch and WebSocket. */

import { setImmediate } from "node:timers/promises";

const STEP_MS = 50;

export class FakeStorage extends Map {
  get length() {
    return this.size;
  }

  key(place) {
    return [...this.keys()][place];
  }

  getItem(key) {
    return this.get(key) ?? null;
  }

  setItem(key, value) {
    this.set(key, value);
  }
}

class FakeSocket {
  static OPEN = 1;
  static made = [];
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = url;
    FakeSocket.made.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }

  /** The rest is the server's doing. */
  accept() {
    this.readyState = FakeSocket.OPEN;
    this.onopen();
  }

  say(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  hangUp(code) {
    this.close();
    this.onclose?.({ code });
  }
}

/** Answers for `server.answer`. Any other is sent as JSON, and a function is asked for one. */
export const LOST = () => Promise.reject(new TypeError("Failed to fetch"));
export const SILENCE = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

export function refusal(status, error = `Refused with ${status}.`) {
  return () => Response.json({ error }, { status });
}

class FakeServer {
  requests = [];
  #answers = [];

  /** Queues the answers to the next requests. */
  answer(...answers) {
    this.#answers.push(...answers);
  }

  fetch = async (url, { method, headers, body, signal }) => {
    const request = { url, method, signal, at: Date.now(), ...Object.fromEntries(headers) };
    request.body = typeof body === "string" ? JSON.parse(body) : body;
    this.requests.push(request);
    const next = this.#answers.shift() ?? refusal(418, `Nothing was to be sent to ${url}.`);
    const answer = typeof next === "function" ? await next(request) : next;
    return answer instanceof Response ? answer : Response.json(answer);
  };

  /** Returns one property of each request so far. */
  all(name) {
    return this.requests.map((request) => request[name]);
  }
}

/** Installs a new browser for a test. Its clock stands at 0, and a back-off takes its longest. */
export function fakeBrowser(t) {
  const server = new FakeServer();
  FakeSocket.made = [];
  Object.assign(globalThis, {
    window: new EventTarget(),
    document: Object.assign(new EventTarget(), {
      hidden: false,
      hasFocus: () => true,
      querySelector: () => null,
    }),
    location: { origin: "https://table.test" },
    localStorage: new FakeStorage(),
    fetch: server.fetch,
    WebSocket: FakeSocket,
  });
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  t.mock.method(performance, "now", () => Date.now());
  t.mock.method(Math, "random", () => 1);

  /** Lets time pass in short steps, so that promises settle between timers. */
  async function pass(ms = 0) {
    await setImmediate();
    for (let left = ms; left > 0; left -= STEP_MS) {
      t.mock.timers.tick(Math.min(left, STEP_MS));
      await setImmediate();
    }
  }

  /** Lets time pass until a promise settles, and returns it. */
  async function outcome(promise) {
    let settled = false;
    Promise.allSettled([promise]).then(() => {
      settled = true;
    });
    const limit = Date.now() + 600_000;
    for (await pass(); !settled; await pass(STEP_MS))
      if (Date.now() > limit) throw new Error("It never settled.");
    return promise;
  }

  return { server, sockets: FakeSocket.made, pass, outcome };
}

/** Installs a ResizeObserver, and returns the function that sets it off. */
export function fakeResizes() {
  globalThis.getComputedStyle = () => ({ getPropertyValue: () => "" });
  const callbacks = [];
  globalThis.ResizeObserver = class {
    constructor(callback) {
      callbacks.push(callback);
    }

    observe() {}
  };
  return () => {
    for (const callback of callbacks) callback();
  };
}
