/** What has been chosen on the front page. It is remembered, so the next race is one click away. */

import { nameOf } from "../../shell/seats.js";
import { keep, recall } from "../../shell/storage.js";

/** @import {Player, RulesFile, Setup} from "../../shell/types.js" */
/** @typedef {{name: string, ride: string, perks: {name: string, text: string}[]}} Athlete */
/** @typedef {{id: string, name: string, about: string, sectors: number, length: number, corners: number, par: number, thumbnail: string}} Track */
/**
 * @typedef {{most_seats: number, sprites: string, tracks: Track[],
 *   bots: {id: string, about: string}[], athletes: Record<string, Athlete>}} Lobby
 */
/** @typedef {Player & {athlete: string}} Seat */
/**
 * @typedef {object} Choices
 * @property {string} track A track's id, "random", or "file".
 * @property {{name: string, text: string} | null} file
 * @property {Seat[]} seats
 * @property {boolean} rideOut
 * @property {RulesFile | null} [rules] Without one, the standard rules.
 * @property {boolean} [hints] For several people. One alone always has them.
 */

const NAMES = ["Rider", "Ana", "Ben", "Cleo", "Dev"];
const FIRST_TRACK = "alpine-sprint";
const FIRST_FIELD = 4;

/** @type {Setup} */
export const TUTORIAL = {
  game: "downhill",
  players: [{ name: NAMES[0], bot: null }],
  options: { tutorial: true },
};

/** @param {Lobby} lobby */
export function recallChoices(lobby) {
  const kept = recall("choices", /** @type {Choices | null} */ (null));
  if (kept && stillOffered(kept, lobby)) return kept;
  /** @type {Seat[]} */
  const seats = [];
  while (seats.length < FIRST_FIELD) seats.push(nextSeat(seats, lobby));
  return { track: FIRST_TRACK, file: null, seats, rideOut: false };
}

/** @param {Choices} choices */
export function keepChoices(choices) {
  keep("choices", choices);
}

/**
 * A person in the first seat and bots after that, each with a name and an athlete still free.
 * @param {Seat[]} seats
 * @param {Lobby} lobby
 * @returns {Seat}
 */
export function nextSeat(seats, lobby) {
  const athletes = Object.keys(lobby.athletes);
  const names = NAMES.slice(seats.length ? 1 : 0);
  return {
    name: names.find((name) => !seats.some((seat) => seat.name === name)) ?? "",
    bot: seats.length ? lobby.bots[0].id : null,
    athlete: athletes.find((id) => !seats.some((seat) => seat.athlete === id)) ?? athletes[0],
  };
}

/**
 * @param {Choices} choices
 * @returns {Setup}
 */
export function setupOf(choices) {
  const { seats, hints = false } = choices;
  return {
    game: "downhill",
    settings: { hints },
    players: seats.map((seat, place) => ({
      name: nameOf(seat, place),
      bot: seat.bot,
      pick: seat.athlete,
    })),
    options: optionsOf(choices),
  };
}

/** @param {Choices} choices */
export function optionsOf({ track, file, rideOut, rules }) {
  return {
    ...(track === "file" ? { track_file: file?.text } : { track }),
    ...(rules && { rules_file: rules.text, rules_name: `${rules.name}.toml` }),
    ride_out: rideOut,
  };
}

/**
 * @param {Choices} choices
 * @param {Lobby} lobby
 */
export function summary({ track, file, seats, rules }, lobby) {
  const name = track === "file" ? file?.name : lobby.tracks.find(({ id }) => id === track)?.name;
  const bots = seats.filter((seat) => seat.bot).length;
  const house = rules ? ` · house rules: ${rules.name}` : "";
  return `${name ?? "A random mountain"} · ${field(seats.length - bots, bots)}${house}`;
}

/**
 * @param {number} people
 * @param {number} bots
 */
function field(people, bots) {
  const rivals = bots === 1 ? "1 bot" : `${bots} bots`;
  if (people === 0) return `watch ${rivals}`;
  if (people === 1) return bots ? `you against ${rivals}` : "you against the clock";
  return `${people} people on this screen${bots ? `, and ${rivals}` : ""}`;
}

/**
 * Choices can outlive the version of the server that offered them.
 * @param {Choices} choices
 * @param {Lobby} lobby
 */
function stillOffered({ track, seats }, lobby) {
  const tracks = ["random", "file", ...lobby.tracks.map(({ id }) => id)];
  const bots = [null, ...lobby.bots.map(({ id }) => id)];
  return (
    tracks.includes(track) &&
    seats?.every(({ bot, athlete }) => bots.includes(bot) && athlete in lobby.athletes)
  );
}
