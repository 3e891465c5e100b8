/** Links to hand to someone: the invitation, and the private one that moves a seat. */

import { api } from "../api/api.js";
import { newRequestKey } from "../api/request.js";
import { displayLink } from "../display/address.js";
import { raceWith, rememberRace, secretsFor } from "../storage/storage.js";
import { copy } from "../ui/clipboard.js";
import { actions, closer, openDialog } from "../ui/dialog.js";
import { button, fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { requestButton } from "../ui/widgets.js";

/** @import {TableInfo} from "../api/messages.js" */

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {TableInfo} table */
export function invitation({ id, invite }) {
  return sharing("Invite link", invite, api.qrUrl(id), displayLink(id));
}

/** @param {() => TableInfo} table */
export function moveSeatButton(table) {
  return requestButton(null, () => offerSeatLink(table()), icon("phone"), "Move my seat");
}

/** @param {TableInfo} table */
async function offerSeatLink({ id, invite }) {
  // A seat that came with the player has no secret on this device yet.
  if (!secretsFor(id).length) {
    const { host_secret, seat_secrets } = await api.swapSecrets(id, [], newRequestKey());
    const secrets = seat_secrets.filter((each) => each !== null);
    rememberRace(id, { secrets, host: host_secret ?? undefined });
  }
  const { secrets = [], host } = raceWith(id) ?? {};
  const query = new URLSearchParams({ seat: secrets.join(), ...(host && { host }) }).toString();
  const picture = `data:image/svg+xml,${encodeURIComponent((await api.seatQr(id, query)).svg)}`;
  openDialog(
    { class: "notice", "aria-label": "Move my seat" },
    html("h2", null, "Move my seat"),
    html("p", null, "Whoever opens this takes your seat, and this device only watches."),
    sharing("Private link", `${invite}?${query}`, picture),
    html(
      "p",
      { class: "aside" },
      "To be yourself on two devices, ",
      html("a", { href: "#/me" }, "add a device"),
      " instead.",
    ),
    actions(closer("Done")),
  );
}

/**
 * @param {string} label
 * @param {string} url
 * @param {string} picture The address of its QR code.
 * @param {HTMLElement} [extra] One more button.
 */
export function sharing(label, url, picture, extra) {
  const box = html("input", { type: "text", readonly: true, value: url, "aria-label": label });
  box.addEventListener("focus", () => box.select());
  const outcome = html("span", { "aria-live": "polite" }, "Copy");
  const onCopy = async () => {
    const copied = await copy(url);
    fill(outcome, copied ? "Copied" : "Copy it by hand");
    if (!copied) box.focus();
  };
  // Closing the share sheet rejects, and is no fault.
  const onShare = () => navigator.share({ title: "Downhill", url }).catch(() => {});
  const share = "share" in navigator && button([icon("share"), "Share"], onShare);
  return html(
    "div",
    { class: "sharing" },
    html("img", { src: picture, alt: `${label} as a QR code` }),
    box,
    html("div", null, button([icon("link"), outcome], onCopy), share, extra),
    loopbackCaution(url),
  );
}

/** Returns a warning if no other device can open that address. @param {string} url */
export function loopbackCaution(url) {
  if (!LOOPBACK.test(new URL(url).hostname)) return null;
  return html(
    "p",
    { class: "caution" },
    "This link works only on this computer. For other devices, start the server with ",
    html("code", null, "downhill serve --host 0.0.0.0"),
    ".",
  );
}
