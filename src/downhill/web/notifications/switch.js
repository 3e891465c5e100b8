/** Turning notifications on and off. */

import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { messageOf } from "../ui/notices.js";
import { oneAtATime } from "../ui/widgets.js";
import { pushIsOn, pushNews, startPush, stopPush, testPush } from "./push.js";
import { canPush, obstacle } from "./support.js";
import { noticesAreOn, wantNotices } from "./tab-notices.js";

const BLOCKED = "This browser blocks notifications from here. Allow them in its site settings.";
const TAB_ONLY = "Only while a tab is open.";

/** Returns the tick box with a line on what it does, or else why this browser can't have one. */
export function notifySwitch() {
  const reason = obstacle();
  if (reason) return html("p", { class: "notify none" }, icon("bell"), reason);
  const box = html("input", { type: "checkbox", checked: noticesAreOn(), onchange: toggle });
  const status = html("span", { role: "status" });
  const next = html("button", { type: "button", class: "link", onclick: oneAtATime(goOn) });

  /** @param {string} [remark] In place of the usual words. */
  function show(remark) {
    const usual = pushIsOn() ? "Even with the tab closed." : TAB_ONLY;
    status.textContent = remark ?? (noticesAreOn() ? usual : "");
    next.textContent = pushIsOn() ? "Send a test" : "Notify with it closed too";
    next.hidden = !noticesAreOn() || !canPush();
  }

  /** @param {Promise<void>} work @param {string} meanwhile @param {string} [after] */
  async function report(work, meanwhile, after) {
    status.textContent = meanwhile;
    const explain = (/** @type {unknown} */ error) =>
      noticesAreOn() && !pushIsOn() ? `${messageOf(error)} ${TAB_ONLY}` : messageOf(error);
    show(await work.then(() => after, explain));
  }

  async function toggle() {
    const blocked = box.checked && (await Notification.requestPermission()) !== "granted";
    if (blocked) box.checked = false;
    wantNotices(box.checked);
    if (blocked) show(BLOCKED);
    else if (!box.checked) await report(stopPush(), "");
    else if (canPush()) await report(startPush(), "Turning on…");
    else show();
  }

  function goOn() {
    return pushIsOn()
      ? report(testPush(), "Sending…", "Sent. It should show in a moment.")
      : report(startPush(), "Turning on…");
  }

  const whole = html(
    "div",
    { class: "notify" },
    html("label", { class: "switch" }, box, icon("bell"), "Notify me on my turn"),
    html("p", null, status, " ", next),
  );
  const follow = () =>
    whole.isConnected ? show() : pushNews.removeEventListener("change", follow);
  pushNews.addEventListener("change", follow);
  show();
  return whole;
}
