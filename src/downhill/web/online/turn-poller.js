/** Polls for turns and rematches in this device's races, whichever screen is up. */

import { api } from "../api/api.js";
import { ApiError } from "../api/request.js";
import { trySync } from "../player/syncing.js";
import { inheritRace, myRaces, noteRace, raceWith, secretsFor } from "../storage/storage.js";
import { keepTurns, markTurn } from "./attention.js";

/** @import {Race} from "../storage/storage.js" */

const POLL_EVERY_MS = 15_000;
const POLLS_A_SYNC = 4;
const MOST_AT_ONCE = 50;

/** Dispatches `change` when there is news of a race. */
export const turnPoller = new EventTarget();

/** The race on screen, which has a socket to tell it. @type {string | null} */
let onScreen = null;

/** Polls at once. @param {string | null} id The race that is now on screen, if any. */
export function pollRaces(id) {
  onScreen = id;
  return poll(id === null ? myRaces() : myRaces().filter(isLive));
}

/** Whether news may come: a turn, or once it is over, a rematch. @param {Race} race */
function isLive({ id, online, phase, mine }) {
  const member = mine || secretsFor(id).length;
  return Boolean(online && member && phase !== "missing" && phase !== "damaged");
}

/** @param {Race[]} races */
async function poll(races) {
  const asked = races
    .filter(({ id }) => id !== onScreen)
    .toSorted((a, b) => Number(a.phase === "over") - Number(b.phase === "over"))
    .slice(0, MOST_AT_ONCE);
  if (!asked.length) return;
  try {
    const summaries = await api.summaries(asked.map(({ id }) => ({ id, secrets: secretsFor(id) })));
    for (const { id, phase, names, member, your_turn, rematch, ...news } of summaries) {
      const race = raceWith(id);
      if (!race || id === onScreen) continue;
      const myTurn = Boolean(race.online && your_turn);
      const { deadline, paused, removed } = news;
      noteRace(id, { phase, myTurn, deadline, paused, removed, ...(names.length && { names }) });
      markTurn(id, race.title ?? "A race", myTurn);
      if (rematch && member && rematch !== race.rematch) inheritRace(id, rematch);
    }
    turnPoller.dispatchEvent(new Event("change"));
  } catch (error) {
    // The next poll will do.
    if (!(error instanceof ApiError)) throw error;
  }
}

export function startPolling() {
  const pollLive = () => poll(myRaces().filter(isLive));
  let polls = 0;
  setInterval(async () => {
    // A competition, or another device, may have seated the player somewhere new.
    const isWatching = onScreen === null && !document.hidden;
    if (isWatching || ++polls % POLLS_A_SYNC === 0) await trySync();
    pollLive();
  }, POLL_EVERY_MS);
  document.addEventListener("visibilitychange", pollLive);
  // Another tab may have removed a race, or heard of it first.
  window.addEventListener("storage", () => {
    keepTurns((id) => id === onScreen || Boolean(raceWith(id)?.myTurn));
    turnPoller.dispatchEvent(new Event("change"));
  });
}
