/** The routes of this device's player's record. */

import { request } from "../api/request.js";
import { timeoutAfter } from "../api/retries.js";

/** @import {Career, History, Losses, Outcome, Profile, Rivals} from "./messages.js" */

const ROOT = "/_api/record";
/** @param {string} url */
const read = (url) => request(url, { timeout: timeoutAfter(1) });

export const recordApi = {
  /** @type {() => Promise<Profile>} */
  profile: () => read(ROOT),
  /** @type {(game: string, before?: number) => Promise<History>} */
  history: (game, before) => read(`${ROOT}/${game}/history${before ? `?before=${before}` : ""}`),
  /** @type {(game: string) => Promise<Rivals>} */
  rivals: (game) => read(`${ROOT}/${game}/rivals`),
  /** @type {(game: string) => Promise<Losses>} */
  losses: (game) => read(`${ROOT}/${game}/losses`),
  /** Reviews one more race, which is slow. @type {(game: string) => Promise<Losses>} */
  reviewNext: (game) => request(`${ROOT}/${game}/losses`, { method: "POST" }),
  /** @type {(game: string) => Promise<Career>} */
  career: (game) => read(`${ROOT}/${game}/career`),
  /** @type {(table: string) => Promise<Outcome | null>} */
  outcome: (table) => read(`/_api/tables/${table}/outcome`),
};
