/** Requests that change something. Each has a key, so it can be sent until it is answered. */

import { ApiError, newRequestKey, request } from "./request.js";
import { backOff, reportTrouble, timeoutAfter } from "./retries.js";

const MOST_TRIES = 5;
/** No answer, or a proxy's in place of the server's. */
const UNKNOWN_OUTCOME = [0, 502, 503, 504];

/** The change that was last given up on. Asking for it again by hand is one more repeat. */
let abandoned = { what: "", key: "" };

/**
 * Returns the server's answer. However often it has to be sent, the change is made once.
 * @param {string} url
 * @param {import("./request.js").RequestOptions} options
 */
export async function change(url, options) {
  const { method = "POST", body } = options;
  const content = body instanceof File ? [body.name, body.size, body.lastModified] : body;
  const what = JSON.stringify([method, url, content]);
  const key = options.key ?? (what === abandoned.what ? abandoned.key : newRequestKey());
  abandoned = { what: "", key: "" };
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await request(url, { timeout: timeoutAfter(failures), ...options, method, key });
      } catch (error) {
        if (!outcomeUnknown(error)) throw error;
        if (failures + 1 === MOST_TRIES) {
          abandoned = { what, key };
          throw error;
        }
      }
      reportTrouble(options, true);
      await backOff(failures);
    }
  } finally {
    reportTrouble(options, false);
  }
}

/** Whether a request may have been carried out although it failed. @param {unknown} error */
export function outcomeUnknown(error) {
  return error instanceof ApiError && UNKNOWN_OUTCOME.includes(error.status);
}
