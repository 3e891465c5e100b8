/** The routes of competitions. This device's cookie says who is asking. */

import { change } from "../api/changes.js";
import { request } from "../api/request.js";
import { persist } from "../api/retries.js";

/** @import * as M from "./messages.js" */

const PAGE = "/_api/competitions";
const PUBLIC = "/api/v1/competitions";
/** Dealing forty tables takes a while. */
const timeout = 60_000;

/** @type {(url: string, method: string, body?: object) => Promise<any>} */
const send = (url, method, body) => change(url, { method, body, timeout });

export const competitions = {
  /** @type {() => Promise<M.Listing[]>} */
  mine: () => request(PAGE, { timeout }),
  /** @type {() => Promise<M.Choices>} */
  choices: () => request(`${PAGE}/choices`, { timeout }),
  /** @type {(id: string) => Promise<M.Overview>} */
  overview: (id) => request(`${PAGE}/${id}`, { timeout }),
  /** @type {(id: string) => Promise<M.Terms>} */
  terms: (id) => request(`${PAGE}/${id}/terms`, { timeout }),
  /** @type {(id: string, table: string) => Promise<M.Billing>} */
  billing: (id, table) => request(`${PAGE}/${id}/tables/${table}`, { timeout }),
  /** @type {(id: string) => string} */
  csvUrl: (id) => `${PAGE}/${id}/standings.csv`,
  /** @type {(id: string) => string} */
  qrUrl: (id) => `${PAGE}/${id}/qr.svg`,

  /** @type {(body: M.Founding) => Promise<{id: string}>} */
  found: (body) => send(PAGE, "POST", body),
  /** @type {(id: string, body: M.Amendment) => Promise<null>} */
  amend: (id, body) => send(`${PAGE}/${id}/terms`, "PUT", body),
  /** @type {(id: string) => Promise<null>} */
  remove: (id) => send(`${PUBLIC}/${id}`, "DELETE"),
  /** @type {(id: string, name: string) => Promise<unknown>} */
  enter: (id, name) => send(`${PUBLIC}/${id}/entries`, "POST", { name }),
  /** @type {(id: string, entrants: M.NewEntrant[]) => Promise<null>} */
  add: (id, entrants) => send(`${PAGE}/${id}/entrants`, "POST", { entrants }),
  /** @type {(id: string, number: number, body: M.EntrantChange) => Promise<null>} */
  changeEntrant: (id, number, body) => send(`${PAGE}/${id}/entrants/${number}`, "PATCH", body),
  /** @type {(id: string) => Promise<unknown>} */
  openRound: (id) => send(`${PUBLIC}/${id}/rounds`, "POST"),
  /** @type {(id: string, round: number) => Promise<null>} */
  takeBack: (id, round) => send(`${PAGE}/${id}/rounds/${round}`, "DELETE"),
  /** @type {(id: string, round: number, body: M.Deadlines) => Promise<null>} */
  moveDeadlines: (id, round, body) => send(`${PAGE}/${id}/rounds/${round}/deadlines`, "PUT", body),
  /** @type {(id: string, round: number, table: number, places: (number | null)[]) => Promise<null>} */
  typeResult: (id, round, table, places) =>
    send(`${PAGE}/${id}/rounds/${round}/tables/${table}/result`, "PUT", { places }),
  /** @type {(id: string, round: number, table: number) => Promise<null>} */
  raceAgain: (id, round, table) =>
    send(`${PAGE}/${id}/rounds/${round}/tables/${table}/again`, "POST"),
};

/**
 * Refreshes for as long as the screen is open and in sight. Rejects if the server refuses.
 * @param {() => Promise<unknown>} refresh
 * @param {number} ms The pause before each time.
 * @param {AbortSignal} signal
 */
export async function poll(refresh, ms, signal) {
  while (!signal.aborted) {
    const pause = new AbortController();
    await new Promise((resolve) => {
      setTimeout(resolve, ms);
      document.addEventListener("visibilitychange", resolve, { signal: pause.signal });
    });
    pause.abort();
    if (!document.hidden && !signal.aborted) await persist(refresh, signal);
  }
}
