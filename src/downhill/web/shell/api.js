/** The server's routes. */

/** @import {Hint, Introduction, Review, RulesFile, Setup, Update} from "./types.js" */
/** @typedef {{seat: number | null, epoch: string, since: number}} Cursor */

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
 * @param {string} path
 * @param {RequestInit} [init]
 */
async function request(path, init) {
  let response;
  try {
    response = await fetch(`/_api/${path}`, init);
  } catch {
    throw new ApiError("The server isn't answering. Is Downhill still running?", 0);
  }
  if (response.status === 204) return null;
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  const status = response.ok ? 0 : response.status;
  throw new ApiError(body?.error ?? "The server couldn't finish that. Its log says why.", status);
}

/**
 * @param {string} path
 * @param {object} body
 */
function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

export const api = {
  /** @type {(game: string) => Promise<any>} */
  lobby: (game) => request(`games/${game}`),
  /** @type {(game: string) => Promise<{html: string}>} */
  rulebook: (game) => request(`games/${game}/rulebook`),
  /** @type {(game: string, file: File) => Promise<RulesFile>} */
  houseRules: (game, file) =>
    request(`games/${game}/house-rules?name=${encodeURIComponent(file.name)}`, {
      method: "POST",
      body: file,
    }),
  /** @type {(setup: Setup) => Promise<{id: string}>} */
  open: (setup) => post("tables", setup),
  /** @type {(record: File) => Promise<{id: string}>} */
  upload: (record) => request("records", { method: "POST", body: record }),
  /** @type {(id: string) => Promise<Introduction>} */
  introduce: (id) => request(`tables/${id}`),
  /** @type {(id: string) => Promise<null>} */
  remove: (id) => request(`tables/${id}`, { method: "DELETE" }),
  /** @type {(id: string, cursor: Cursor) => Promise<Update>} */
  update: (id, { seat, epoch, since }) =>
    request(
      `tables/${id}/update?epoch=${epoch}&since=${since}${seat === null ? "" : `&seat=${seat}`}`,
    ),
  /** @type {(id: string, cursor: Cursor) => Promise<Update>} */
  advance: (id, cursor) => post(`tables/${id}/advance`, cursor),
  /** @type {(id: string, plan: Cursor & {decision: string, actions: object[]}) => Promise<Update>} */
  act: (id, plan) => post(`tables/${id}/actions`, plan),
  /** @type {(id: string, undo: Cursor & {decision: string}) => Promise<Update>} */
  undo: (id, undo) => post(`tables/${id}/undo`, undo),
  /** @type {(id: string) => Promise<{par: number}>} */
  par: (id) => request(`tables/${id}/par`),
  /** @type {(id: string, seat: number) => Promise<Hint>} */
  hint: (id, seat) => request(`tables/${id}/hint?seat=${seat}`),
  /** @type {(id: string, seat: number) => Promise<Review>} */
  review: (id, seat) => request(`tables/${id}/review?seat=${seat}`),
  /** @type {(id: string) => string} */
  recordUrl: (id) => `/_api/tables/${id}/record`,
};
