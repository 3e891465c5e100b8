/** Asking first, before anything that keeps a run off its leaderboard. */

import { api } from "../api/api.js";
import { confirmFirst } from "../ui/notices.js";

/**
 * Whether to go ahead. Where no ranking is at stake, nobody is asked.
 * @param {string} id The table's.
 * @param {string} cause What would unrank the run, to begin a sentence.
 * @param {string} verb The label of the button that agrees.
 */
export async function mayUnrank(id, cause, verb) {
  if (!(await api.ranking(id)).at_stake) return true;
  const cost = `${cause} keeps this run off the leaderboard, and it can't be a personal best.`;
  return confirmFirst("Unrank this run?", cost, verb);
}
