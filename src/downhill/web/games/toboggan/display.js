/**
 * Whether this tab is a shared display. The address says so, for a reload or a bookmark, and the
 * tab remembers, for a way back by a plain link and for a rematch.
 */

import { raceWith } from "../../storage/storage.js";

const KEY = "downhill.display";
const TABLE = "#/table/";

/** @param {string} id A table's. */
export function isDisplay(id) {
  const [path, search] = location.hash.split("?");
  if (new URLSearchParams(search).has("display")) return true;
  const shown = withStorage((storage) => storage.getItem(KEY));
  return path.startsWith(TABLE) && !!shown && (shown === id || raceWith(shown)?.rematch === id);
}

/** @param {string} id @param {boolean} on */
export function keepDisplay(id, on) {
  const [path, search] = location.hash.split("?");
  // A replay has no secrets, and keeps its own address.
  if (!path.startsWith(TABLE)) return;
  if (new URLSearchParams(search).has("display") !== on)
    history.replaceState(null, "", on ? `${path}?display` : path);
  withStorage((storage) => {
    if (on) storage.setItem(KEY, id);
    else if (isDisplay(id)) storage.removeItem(KEY);
  });
}

/** Where storage is blocked, the address has to do. @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
