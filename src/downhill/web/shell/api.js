/** The server's routes: the public ones under `/api/v1`, and the page's own under `/_api`. */

import { secretsFor } from "./storage.js";

/** @import {Bench, Sketch, Trial} from "../builder/types.js" */
/** @import {Opened, Seating, Summary} from "./online/types.js" */
/** @import {Hint, Introduction, Leaderboard, Review, RulesFile, Setup, Update} from "./types.js" */
/** @typedef {{seat: number | null, epoch: string, since: number}} Cursor */
/** @typedef {{method?: string, body?: object, secrets?: string[], patience?: number}} Sending */

/** A request that a dead network swallowed would otherwise hold the race for minutes. */
const PATIENCE_MS = 30_000;
/** The `Date` header has whole seconds and takes time to come, so less than this is noise. */
const LEAST_SKEW_MS = 5000;

let skew = 0;

/** In Unix seconds. A turn clock is the server's, and this device's may be wrong. */
export function serverTime() {
  return (Date.now() + skew) / 1000;
}

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 when there was no answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} url
 * @param {Sending} [sending] With a body, the method is POST unless it says otherwise.
 */
async function send(url, { body, method = body ? "POST" : "GET", secrets = [], patience } = {}) {
  const headers = new Headers();
  if (secrets.length) headers.set("Authorization", `Bearer ${secrets.join()}`);
  if (body) headers.set("Content-Type", "application/json");
  const content = body instanceof File ? body : JSON.stringify(body);
  const signal = patience ? AbortSignal.timeout(patience) : null;
  const response = await fetch(url, { method, headers, body: content, signal }).catch(unanswered);
  const ahead = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  skew = Math.abs(ahead) > LEAST_SKEW_MS ? ahead : 0;
  if (response.ok) return response;
  const reason = (await response.json().catch(() => null))?.error;
  throw new ApiError(
    reason ?? "The server couldn't finish that. Its log says why.",
    response.status,
  );
}

/** @returns {never} */
function unanswered() {
  throw new ApiError("The server isn't answering. Is Downhill still running?", 0);
}

/**
 * @param {string} url
 * @param {Sending} [sending]
 */
async function request(url, sending) {
  const response = await send(url, sending);
  return response.status === 204 ? null : response.json().catch(unanswered);
}

/** Requests about a table, which carry this device's secrets for it. @param {string} root */
function tableRoutes(root) {
  /** @type {(id: string, path: string, sending?: Sending) => Promise<any>} */
  return (id, path, sending) =>
    request(`${root}/tables/${id}${path}`, { secrets: secretsFor(id), ...sending });
}

const table = tableRoutes("/api/v1");
const page = tableRoutes("/_api");
/** @type {(id: string, path: string, body?: object) => Promise<Update>} */
const play = (id, path, body) => page(id, path, { body, patience: PATIENCE_MS });

