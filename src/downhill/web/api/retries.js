/** Retrying while the server is out of reach, and keeping track of whether it is. */

import { ApiError } from "./request.js";

const FIRST_TIMEOUT_MS = 4500;
const LONGEST_TIMEOUT_MS = 60_000;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 8000;
const TOO_MANY = 429;
/** No answer, too many requests, or a proxy with nothing behind it. */
const TRANSIENT = [0, TOO_MANY, 502, 503, 504];

/** @type {Set<object>} */
const troubled = new Set();

export const connection = {
  /** Called when the first trouble begins, and when the last ends. @type {(inTrouble: boolean) => void} */
  onTrouble: () => {},
  /** Called with the server's reason, once for each request that it holds off. @type {(reason: string) => void} */
  onLimit: () => {},
};

/**
 * Records whether a request or a socket is waiting to try again.
 * @param {object} who
 * @param {boolean} inTrouble
 */
export function reportTrouble(who, inTrouble) {
  const before = troubled.size > 0;
  if (inTrouble) troubled.add(who);
  else troubled.delete(who);
  if (before !== troubled.size > 0) connection.onTrouble(!before);
}

/**
 * Returns how long to wait for an answer: briefly at first, and longer in case it is only slow.
 * @param {number} failures So far.
 */
export function timeoutAfter(failures) {
  return Math.min(FIRST_TIMEOUT_MS * 3 ** failures, LONGEST_TIMEOUT_MS);
}

/** @param {unknown} error @returns {error is ApiError} */
function isTransient(error) {
  return error instanceof ApiError && TRANSIENT.includes(error.status);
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
  let told = false;
  try {
    for (let failures = 0; ; failures++) {
      signal.throwIfAborted();
      try {
        return await request(failures);
      } catch (error) {
        if (!isTransient(error)) throw error;
        if (error.status === TOO_MANY && !told) connection.onLimit(error.message);
        told ||= error.status === TOO_MANY;
      }
      reportTrouble(request, true);
      await backOff(failures);
    }
  } finally {
    reportTrouble(request, false);
  }
}
