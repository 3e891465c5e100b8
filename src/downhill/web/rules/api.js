/** The rules editor's routes. */

import { request, send } from "../api/request.js";

/** @import * as M from "./messages.js" */

const TIMEOUT_MS = 30_000;

const root = (/** @type {string} */ game) => `/_api/games/${game}/rules-editor`;

export const api = {
  /** @type {(game: string, edition: number) => Promise<M.RulesForm>} */
  form: (game, edition) => request(`${root(game)}?edition=${edition}`, { timeout: TIMEOUT_MS }),
  /** @type {(game: string, file: File, edition: number) => Promise<M.OpenedDraft>} */
  open: (game, file, edition) =>
    request(`${root(game)}/file?name=${encodeURIComponent(file.name)}&edition=${edition}`, {
      body: file,
    }),
  /** @type {(game: string, draft: M.RulesDraft) => Promise<M.CheckedDraft>} */
  check: (game, body) => request(`${root(game)}/check`, { body, timeout: TIMEOUT_MS }),
  /** @type {(game: string, body: M.ComparisonRequest, signal: AbortSignal) => Promise<M.Comparison>} */
  compare: async (game, body, signal) =>
    (await send(`${root(game)}/comparison`, { body }, signal)).json(),
};
