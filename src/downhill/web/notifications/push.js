/** This device's push subscription, which the browser and the server must agree on. */

import { change } from "../api/changes.js";
import { request } from "../api/request.js";
import { ensurePlayer, me, playerNews } from "../player/player.js";
import { keep, recall } from "../storage/storage.js";
import { canPush, isAllowed } from "./support.js";

/** @import {PushStatus} from "./messages.js" */

const PUSH = "/_api/push";
const PATIENCE_MS = 20_000;
const NO_SERVICE = "This browser's push service is off or out of reach, as in a private window.";

/** Dispatches `change` when pushes turn out to have stopped, or have been mended. */
export const pushNews = new EventTarget();

/** The last of the changes, which are made one at a time. @type {Promise<unknown>} */
let latest = Promise.resolve();
let broken = false;

/** Whether this device's player has asked for pushes here, and they can still arrive. */
export function pushIsOn() {
  return isWanted() && !broken;
}

/** Subscribes, once the visitor has allowed notifications. Throws an error that says why not. */
export function startPush() {
  return inTurn(async () => {
    const { device } = await ensurePlayer();
    await subscribe();
    keep("push", device);
    broken = false;
  });
}

export function stopPush() {
  return inTurn(async () => {
    if (!recall("push", "")) return;
    keep("push", "");
    await Promise.all([leaveService(), me() && change(PUSH, { method: "DELETE" })]);
  });
}

/** Returns once the push service has taken a test, or throws an error that says why it hasn't. */
export function testPush() {
  return inTurn(async () => {
    await subscribe();
    await request(`${PUSH}/test`, { method: "POST" });
  });
}

/** Returns the service worker's registration, if pushes have ever been turned on here. */
export async function findWorker() {
  return canPush() ? navigator.serviceWorker.getRegistration() : undefined;
}

/** What is stored is the device's id, so that whoever signs in next hasn't asked for anything. */
function isWanted() {
  return isAllowed() && recall("push", "") === me()?.device;
}

/** @param {() => Promise<void>} work */
function inTurn(work) {
  const done = latest.then(work);
  latest = done.catch(() => {});
  return done;
}

/** Makes the browser and the server hold one subscription. If they do, it changes nothing. */
async function subscribe() {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await fromBrowser(navigator.serviceWorker.ready);
  /** @type {PushStatus} */
  const { key, endpoint } = await request(PUSH, { timeout: PATIENCE_MS });
  const options = { userVisibleOnly: true, applicationServerKey: key };
  if ((await pushManager.permissionState(options)) !== "granted") throw new Error(NO_SERVICE);
  const held = await pushManager.getSubscription();
  if (held?.endpoint === endpoint) return;
  // It has expired, or was made for another player or another server's key.
  await held?.unsubscribe();
  const made = await fromBrowser(pushManager.subscribe(options));
  await change(PUSH, { method: "PUT", body: { endpoint: made.endpoint, ...made.toJSON().keys } });
}

async function leaveService() {
  const subscription = await (await findWorker())?.pushManager.getSubscription();
  await subscription?.unsubscribe();
}

/**
 * Returns the browser's answer. Without a push service, some fail obscurely and some never answer.
 * @template Answer
 * @param {Promise<Answer>} asked
 * @returns {Promise<Answer>}
 */
function fromBrowser(asked) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(NO_SERVICE));
    const timer = setTimeout(fail, PATIENCE_MS);
    asked.then(resolve, fail).finally(() => clearTimeout(timer));
  });
}

/** Renews a subscription that has lapsed, and ends one whose player or permission has gone. */
async function followPlayer() {
  if (!recall("push", "")) return;
  try {
    await (isWanted() ? inTurn(subscribe) : stopPush());
    broken = false;
  } catch {
    // The switch shows it, and the next visit tries again.
    broken = true;
  }
  pushNews.dispatchEvent(new Event("change"));
}

playerNews.addEventListener("change", followPlayer);
