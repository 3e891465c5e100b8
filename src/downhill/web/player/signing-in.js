/** Becoming a player who exists, by a recovery code or another device's link. */

import { change } from "../api/changes.js";
import { request } from "../api/request.js";
import { myRaces } from "../storage/storage.js";
import { html } from "../ui/dom.js";
import { choose, messageOf, toast } from "../ui/notices.js";
import { counted } from "../ui/numbers.js";
import { become, deviceLabel, me, PLAYER } from "./player.js";
import { sync, trySync, wipeDevice } from "./syncing.js";

/** @import {Holder, Me} from "./messages.js" */

/**
 * Asks whether to sign in as the code's player, and does.
 * @param {string} code
 * @returns Whether this device is now that player.
 */
export async function signIn(code) {
  /** @type {Holder} */
  const holder = await request(`${PLAYER}/holder`, { body: { code } });
  if (holder.is_you) {
    toast(`This device is ${holder.name} already.`);
    return true;
  }
  const old = me();
  const how = await (old ? askWhatBecomesOf(old, holder) : askToBe(holder));
  if (!how) return false;
  if (old) await sync();
  const body = { code, device: deviceLabel(), merge: how === "merge" };
  const player = await change(`${PLAYER}/sign-in`, { body });
  if (how === "switch") await wipeDevice();
  become(player);
  await trySync();
  toast(`Welcome back, ${holder.name}.`);
  return true;
}

/** @param {Holder} holder */
function askToBe({ name }) {
  const text = `Go on only if you are ${name}. What you race and build here will be theirs.`;
  return choose(`Sign in as ${name}?`, text, { yes: "Sign in" });
}

/** @param {Me} old @param {Holder} holder */
function askWhatBecomesOf(old, { name }) {
  const races = counted(myRaces().filter(({ mine }) => mine).length, "race");
  const lost = old.has_recovery_code ? "" : ", who has no recovery code to come back with";
  const text = `This device is ${old.name}, with ${races}.

If both are you, merge them: ${name} gets all of it for good. If not, switch, which signs out ${old.name}${lost}.`;
  return choose(`Sign in as ${name}?`, text, { switch: "Switch", merge: "Merge" });
}

/** Returns a form that takes either kind of code. @param {() => void} signedIn */
export function codeForm(signedIn) {
  const box = html("input", {
    type: "text",
    class: "code",
    required: true,
    maxlength: 80,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    placeholder: "XXXX-XXXX-XXXX-XXXX-XXXX",
    "aria-label": "Your code",
  });
  const fault = html("p", { class: "wrong", role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    fault.textContent = "";
    try {
      if (await signIn(box.value)) signedIn();
    } catch (error) {
      fault.textContent = messageOf(error);
    }
  }
  const go = html("button", { class: "button primary" }, "Sign in");
  return html("form", { class: "code-form", onsubmit }, box, go, fault);
}
