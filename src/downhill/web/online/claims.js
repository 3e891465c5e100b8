/** Getting a seat's secret onto this device, in ways that a lost answer or a reload can't undo. */

import { api } from "../api/api.js";
import { outcomeUnknown } from "../api/changes.js";
import { ApiError, newRequestKey } from "../api/request.js";
import { ensurePlayer } from "../player/player.js";
import { myRaces, noteRace, raceWith, rememberRace, secretsFor } from "../storage/storage.js";

/** @typedef {{name: string, pick: any} | {character: string}} Sitter A newcomer, or a prepared character's player. */
/** @typedef {{key: string, player?: Sitter, offered?: string[]}} Claim */

const MOST_RACES_TRIED = 50;

/**
 * Asks for a seat. Returns the reason, if it is refused.
 * @param {string} id
 * @param {Sitter} player
 */
export function takeSeat(id, player) {
  // An earlier try may have got the seat already.
  if (!raceWith(id)?.claim) rememberRace(id, { claim: { key: newRequestKey(), player } });
  return completeClaim(id);
}

/**
 * Stores the secrets that a private link carries, for `completeClaim` to swap for new ones.
 * @param {string} id
 * @param {URLSearchParams} query
 */
export function acceptLink(id, query) {
  const offered = [query.get("seat"), query.get("host")].join().match(/[\w-]+/g) ?? [];
  if (raceWith(id)?.claim?.offered?.join() === offered.join()) return;
  rememberRace(id, { claim: { key: newRequestKey(), offered } });
}

/**
 * Sends the stored claim, if any. It stays stored until its outcome is known.
 * @param {string} id
 * @returns {Promise<string | undefined>} What to tell the visitor.
 */
export async function completeClaim(id) {
  const claim = raceWith(id)?.claim;
  if (!claim) return;
  try {
    const { host_secret, seat_secrets } = await send(id, claim);
    const race = raceWith(id);
    const kept = (race?.secrets ?? []).filter((old) => !claim.offered?.includes(old));
    const secrets = [...new Set([...seat_secrets.filter((each) => each !== null), ...kept])];
    rememberRace(id, { secrets, host: host_secret ?? race?.host, claim: undefined });
    if (claim.offered) return "Your seat is on this device now.";
  } catch (error) {
    if (outcomeUnknown(error) || !(error instanceof ApiError) || error.status === 429) throw error;
    noteRace(id, { claim: undefined });
    const used = "That private link has been used. Make a new one on the device that has the seat.";
    return claim.offered && error.status === 403 ? used : error.message;
  }
}

/**
 * @param {string} id
 * @param {Claim} claim
 */
async function send(id, { key, player, offered = [] }) {
  if (!player) return api.swapSecrets(id, offered, key);
  await ensurePlayer("name" in player ? player.name : undefined);
  const asked =
    "character" in player ? api.claim(id, player.character, key) : api.sit(id, player, key);
  return { host_secret: null, seat_secrets: [(await asked).secret] };
}

/**
 * Looks for a table's secrets among this device's other races, since a rematch shares them.
 * @param {string} id
 * @returns Whether it found any.
 */
export async function adoptEarlierSecrets(id) {
  const earlier = myRaces().filter((race) => race.id !== id && secretsFor(race.id).length);
  const tried = earlier.slice(0, MOST_RACES_TRIED);
  if (!tried.length) return false;
  const answers = await api.summaries(tried.map((race) => ({ id, secrets: secretsFor(race.id) })));
  const race = tried.find((_, place) => answers[place].member || answers[place].removed);
  if (race) rememberRace(id, { host: race.host, secrets: race.secrets });
  return race !== undefined;
}
