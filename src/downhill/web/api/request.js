/** One HTTP request to the server, and what its failure means. */

/**
 * @typedef {object} RequestOptions
 * @property {string} [method] With a body, it is POST unless this says otherwise.
 * @property {object} [body]
 * @property {string[]} [secrets]
 * @property {string} [key] Tells the server that a repeat is the same request.
 * @property {number} [timeout] Milliseconds to wait. Only for a request that is safe to repeat.
 */

/** The `Date` header has whole seconds and takes time to come, so less than this is noise. */
const LEAST_SKEW_MS = 5000;

let skew = 0;
/** @type {Set<AbortController>} */
const repeatable = new Set();

/** Returns the server's time in Unix seconds, since this device's clock may be wrong. */
export function serverTime() {
  return (Date.now() + skew) / 1000;
}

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

/** Returns 128 random bits. `randomUUID` would need https. */
export function newRequestKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Fails the requests that can be repeated, when the connection under them has died. */
export function abandonRequests() {
  for (const each of repeatable) each.abort();
}

/**
 * Returns the response, if it is a success.
 * @param {string} url
 * @param {RequestOptions} [options]
 * @param {AbortSignal} [signal]
 */
export async function send(url, options = {}, signal = undefined) {
  const { body, method = body ? "POST" : "GET", secrets = [], key } = options;
  const headers = new Headers();
  if (secrets.length) headers.set("Authorization", `Bearer ${secrets.join()}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", "application/json");
  const content = body instanceof File ? body : JSON.stringify(body);
  const response = await fetch(url, { method, headers, body: content, signal }).catch(unanswered);
  const ahead = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  skew = Math.abs(ahead) > LEAST_SKEW_MS ? ahead : 0;
  if (response.ok) return response;
  const reason = (await response.json().catch(() => null))?.error;
  throw new ApiError(
    reason ?? "The server couldn't finish that. Its log says why.",
    response.status,
  );
}

/**
 * Returns the JSON that the server answers with.
 * @param {string} url
 * @param {RequestOptions} [options]
 */
export async function request(url, options = {}) {
  const waiting = new AbortController();
  const timer = options.timeout && setTimeout(() => waiting.abort(), options.timeout);
  if (timer) repeatable.add(waiting);
  try {
    const response = await send(url, options, waiting.signal);
    return response.status === 204 ? null : await response.json().catch(unanswered);
  } finally {
    clearTimeout(timer);
    repeatable.delete(waiting);
  }
}

/** @returns {never} */
function unanswered() {
  throw new ApiError("The server isn't answering. Is Downhill still running?", 0);
}
