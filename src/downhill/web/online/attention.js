/** Calling somebody back to their turn: the tab's title and icon, and a notification if wanted. */

import { closeNotice, showTurn } from "../notifications/tab-notices.js";

let title = "Downhill";
/** The tables that wait for this device, with their names. @type {Map<string, string>} */
const turns = new Map();

/** @param {string} text */
export function setTitle(text) {
  title = text;
  showBadge();
}

/**
 * @param {string} id
 * @param {string} name The table's.
 * @param {boolean} mine Whether it waits for this device.
 */
export function markTurn(id, name, mine) {
  if (mine === turns.has(id)) return;
  if (mine) {
    turns.set(id, name);
    if (!document.hasFocus()) showTurn(id, name);
  } else {
    turns.delete(id);
    closeNotice(id);
  }
  showBadge();
}

/** Unmarks the tables that no longer wait for this device. @param {(id: string) => boolean} waits */
export function keepTurns(waits) {
  for (const [id, name] of turns) markTurn(id, name, waits(id));
}

function showBadge() {
  document.title = turns.size ? `(${turns.size}) Your turn · ${title}` : title;
  const href = turns.size ? "styles/icon-turn.svg" : "styles/icon.svg";
  document.querySelector(`link[rel=icon]:not([href="${href}"])`)?.setAttribute("href", href);
}
