/** The notice that an open tab shows by itself, at once and with no push. */

import { keep, recall } from "../storage/storage.js";
import { findWorker, pushIsOn } from "./push.js";
import { isAllowed } from "./support.js";

/** By table. @type {Map<string, Notification>} */
const shown = new Map();

export function noticesAreOn() {
  return isAllowed() && recall("notify", false);
}

/** @param {boolean} on */
export function wantNotices(on) {
  keep("notify", on);
}

/**
 * @param {string} id
 * @param {string} name The table's.
 */
export async function showTurn(id, name) {
  if (!noticesAreOn()) return;
  // A push about the table has this tag too, so the two never stand side by side.
  const options = { body: name, tag: linkTo(id), icon: "icons/icon-192.png" };
  const worker = pushIsOn() && (await findWorker());
  if (worker) {
    const earlier = await worker.getNotifications({ tag: options.tag });
    if (earlier.some(callsToTurn)) return;
    const more = { badge: "icons/badge-96.png", renotify: true, data: { fromTab: true } };
    return worker.showNotification("Your turn", { ...options, ...more });
  }
  try {
    const notice = new Notification("Your turn", options);
    notice.addEventListener("click", () => {
      window.focus();
      location.hash = linkTo(id);
    });
    shown.set(id, notice);
  } catch {
    // Chrome on Android notifies only from a service worker.
    // eslint-disable-next-line compat/compat -- Safari does without.
    navigator.vibrate?.(200);
  }
}

/** Takes down the call to a turn that is over, whether a tab or a push made it. @param {string} id */
export async function closeNotice(id) {
  shown.get(id)?.close();
  shown.delete(id);
  const worker = pushIsOn() && (await findWorker());
  const notices = worker ? await worker.getNotifications({ tag: linkTo(id) }) : [];
  // News of a result may already have taken its place.
  for (const notice of notices.filter(callsToTurn)) notice.close();
}

/** @param {string} id */
function linkTo(id) {
  return `#/table/${id}`;
}

/** Whether it is "Your turn", or the reminder of the time left for it. @param {Notification} notice */
function callsToTurn({ title }) {
  return /your turn$/i.test(title);
}
