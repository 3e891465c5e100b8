/** Modal dialogs that tidy up after themselves. */

import { html } from "./dom.js";

/**
 * @param {import("./dom.js").Props} props
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog(props, ...children) {
  const dialog = html("dialog", props, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("keydown", (event) => {
    // Keys pressed here aren't for the table behind, nor is one still held from there meant for us.
    event.stopPropagation();
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Returns a dialog's row of buttons. @param {import("./dom.js").Child[]} buttons */
export function actions(...buttons) {
  return html("div", { class: "actions" }, ...buttons);
}

/**
 * A button that closes its dialog.
 * @param {string} label
 * @param {import("./dom.js").Props} [props] Its `value` becomes the dialog's answer.
 */
export function closer(label, props) {
  const button = html("button", { class: "button primary", ...props }, label);
  return html("form", { method: "dialog" }, button);
}

/**
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} The `value` of the button that closed it, or else "".
 */
export function answerTo(dialog) {
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}
