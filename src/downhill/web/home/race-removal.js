/** Taking a race off this device's list, without leaving the others waiting. */

import { api } from "../api/api.js";
import { ApiError } from "../api/request.js";
import { markTurn } from "../online/attention.js";
import { turnPoller } from "../online/turn-poller.js";
import { forgetRace, noteRace, raceWith, secretsFor } from "../storage/storage.js";
import { choose, showError } from "../ui/notices.js";

/** @import {TableInfo} from "../api/messages.js" */
/** @import {Race} from "../storage/storage.js" */

/** Asks what removing the race should mean, and does it. @param {Race} race */
export async function removeRace({ id, title = "A race", phase, host, hosting: hosts }) {
  try {
    const table = await api.table(id).catch(ifGone);
    // A damaged table can't say who its host is, but its host can delete it.
    const hosting = table ? table.you.host : phase === "damaged" && Boolean(host || hosts);
    const choice = table || hosting ? await ask(title, table, hosting) : "forget";
    if (!choice) return;
    if (choice === "delete") await api.remove(id).catch(ifGone);
    else if (table && choice === "hide") await stepAway(table);
    else if (table) await giveUpSeats(table, secretsFor(id));
    if (choice === "hide") noteRace(id, { hidden: true, myTurn: false });
    else forgetRace(id);
  } catch (error) {
    return showError("The race wasn't removed", error);
  }
  markTurn(id, title, false);
  turnPoller.dispatchEvent(new Event("change"));
}

/** @param {unknown} error */
function ifGone(error) {
  if (error instanceof ApiError && [403, 404, 422].includes(error.status)) return null;
  throw error;
}

/**
 * @param {string} title
 * @param {TableInfo | null} table
 * @param {boolean} hosting
 */
function ask(title, table, hosting) {
  const question = `Remove ${title}?`;
  const seated = table !== null && table.phase !== "over" && table.you.seats.length > 0;
  if (!hosting) {
    const seat = seated ? ", and you give up your seat for good" : "";
    return choose(question, `It leaves this device's list${seat}.`, { forget: "Remove" });
  }
  if (!table || table.local)
    return choose(question, "The race and its replay will be gone for good.", { delete: "Remove" });
  const seat = table.phase === "lobby" ? ", and frees your seat" : ", with a bot in your seat";
  const hidden = `Hiding it keeps it for the others${seated ? seat : ""}. Its link brings it back.`;
  const deleted = "Deleting it takes the race and its replay away for everyone.";
  return choose(question, `${hidden} ${deleted}`, { delete: "Delete for all", hide: "Hide" });
}

/** @param {TableInfo} table */
async function stepAway({ id, phase, you }) {
  for (const seat of you.seats) {
    if (phase === "lobby") await api.stand(id, seat);
    else if (phase === "playing") await api.changeSeat(id, seat, { away: true });
  }
}

/**
 * @param {TableInfo} table
 * @param {string[]} secrets
 */
async function giveUpSeats({ id, you, rematch }, secrets) {
  // A rematch that this device hasn't heard of holds a seat for the same secrets.
  const next = rematch && !raceWith(rematch) && (await api.table(rematch, secrets).catch(ifGone));
  if (next) await giveUpSeats(next, secrets);
  for (const seat of you.seats) await api.giveUp(id, seat, secrets);
}
