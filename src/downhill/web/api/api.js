/** The server's routes: the public ones under `/api/v1`, and the page's own under `/_api`. */

import { secretsFor } from "../storage/storage.js";
import { change } from "./changes.js";
import { request, send } from "./request.js";
import { timeoutAfter } from "./retries.js";

/** @import * as B from "../builder/messages.js" */
/** @import * as M from "./messages.js" */

/** For a request that may wait on a bot or a solver. */
const LONG_TIMEOUT_MS = 30_000;
const SLOWEST_BYTES_A_MS = 20;

/**
 * Returns a sender of requests about a table, which carry this device's secrets for it.
 * @param {string} root
 * @param {typeof change} transport
 */
function tableRoutes(root, transport) {
  /** @type {(id: string, path: string, options?: import("./request.js").RequestOptions) => Promise<any>} */
  return (id, path, options) =>
    transport(`${root}/tables/${id}${path}`, { secrets: secretsFor(id), ...options });
}

/** Returns a query string with its "?", of the fields that have a value. @param {object} fields */
function queryOf(fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `?${query}` : "";
}

const once = tableRoutes("/api/v1", request);
const table = tableRoutes("/api/v1", change);
const page = tableRoutes("/_api", request);
const pageChange = tableRoutes("/_api", change);

export const api = {
  /** @type {() => Promise<M.Offer[]>} */
  games: () => request("/_api/games"),
  /** @type {<Lobby = any>(game: string) => Promise<M.Offer & Lobby>} */
  lobby: (game) => request(`/_api/games/${game}`, { timeout: LONG_TIMEOUT_MS }),
  /** @type {(game: string, edition?: number) => Promise<M.Rulebook>} */
  rulebook: (game, edition) => request(`/_api/games/${game}/rulebook${queryOf({ edition })}`),
  /** @type {(game: string, file: File, edition?: number) => Promise<M.OpenedRules>} */
  houseRules: (game, file, edition) =>
    request(`/_api/games/${game}/house-rules${queryOf({ name: file.name, edition })}`, {
      body: file,
    }),

  /** @type {(game: string, tool: string, body: object) => Promise<any>} */
  tool(game, tool, body) {
    const name = encodeURIComponent(body instanceof File ? body.name : "");
    return request(`/_api/games/${game}/tools/${tool}?name=${name}`, { body });
  },
  /** @type {(game: string) => Promise<B.BuilderConfig>} */
  builderConfig: (game) => request(`/_api/games/${game}/builder`),
  /** @type {(game: string, file: File) => Promise<B.FilePreview>} */
  openTrack: (game, file) =>
    request(`/_api/games/${game}/builder/file?name=${encodeURIComponent(file.name)}`, {
      body: file,
    }),
  /** @type {(game: string, body: B.PreviewRequest) => Promise<B.FilePreview>} */
  previewTrack: (game, body) =>
    request(`/_api/games/${game}/builder/sketch`, { body, timeout: LONG_TIMEOUT_MS }),
  /** @type {(game: string, options: B.TrackOptions) => Promise<B.TrackPar>} */
  parOf: (game, options) => request(`/_api/games/${game}/builder/par`, { body: options }),
  /** @type {(game: string, options: B.TrackOptions) => Promise<B.TrackReport>} */
  trackReport: (game, options) => request(`/_api/games/${game}/builder/trial`, { body: options }),
  /** @type {(game: string, body: B.KitRequest) => Promise<Blob>} */
  kit: async (game, body) => (await send(`/_api/games/${game}/kit`, { body })).blob(),
  /** @type {<Contest = any>(game: string, options: object) => Promise<M.Leaderboard & Contest>} */
  leaderboardFor: (game, options) => request(`/_api/games/${game}/leaderboard`, { body: options }),

  /** @type {(setup: M.NewTable) => Promise<M.Opened>} */
  open: (setup) => change("/api/v1/tables", { body: setup, timeout: LONG_TIMEOUT_MS }),
  /** @type {(record: File) => Promise<M.Opened>} */
  upload: (record) =>
    change("/api/v1/records", {
      body: record,
      timeout: LONG_TIMEOUT_MS + record.size / SLOWEST_BYTES_A_MS,
    }),
  /** @type {(tables: M.Bookmark[]) => Promise<M.Summary[]>} */
  summaries: (tables) =>
    request("/api/v1/summaries", { body: { tables }, timeout: LONG_TIMEOUT_MS }),
  /** @type {(id: string, secrets?: string[]) => Promise<M.TableInfo>} */
  table: (id, secrets = secretsFor(id)) => once(id, "", { secrets, timeout: LONG_TIMEOUT_MS }),
  /** @type {(id: string, terms: M.NewTerms) => Promise<M.TableInfo>} */
  amend: (id, terms) => table(id, "", { method: "PATCH", body: terms }),
  /** @type {(id: string) => Promise<null>} */
  remove: (id) => table(id, "", { method: "DELETE" }),
  /** @type {(id: string) => Promise<M.TableInfo>} */
  start: (id) => table(id, "/start", { method: "POST" }),
  /** @type {(id: string) => Promise<M.Rematch>} */
  rematch: (id) => table(id, "/rematch", { method: "POST" }),
  /** @type {(id: string, moment: M.NewPractice) => Promise<M.Opened>} */
  practise: (id, body) => table(id, "/practice", { body, timeout: LONG_TIMEOUT_MS }),
  /** @type {(id: string) => Promise<M.TableInfo>} */
  finish: (id) => table(id, "/finish", { method: "POST" }),
  /** @type {(id: string, after: number, rulings: object[]) => Promise<unknown>} */
  rule: (id, after, rulings) => table(id, "/rulings", { body: { after, rulings } }),
  /** @type {(id: string, line: M.NewLine) => Promise<unknown>} */
  chat: (id, line) => table(id, "/chat", { body: line }),
  /** @type {(id: string) => Promise<Blob>} */
  raw: async (id) => (await send(`/api/v1/tables/${id}/raw`, { secrets: secretsFor(id) })).blob(),
  /** @type {(id: string) => string} */
  recordUrl: (id) => `/api/v1/tables/${id}/record`,
  /** @type {(id: string) => Promise<string>} */
  record: async (id) => (await send(`/api/v1/tables/${id}/record`)).text(),

  /** @type {(id: string, who: M.NewPlayer, key?: string) => Promise<M.Seated>} */
  sit: (id, who, key) => table(id, "/seats", { body: who, key }),
  /** @type {(id: string, name: string, key: string) => Promise<M.Seated>} */
  claim: (id, name, key) => table(id, "/claims", { body: { name }, key }),
  /** @type {(id: string, seat: number) => Promise<M.TableInfo>} */
  stand: (id, seat) => table(id, `/seats/${seat}`, { method: "DELETE" }),
  /** @type {(id: string, seat: number, change: M.SeatChange) => Promise<M.TableInfo>} */
  changeSeat: (id, seat, body) => table(id, `/seats/${seat}`, { method: "PATCH", body }),
  /** @type {(id: string, seat: number, secrets: string[]) => Promise<M.TableInfo>} */
  giveUp: (id, seat, secrets) =>
    table(id, `/seats/${seat}`, { method: "PATCH", body: { gone: true }, secrets }),
  /** @type {(id: string, secrets: string[], key: string) => Promise<M.Moved>} */
  swapSecrets: (id, secrets, key) => table(id, "/secrets", { secrets, key }),
  /** @type {(id: string, seat: number) => Promise<M.Seated>} */
  askForSeat: (id, seat) => pageChange(id, `/seats/${seat}/vote`),
  /** @type {(id: string, agree: boolean) => Promise<M.TableInfo>} */
  vote: (id, agree) => pageChange(id, "/ballots", { body: { agree } }),
  /** @type {(id: string) => string} */
  qrUrl: (id) => `/_api/tables/${id}/qr.svg`,
  /** @type {(id: string, query: string) => Promise<M.QrCode>} */
  seatQr: (id, query) => page(id, "/seat-qr", { body: { query } }),

  /** @type {(id: string) => Promise<M.Rulebook>} */
  tableRulebook: (id) => page(id, "/rulebook", { timeout: LONG_TIMEOUT_MS }),
  /** @type {(id: string, failures?: number) => Promise<M.Introduction>} */
  introduce: (id, failures = Infinity) => page(id, "", { timeout: timeoutAfter(failures) }),
  /** @type {(id: string, cursor: M.Cursor, failures?: number) => Promise<M.Update>} */
  update(id, cursor, failures = Infinity) {
    const timeout = cursor.wait ? LONG_TIMEOUT_MS : timeoutAfter(failures);
    return page(id, `/update${queryOf(cursor)}`, { timeout });
  },
  /** @type {(id: string, seat: number, answer: M.Answer, failures: number) => Promise<M.State>} */
  act: (id, seat, body, failures) =>
    once(id, `/seats/${seat}/actions`, { body, timeout: timeoutAfter(failures) }),
  /** @type {(id: string, seat: number, pending: M.Decision, failures: number) => Promise<M.State>} */
  undo: (id, seat, body, failures) =>
    once(id, `/seats/${seat}/undo`, { body, timeout: timeoutAfter(failures) }),
  /** @type {(id: string, seat: number) => Promise<M.State>} */
  confirm: (id, seat) => table(id, `/seats/${seat}/confirm`),
  /** @type {(id: string, leg: number) => Promise<M.Par>} */
  par: (id, leg) => once(id, `/par?leg=${leg}`),
  /** @type {<Contest = any>(id: string) => Promise<M.Leaderboard & Contest>} */
  leaderboard: (id) => page(id, "/leaderboard"),
  /** @type {(id: string) => Promise<M.Ranking>} */
  ranking: (id) => page(id, "/ranking"),
  /** @type {(id: string, seat: number) => Promise<M.Hint>} */
  hint: (id, seat) => once(id, `/seats/${seat}/hint`, { method: "POST", timeout: LONG_TIMEOUT_MS }),
  /** @type {(id: string, seat: number, leg: number) => Promise<M.Review | M.ChanceReview>} */
  review: (id, seat, leg) => once(id, `/seats/${seat}/review?leg=${leg}`),
};
