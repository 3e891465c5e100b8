/** A player's devices: adding one by a link, and signing one out. */

import { change } from "../api/changes.js";
import { request, serverTime } from "../api/request.js";
import { sharing } from "../online/sharing.js";
import { actions, answerTo, closer, openDialog } from "../ui/dialog.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirmFirst, toast } from "../ui/notices.js";
import { span } from "../ui/times.js";
import { requestButton } from "../ui/widgets.js";
import { become, me, PLAYER } from "./player.js";
import { sync, trySync, wipeDevice } from "./syncing.js";

/** @import {DeviceLink, DeviceRow} from "./messages.js" */

const LOOK_EVERY_MS = 2000;
const RECENT_SECONDS = 2 * 3600;

/** Shows a link that signs one more device in, until it is used or closed. */
async function offerLink() {
  await trySync();
  /** @type {DeviceLink} */
  const { code, link, svg, seconds } = await request(`${PLAYER}/links`, { method: "POST" });
  const how = `Scan this with your other device, or type the code there under Sign in. It works once, for ${span(seconds)}. Whoever uses it is you.`;
  const dialog = openDialog(
    { class: "notice", "aria-label": "Add a device" },
    html("h2", null, "Add a device"),
    html("p", null, how),
    sharing("Private link", link, `data:image/svg+xml,${encodeURIComponent(svg)}`),
    html("p", { class: "code" }, code),
    actions(closer("Done")),
  );
  const newest = async () => (await request(`${PLAYER}/devices`)).at(-1)?.id;
  const before = newest();
  const watching = setInterval(async () => {
    // A failure is no news, and the next look will do.
    const [then, now] = await Promise.all([before, newest()]).catch(() => []);
    if (then === now) return;
    toast("Your other device is signed in.");
    dialog.close();
  }, LOOK_EVERY_MS);
  await answerTo(dialog);
  clearInterval(watching);
}

/** Returns the list, and the button that adds to it. @param {() => void} signedOut */
export async function deviceList(signedOut) {
  const list = html("ul", { class: "devices" });

  async function show() {
    /** @type {DeviceRow[]} */
    const devices = await request(`${PLAYER}/devices`);
    const row = (/** @type {DeviceRow} */ device) =>
      html(
        "li",
        null,
        html("span", null, html("b", null, device.label), html("small", null, lastSeen(device))),
        requestButton(
          {
            class: "button quiet",
            "aria-label": `Sign out ${isThis(device) ? "this device" : device.label}`,
          },
          () => (isThis(device) ? leave(device, devices.length) : remove(device)),
          "Sign out",
        ),
      );
    fill(list, devices.map(row));
  }

  /** @param {DeviceRow} device */
  async function remove({ id, label }) {
    const text = "It will no longer be you, nor hold any of your seats.";
    if (!(await confirmFirst(`Sign out ${label}?`, text, "Sign out"))) return;
    await change(`${PLAYER}/devices/${id}`, { method: "DELETE" });
    await show();
  }

  /** @param {DeviceRow} device @param {number} count */
  async function leave({ id }, count) {
    const text =
      count > 1 || me()?.has_recovery_code
        ? "Your races and tracks leave this device, and stay on the server."
        : "This is your only device, and you have no recovery code, so there will be no way back in.";
    if (!(await confirmFirst("Sign out of this device?", text, "Sign out"))) return;
    await sync();
    await change(`${PLAYER}/devices/${id}`, { method: "DELETE" });
    become(null);
    await wipeDevice();
    signedOut();
  }

  await show();
  const add = () => offerLink().then(show);
  return [list, requestButton({ class: "button primary" }, add, icon("phone"), "Add a device")];
}

/** @param {DeviceRow} device */
function isThis({ id }) {
  return id === me()?.device;
}

/** @param {DeviceRow} device */
function lastSeen(device) {
  if (isThis(device)) return "This device";
  const ago = serverTime() - device.seen;
  return ago < RECENT_SECONDS ? "Used lately" : `Last used ${span(ago)} ago`;
}
