/** Telling people that something didn't work, and what they can do. */

import { ApiError } from "../api/request.js";
import { homePage } from "../games.js";
import { actions, answerTo, closer, openDialog } from "./dialog.js";
import { button, html } from "./dom.js";

const TOAST_MS = 4000;

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {boolean} shown */
export function showReconnecting(shown) {
  document.querySelector(".reconnecting")?.replaceChildren(...(shown ? ["Reconnecting…"] : []));
}

/**
 * Shows a remark that goes away by itself.
 * @param {string} text
 */
export function toast(text) {
  const remark = html("p", null, text);
  document.querySelector(".toasts")?.replaceChildren(remark);
  setTimeout(() => remark.remove(), TOAST_MS);
}

/**
 * Shows a refusal that stays until it has been read.
 * @param {string} title
 * @param {unknown} error
 */
export function showError(title, error) {
  notice(title, messageOf(error), closer("OK"));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} verb The label of the button that agrees.
 */
export async function confirmFirst(title, text, verb) {
  return (await choose(title, text, { yes: verb })) === "yes";
}

/**
 * Returns the choice that was made, or "" for Cancel.
 * @param {string} title
 * @param {string} text
 * @param {Record<string, string>} labels By choice. The last one stands out.
 */
export function choose(title, text, labels) {
  const buttons = Object.entries({ "": "Cancel", ...labels }).map(([value, label], place, all) =>
    closer(label, { value, class: place === all.length - 1 ? "button primary" : "button" }),
  );
  return answerTo(notice(title, text, ...buttons));
}

/**
 * Returns what stands in place of a screen that can't be shown.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function faultScreen(error, retry) {
  const left = error instanceof DOMException && error.name === "AbortError";
  if (!(error instanceof ApiError || left)) console.error(error);
  return html(
    "div",
    { class: "notice fault", role: "alert" },
    html("h1", null, "Trail closed"),
    html("p", null, messageOf(error)),
    actions(
      html("a", { class: "button", href: homePage() }, "Home"),
      button("Try again", retry, "button primary"),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
function notice(title, text, ...buttons) {
  return openDialog(
    { class: "notice", role: "alertdialog", "aria-label": title, "aria-description": text },
    html("h2", null, title),
    html("p", null, text),
    html("div", { class: "actions" }, buttons),
  );
}
