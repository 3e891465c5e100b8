/** The door of a server that is kept for a club. */

import { request } from "../api/request.js";
import { html } from "../ui/dom.js";
import { messageOf } from "../ui/notices.js";

/** Returns the screen that asks for the passphrase. @param {() => void} admitted */
export function passphraseScreen(admitted) {
  const box = html("input", {
    type: "text",
    required: true,
    maxlength: 500,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    autofocus: true,
    "aria-label": "Passphrase",
  });
  const fault = html("p", { class: "wrong", role: "alert" });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    request("/_api/passphrase", { body: { passphrase: box.value } }).then(admitted, (error) => {
      fault.textContent = messageOf(error);
    });
  }
  return html(
    "form",
    { class: "notice fault passphrase", onsubmit },
    html("h1", null, "Members only"),
    html("p", null, "This Downhill is a club's. Ask whoever invited you for its passphrase."),
    html("div", { class: "actions" }, box, html("button", { class: "button primary" }, "Come in")),
    fault,
  );
}
