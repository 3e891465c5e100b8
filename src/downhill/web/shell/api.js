/** The server's routes: the public ones under `/api/v1`, and the page's own under `/_api`. */

import { change } from "./online/changes.js";
import { patienceAfter } from "./online/patience.js";
import { request, send } from "./request.js";
import { secretsFor } from "./storage.js";

export { ApiError, serverTime } from "./request.js";

/** @import {Bench, Sketch, Trial} from "../builder/types.js" */
/** @import {Moved, Opened, Seating, Summary} from "./online/types.js" */
/** @import {Hint, Introduction, Leaderboard, Review, RulesFile, Setup, Update} from "./types.js" */
/** @typedef {{seat: number | null, epoch: string, since: number}} Cursor */

/** For a request that may wait on a bot or a solver. */
const LONG_PATIENCE_MS = 30_000;

/**
 * Returns a sender of requests about a table, which carry this device's secrets for it.
 * @param {string} root
 * @param {typeof change} transport
 */
function tableRoutes(root, transport) {
  /** @type {(id: string, path: string, sending?: import("./request.js").Sending) => Promise<any>} */
  return (id, path, sending) =>
    transport(`${root}/tables/${id}${path}`, { secrets: secretsFor(id), ...sending });
}

const read = tableRoutes("/api/v1", request);
const table = tableRoutes("/api/v1", change);
const page = tableRoutes("/_api", request);
/** @type {(id: string, path: string, body: object | undefined, failures: number) => Promise<Update>} */
const play = (id, path, body, failures) =>
  page(id, path, { body, patience: patienceAfter(failures) });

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
    request(`/_api/games/${game}/builder/sketch`, { body: work, patience: LONG_PATIENCE_MS }),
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
  open: (setup) => change("/api/v1/tables", { body: setup, patience: LONG_PATIENCE_MS }),
  /** @type {(record: File) => Promise<Opened>} */
  upload: (record) => change("/api/v1/records", { body: record, patience: 0 }),
  /** @type {(tables: {id: string, secrets: string[]}[]) => Promise<Summary[]>} */
  summaries: (tables) =>
    request("/api/v1/summaries", { body: { tables }, patience: LONG_PATIENCE_MS }),
  /** @type {(id: string, secrets?: string[]) => Promise<Seating>} */
  table: (id, secrets = secretsFor(id)) => read(id, "", { secrets, patience: LONG_PATIENCE_MS }),
  /** @type {(id: string, terms: object) => Promise<Seating>} */
  amend: (id, terms) => table(id, "", { method: "PATCH", body: terms }),
  /** @type {(id: string) => Promise<null>} */
  remove: (id) => table(id, "", { method: "DELETE" }),
  /** @type {(id: string) => Promise<Seating>} */
  start: (id) => table(id, "/start", { method: "POST" }),
  /** @type {(id: string) => Promise<{id: string}>} */
  rematch: (id) => table(id, "/rematch", { method: "POST" }),
  /** @type {(id: string) => Promise<Seating>} */
  finish: (id) => table(id, "/finish", { method: "POST" }),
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

  /** @type {(id: string, who: {name: string, pick: unknown, bot?: string}, key?: string) => Promise<{secret: string}>} */
  sit: (id, who, key) => table(id, "/seats", { body: who, key }),
  /** @type {(id: string, seat: number) => Promise<Seating>} */
  stand: (id, seat) => table(id, `/seats/${seat}`, { method: "DELETE" }),
  /** @type {(id: string, seat: number, change: object) => Promise<Seating>} */
  changeSeat: (id, seat, body) => table(id, `/seats/${seat}`, { method: "PATCH", body }),
  /** @type {(id: string, seat: number, secrets: string[]) => Promise<Seating>} */
  giveUp: (id, seat, secrets) =>
    table(id, `/seats/${seat}`, { method: "PATCH", body: { gone: true }, secrets }),
  /** @type {(id: string, secrets: string[], key: string) => Promise<Moved>} */
  swapSecrets: (id, secrets, key) => table(id, "/secrets", { secrets, key }),
  /** @type {(id: string) => string} */
  qrUrl: (id) => `/_api/tables/${id}/qr.svg`,
  /** @type {(id: string, query: string) => Promise<{svg: string}>} */
  seatQr: (id, query) => page(id, "/seat-qr", { body: { query } }),

  /** @type {(id: string) => Promise<Introduction>} */
  introduce: (id) => page(id, ""),
  /** @type {(id: string, cursor: Cursor, failures?: number) => Promise<Update>} */
  update(id, { seat, epoch, since }, failures = Infinity) {
    const query = `epoch=${epoch}&since=${since}${seat === null ? "" : `&seat=${seat}`}`;
    return play(id, `/update?${query}`, undefined, failures);
  },
  /** @type {(id: string, cursor: Cursor) => Promise<Update>} */
  advance: (id, cursor) => page(id, "/advance", { body: cursor, patience: LONG_PATIENCE_MS }),
  /** @type {(id: string, plan: Cursor & {decision: string, actions: object[]}, failures: number) => Promise<Update>} */
  act: (id, plan, failures) => play(id, "/actions", plan, failures),
  /** @type {(id: string, undo: Cursor & {decision: string}, failures: number) => Promise<Update>} */
  undo: (id, undo, failures) => play(id, "/undo", undo, failures),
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