export const api = {
  /** @type {(game: string) => Promise<any>} */
  lobby: (game) => request(`/_api/games/${game}`),
  /** @type {(game: string) => Promise<{html: string}>} */
  rulebook: (game) => request(`/_api/games/${game}/rulebook`),
  /** @type {(game: string, file: File) => Promise<RulesFile>} */
  houseRules: (game, file) =>
    request(`/_api/games/${game}/house-rules?name=${encodeURIComponent(file.name)}`, {
      body: file,
    }),

  /** @type {(game: string, tool: string, body: object) => Promise<any>} */
  tool(game, tool, body) {
    const name = encodeURIComponent(body instanceof File ? body.name : "");
    return request(`/_api/games/${game}/tools/${tool}?name=${name}`, { body });
  },
  /** @type {(game: string) => Promise<Bench>} */
  bench: (game) => request(`/_api/games/${game}/builder`),
  /** @type {(game: string, file: File) => Promise<Sketch>} */
  openTrack: (game, file) =>
    request(`/_api/games/${game}/builder/file?name=${encodeURIComponent(file.name)}`, {
      body: file,
    }),
  /** @type {(game: string, work: {text: string, piece?: number, edit?: object}) => Promise<Sketch>} */
  sketch: (game, work) =>
    request(`/_api/games/${game}/builder/sketch`, { body: work, patience: PATIENCE_MS }),
  /** @type {(game: string, options: object) => Promise<{par: number | null}>} */
  parOf: (game, options) => request(`/_api/games/${game}/builder/par`, { body: options }),
  /** @type {(game: string, options: object) => Promise<Trial>} */
  trial: (game, options) => request(`/_api/games/${game}/builder/trial`, { body: options }),
  /** @type {(game: string, options: object, paper: string) => Promise<Blob>} */
  kit: async (game, options, paper) =>
    (await send(`/_api/games/${game}/kit`, { body: { options, paper } })).blob(),
  /** @type {(game: string, options: object) => Promise<Leaderboard>} */
  leaderboardFor: (game, options) => request(`/_api/games/${game}/leaderboard`, { body: options }),

  /** @type {(setup: Setup) => Promise<Opened>} */
  open: (setup) => request("/api/v1/tables", { body: setup }),
  /** @type {(record: File) => Promise<Opened>} */
  upload: (record) => request("/api/v1/records", { body: record }),
  /** @type {(ids: string[]) => Promise<Summary[]>} */
  summaries: (ids) =>
    request("/api/v1/summaries", {
      body: { tables: ids.map((id) => ({ id, secrets: secretsFor(id) })) },
    }),
  /** @type {(id: string, secrets?: string[]) => Promise<Seating>} */
  table: (id, secrets = secretsFor(id)) => table(id, "", { secrets }),
  /** @type {(id: string, terms: object) => Promise<Seating>} */
  amend: (id, terms) => table(id, "", { method: "PATCH", body: terms }),
  /** @type {(id: string) => Promise<null>} */
  remove: (id) => table(id, "", { method: "DELETE" }),
  /** @type {(id: string) => Promise<Seating>} */
  start: (id) => table(id, "/start", { method: "POST" }),
  /** @type {(id: string) => Promise<{id: string}>} */
  rematch: (id) => table(id, "/rematch", { method: "POST" }),
  /** @type {(id: string, after: number, rulings: object[]) => Promise<unknown>} */
  rule: (id, after, rulings) => table(id, "/rulings", { body: { after, rulings } }),
  /** @type {(id: string, line: {text: string, seat?: number, name?: string}) => Promise<unknown>} */
  chat: (id, line) => table(id, "/chat", { body: line }),
  /** @type {(id: string) => Promise<Blob>} */
  raw: async (id) => (await send(`/api/v1/tables/${id}/raw`, { secrets: secretsFor(id) })).blob(),
  /** @type {(id: string) => string} */
  recordUrl: (id) => `/api/v1/tables/${id}/record`,
  /** @type {(id: string) => Promise<string>} */
  record: async (id) => (await send(`/api/v1/tables/${id}/record`)).text(),

  /** @type {(id: string, who: {name: string, pick: unknown, bot?: string}) => Promise<{secret: string}>} */
  sit: (id, who) => table(id, "/seats", { body: who }),
  /** @type {(id: string, seat: number) => Promise<Seating>} */
  stand: (id, seat) => table(id, `/seats/${seat}`, { method: "DELETE" }),
  /** @type {(id: string, seat: number, change: object) => Promise<Seating>} */
  changeSeat: (id, seat, change) => table(id, `/seats/${seat}`, { method: "PATCH", body: change }),
  /** @type {(id: string, seat: number, secrets: string[]) => Promise<{secret: string}>} */
  swapSecret: (id, seat, secrets) =>
    table(id, `/seats/${seat}/secret`, { method: "POST", secrets }),
  /** @type {(id: string) => string} */
  qrUrl: (id) => `/_api/tables/${id}/qr.svg`,
  /** @type {(id: string, query: string) => Promise<{svg: string}>} */
  seatQr: (id, query) => page(id, "/seat-qr", { body: { query } }),

  /** @type {(id: string) => Promise<Introduction>} */
  introduce: (id) => page(id, ""),
  /** @type {(id: string, cursor: Cursor) => Promise<Update>} */
  update: (id, { seat, epoch, since }) =>
    play(id, `/update?epoch=${epoch}&since=${since}${seat === null ? "" : `&seat=${seat}`}`),
  /** @type {(id: string, cursor: Cursor) => Promise<Update>} */
  advance: (id, cursor) => play(id, "/advance", cursor),
  /** @type {(id: string, plan: Cursor & {decision: string, actions: object[]}) => Promise<Update>} */
  act: (id, plan) => play(id, "/actions", plan),
  /** @type {(id: string, undo: Cursor & {decision: string}) => Promise<Update>} */
  undo: (id, undo) => play(id, "/undo", undo),
  /** @type {(id: string, leg: number) => Promise<{par: number}>} */
  par: (id, leg) => page(id, `/par?leg=${leg}`),
  /** @type {(id: string) => Promise<Leaderboard & {ranked: boolean}>} */
  leaderboard: (id) => page(id, "/leaderboard"),
  /** @type {(id: string) => Promise<{at_stake: boolean}>} */
  ranking: (id) => page(id, "/ranking"),
  /** @type {(id: string, seat: number) => Promise<Hint>} */
  hint: (id, seat) => page(id, `/hint?seat=${seat}`),
  /** @type {(id: string, seat: number, leg: number) => Promise<Review>} */
  review: (id, seat, leg) => page(id, `/review?seat=${seat}&leg=${leg}`),
};
