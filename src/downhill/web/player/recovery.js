/** The recovery code: making one, and asking a player who has none to. */

import { request } from "../api/request.js";
import { download } from "../home/races.js";
import { keep, myRaces, recall } from "../storage/storage.js";
import { copy } from "../ui/clipboard.js";
import { actions, closer, openDialog } from "../ui/dialog.js";
import { button, fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirmFirst } from "../ui/notices.js";
import { requestButton } from "../ui/widgets.js";
import { jersey } from "./jersey.js";
import { loadPlayer, me, PLAYER } from "./player.js";

/** "Not now" holds for so many more finished races. */
const RACES_BETWEEN_REMINDERS = 5;

export async function makeRecoveryCode() {
  const warning = "The one that you have will stop working.";
  if (me()?.has_recovery_code && !(await confirmFirst("Make a new code?", warning, "Make one")))
    return;
  /** @type {import("./messages.js").NewCode} */
  const { code } = await request(`${PLAYER}/recovery-code`, { method: "POST" });
  const note = `Downhill at ${location.origin}\nRecovery code for ${me()?.name}: ${code}\nType it under Sign in.\n`;
  const copied = html("span", { "aria-live": "polite" }, "Copy");
  const onCopy = async () => fill(copied, (await copy(code)) ? "Copied" : "Copy it by hand");
  openDialog(
    { class: "notice", "aria-label": "Your recovery code" },
    html("h2", null, "Your recovery code"),
    html("p", null, "Keep it somewhere safe. It is shown only now, and whoever has it is you."),
    html("p", { class: "code" }, code),
    actions(
      button([icon("link"), copied], onCopy),
      button([icon("download"), "Save"], () =>
        download("downhill-recovery-code.txt", new Blob([note])),
      ),
      closer("I've kept it"),
    ),
  );
  await loadPlayer();
}

/** Returns a reminder for the list of races, once a player has something to lose. */
export function recoveryReminder() {
  const player = me();
  const finished = myRaces().filter(({ finish }) => finish).length;
  if (!player || player.has_recovery_code || finished <= recall("reminded", 0)) return null;
  const make = () => makeRecoveryCode().then(() => reminder.remove());
  const later = () => {
    keep("reminded", finished + RACES_BETWEEN_REMINDERS);
    reminder.remove();
  };
  /** @type {HTMLElement} */
  const reminder = html(
    "div",
    { class: "reminder" },
    jersey(player),
    html(
      "p",
      null,
      "You race here as ",
      html("a", { href: "#/me" }, player.name),
      ". If this browser forgets you, a recovery code brings everything back.",
    ),
    html(
      "div",
      { class: "buttons" },
      requestButton(null, make, "Get my code"),
      button("Not now", later, "button quiet"),
    ),
  );
  return reminder;
}
