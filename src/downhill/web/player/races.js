/** Gives this device's secrets to its player, and lists the player's races here. */

import { request } from "../api/request.js";
import { myRaces, noteRace, putRaces, secretsFor } from "../storage/storage.js";
import { PLAYER } from "./player.js";

/** @import {OwnTable} from "./messages.js" */

const MOST_AT_ONCE = 100;
const MOST_SECRETS = 16;
const TIMEOUT_MS = 30_000;

/** Returns the races whose secrets the player hasn't been given, with those secrets. */
export function unadopted() {
  return myRaces()
    .map(({ id, adopted = 0 }) => ({ id, secrets: secretsFor(id).slice(0, MOST_SECRETS), adopted }))
    .filter(({ secrets, adopted }) => secrets.length > adopted)
    .map(({ id, secrets }) => ({ id, secrets }));
}

export async function syncRaces() {
  const tables = unadopted().slice(0, MOST_AT_ONCE);
  /** @type {OwnTable[]} */
  const own = await request(`${PLAYER}/tables`, { body: { tables }, timeout: TIMEOUT_MS });
  for (const { id, secrets } of tables) noteRace(id, { adopted: secrets.length });
  const known = new Map(myRaces().map((race) => [race.id, race]));
  for (const { id, active, title, game, ...facts } of own) {
    const race = { seen: active * 1000, ...known.get(id) };
    if (title && (facts.drawn || !race.title)) race.title = title;
    known.set(id, { ...race, ...facts, id, mine: true, game: game ?? race.game });
  }
  // A competition closes a table whose result was typed in, which is no loss to tell of.
  const kept = [...known.values()].filter(({ drawn, phase }) => !drawn || phase !== "missing");
  putRaces(kept.sort((a, b) => b.seen - a.seen));
  if (tables.length === MOST_AT_ONCE) await syncRaces();
}

/** Forgets what was known of a player who is no longer this device's. Secrets may still work. */
export function disownRaces() {
  const own = myRaces().filter(({ id, mine }) => !mine || secretsFor(id).length);
  putRaces(own.map((race) => ({ ...race, mine: false, hosting: false, adopted: 0, finish: null })));
}
