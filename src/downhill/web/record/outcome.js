/** What a race did to its player's record, on its results. */

/** Returns an element that fills itself in. @param {import("../api/messages.js").TableInfo} _table */
export function outcomeLine(_table) {
  return null;
}
