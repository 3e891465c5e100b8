/** Personal bests. The runners-up are kept too, to stand in for a best that is deleted. */

import { api } from "../../../api/api.js";
import { keep, recall } from "../../../storage/storage.js";

/** @typedef {{table: string, time: number, style: number}} Run */

const MOST_KEPT = 20;

/** Returns the runs by leaderboard. A lone run stands for a list of one. */
const stored = () => recall("bests", /** @type {Record<string, Run | Run[]>} */ ({}));

/** Returns a leaderboard's runs, best first. @param {string} leaderboard */
const runsOn = (leaderboard) => [stored()[leaderboard] ?? []].flat();

/** @param {string} leaderboard @param {Run} run A ranked one, ridden on this device. */
export function noteRun(leaderboard, run) {
  const known = runsOn(leaderboard);
  if (known.some(({ table }) => table === run.table)) return;
  const runs = [...known, run].sort((a, b) => a.time - b.time || b.style - a.style);
  keep("bests", { ...stored(), [leaderboard]: runs.slice(0, MOST_KEPT) });
}

/**
 * This device's best run of those that the server still has.
 * @param {string} leaderboard
 * @returns {Promise<Run | undefined>}
 */
export async function bestOn(leaderboard) {
  const runs = runsOn(leaderboard);
  if (!runs.length) return undefined;
  const found = await api.summaries(runs.map(({ table }) => ({ id: table, secrets: [] })));
  const gone = found.filter(({ phase }) => phase === "missing").map(({ id }) => id);
  const left = runsOn(leaderboard).filter(({ table }) => !gone.includes(table));
  if (gone.length) keep("bests", { ...stored(), [leaderboard]: left });
  return left[0];
}
