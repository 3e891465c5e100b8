/** Calling somebody back to their turn: the tab's title and icon, and a notification if wanted. */

import { keep, recall } from "../storage/storage.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";

// Browsers have notifications only for https and localhost.
const canNotify = () => isSecureContext && "Notification" in window;

let title = "Downhill";
/** The tables that wait for this device, with their names. @type {Map<string, string>} */
const turns = new Map();
/** @type {Map<string, Notification>} */
const notifications = new Map();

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
    if (!document.hasFocus()) notify(id, name);
  } else {
    turns.delete(id);
    notifications.get(id)?.close();
    notifications.delete(id);
  }
  showBadge();
}

/** Unmarks the tables that no longer wait for this device. @param {(id: string) => boolean} waits */
export function keepTurns(waits) {
  for (const [id, name] of turns) markTurn(id, name, waits(id));
}

/** The tick box that turns notifications on, where the browser has them. */
export function notifySwitch() {
  if (!canNotify()) return null;
  const box = html("input", { type: "checkbox", checked: wanted() });
  box.addEventListener("change", async () => {
    if (box.checked && (await Notification.requestPermission()) !== "granted") {
      box.checked = false;
      toast("This browser blocks notifications from here. The tab still shows your turn.");
    }
    keep("notify", box.checked);
  });
  return html("label", { class: "switch" }, box, icon("bell"), "Notify me on my turn");
}

function wanted() {
  return canNotify() && Notification.permission === "granted" && recall("notify", false);
}

function showBadge() {
  document.title = turns.size ? `(${turns.size}) Your turn · ${title}` : title;
  const href = turns.size ? "styles/icon-turn.svg" : "styles/icon.svg";
  document.querySelector(`link[rel=icon]:not([href="${href}"])`)?.setAttribute("href", href);
}

/**
 * @param {string} id
 * @param {string} name
 */
function notify(id, name) {
  if (!wanted()) return;
  try {
    const note = new Notification("Your turn", { body: name, tag: id, icon: "styles/icon.svg" });
    note.addEventListener("click", () => {
      window.focus();
      location.hash = `#/table/${id}`;
    });
    notifications.set(id, note);
  } catch {
    // Chrome on Android notifies only from a service worker.
    // eslint-disable-next-line compat/compat -- Safari does without.
    navigator.vibrate?.(200);
  }
}
