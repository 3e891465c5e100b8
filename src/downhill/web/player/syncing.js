/** When this device and its player's things on the server are brought into step. */

import { ApiError } from "../api/request.js";
import { forgetKeys, keep, keptKeys, recall, settings } from "../storage/storage.js";
import { toast } from "../ui/notices.js";
import { emptyOutbox, syncBelongings, watchBelongings } from "./belongings.js";
import { ensurePlayer, me } from "./player.js";
import { disownRaces, syncRaces, unadopted } from "./races.js";

/** Stored in place of a player's id, so that no new one is made until the next race. */
const NOBODY = "nobody";
const AFTER_A_CHANGE_MS = 1500;
/** What suits a device, whoever uses it. */
const DEVICES_OWN = ["speed", "sound", "paper"];

let underWay = Promise.resolve();
let lastRefusal = "";

/** Resolves once all is in step, and rejects if it can't be. */
export function sync() {
  underWay = underWay.catch(() => {}).then(syncNow);
  return underWay;
}

/** As `sync`, for when the next try will do. */
export function trySync() {
  return sync().catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 429 && error.message !== lastRefusal) toast(error.message);
    lastRefusal = error.message;
  });
}

async function syncNow() {
  // Whoever raced here before there were players needn't race again to have one.
  if (!recall("player", "") && unadopted().length) await ensurePlayer();
  const player = me();
  if (!player) return noteSignedOut();
  if (recall("player", "") !== player.id) {
    emptyOutbox();
    disownRaces();
    keep("player", player.id);
  }
  await Promise.all([syncRaces(), syncBelongings()]);
}

/** Says so, once, if this device had a player and has lost it. */
function noteSignedOut() {
  if ([NOBODY, ""].includes(recall("player", ""))) return;
  keep("player", NOBODY);
  settings.name = "";
  disownRaces();
  toast("This device has been signed out. To be yourself again, choose Sign in.");
}

export function startSyncing() {
  let timer = 0;
  watchBelongings(() => {
    clearTimeout(timer);
    timer = setTimeout(trySync, AFTER_A_CHANGE_MS);
  });
  document.addEventListener("visibilitychange", trySync);
}

/** Clears all that the last player left here, for whoever uses the device next. */
export async function wipeDevice() {
  await underWay.catch(() => {});
  forgetKeys(keptKeys().filter((key) => !DEVICES_OWN.includes(key)));
}
