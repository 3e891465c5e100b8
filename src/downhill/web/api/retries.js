/** Waiting for a server that has gone quiet, and saying so without getting in the way. */

import { fill, html } from "../ui/dom.js";
import { ApiError } from "./request.js";

const FIRST_PATIENCE_MS = 4500;
const LONGEST_PATIENCE_MS = 60_000;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 8000;
/** No answer, too many requests, or a proxy with nothing behind it. */
const PASSING = [0, 429, 502, 503, 504];

const notice = html("p", { class: "reconnecting", role: "status" });
document.body.append(notice);

/** @type {Set<object>} */
const troubled = new Set();

/**
 * The notice shows for as long as anything is in trouble.
 * @param {object} who
 * @param {boolean} inTrouble
 */
export function reportTrouble(who, inTrouble) {
  if (inTrouble) troubled.add(who);
  else troubled.delete(who);
  const text = troubled.size ? "Reconnecting…" : "";
  if (notice.textContent !== text) fill(notice, text || null);
}

/**
 * Returns how long to wait for an answer: briefly at first, and longer in case it is only slow.
 * @param {number} failures So far.
 */
export function patienceAfter(failures) {
  return Math.min(FIRST_PATIENCE_MS * 3 ** failures, LONGEST_PATIENCE_MS);
}

/** @param {unknown} error */
function willPass(error) {
  return error instanceof ApiError && PASSING.includes(error.status);
}

/**
 * Wait longer after each failure, but no longer once the network or the visitor is back.
 * @param {number} failures So far.
 */
export async function backOff(failures) {
  // The jitter keeps every page from knocking at once after a restart.
  const ms = Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
  const waiting = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, ms);
    window.addEventListener("online", resolve, { signal: waiting.signal });
    document.addEventListener("visibilitychange", resolve, { signal: waiting.signal });
  });
  waiting.abort();
}

/**
 * Ask until the server answers.
 * @template Answer
 * @param {(failures: number) => Promise<Answer>} request
 * @param {AbortSignal} signal
 */
export async function persist(request, signal) {
  try {
    for (let failures = 0; ; failures++) {
      signal.throwIfAborted();
      try {
        return await request(failures);
      } catch (error) {
        if (!willPass(error)) throw error;
      }
      reportTrouble(request, true);
      await backOff(failures);
    }
  } finally {
    reportTrouble(request, false);
  }
}
