/** What has been chosen on the front page. It is remembered, so the next race is one click away. */

import { chosenEdition, keepEdition, newestEdition, olderEdition } from "../../home/editions.js";
import { rulesOptions } from "../../home/rules-picker.js";
import { nameOf } from "../../home/seats.js";
import { listOf } from "../../online/presence.js";
import { me, YOU } from "../../player/player.js";
import { currentDesign, designWith } from "../../storage/designs.js";
import { keep, recall, settings } from "../../storage/storage.js";
import { levelOf, myRung } from "./levels/form.js";
import { fieldUnder } from "./levels/ladder.js";
import { freeAthlete, reseat, rivalOf, rivalSeat, rivalSeats } from "./levels/seating.js";

/** @import {Options} from "./messages.js" */
/** @import {Lobby} from "./types.js" */
/** @import {Player, RulesFile, NewTable} from "../../api/messages.js" */
/** @typedef {Player & {athlete: import("./builds/picks.js").Pick}} Seat */
/** @typedef {{kind: "par" | "best"} | {kind: "run", name: string, table?: string, text?: string}} Ghost */
/**
 * @typedef {object} Choices
 * @property {number} edition
 * @property {string} mode
 * @property {number} runs Of heats.
 * @property {Ghost} ghost
 * @property {string} trial Time Attack's track, which may also be "daily".
 * @property {Seat[]} solo Time Attack's one seat.
 * @property {string} track A track's id, "random", or "file".
 * @property {import("../../storage/designs.js").Design | null} file
 * @property {string} [final] The id of a design that ends the World Cup.
 * @property {Seat[]} seats
 * @property {string} matched The bots that the ladder last seated. While they sit there, it may change them.
 * @property {boolean} rideOut
 * @property {RulesFile | null} [rules] Without one, the standard rules.
 * @property {boolean} [hints] For several people. One alone always has them.
 * @property {boolean} [takeBacks] Whether steps may be undone where the rules make them final.
 */

const NAMES = [YOU, "Ana", "Ben", "Cleo", "Dev"];
const FIRST_TRACK = "alpine-sprint";
/** The field that everyone began with before there were levels. */
const UNTOUCHED = ",rookie,rookie,rookie";

/** @type {NewTable} */
export const TUTORIAL = {
  game: "downhill",
  players: [
    { name: NAMES[0], bot: null },
    { name: "Gwen", bot: "guide" },
  ],
  options: { tutorial: true },
};

/** @param {Lobby} lobby @returns {Promise<Choices>} */
export async function recallChoices(lobby) {
  const seats = ladderSeats({ seats: [] }, lobby);
  const edition = chosenEdition("downhill");
  /** @type {Choices} */
  const usual = {
    ...{ mode: "race", track: FIRST_TRACK, file: null, seats, rideOut: false, runs: lobby.runs[0] },
    ...{
      trial: setTrackOf(edition, lobby).id,
      ghost: { kind: "par" },
      solo: [nextSeat([], lobby)],
    },
    edition,
    matched: botsIn(seats),
  };
  const stored = recall("choices", {});
  const kept = { ...usual, ...("seats" in stored && { matched: UNTOUCHED }), ...stored, edition };
  // Everyone was once called Rider until they chose.
  for (const seat of [kept.seats[0], kept.solo[0]]) if (seat?.name === "Rider") seat.name = YOU;
  // A run that was chosen before there were editions was ridden under the first.
  if (!("edition" in stored) && kept.ghost.kind === "run") {
    if (kept.mode === "time-attack") kept.edition = 1;
    else kept.ghost = usual.ghost;
  }
  kept.file = await currentDesign("downhill", kept.file);
  for (const key of /** @type {const} */ (["track", "trial"])) {
    if (kept[key] === "file" && !kept.file) kept[key] = usual[key];
  }
  if (!stillOffered(kept, lobby)) return usual;
  // House rules may bring athletes of their own, which arrive later.
  if (!kept.rules) for (const own of [kept.seats, kept.solo]) reseat(lobby, own);
  if (followsLadder(kept) && kept.matched !== usual.matched) followLadder(kept, lobby);
  return kept;
}

/** @param {Seat[]} seats */
function botsIn(seats) {
  return seats.map(({ bot }) => bot).join();
}

/** Returns whether the player has left the choice of rivals to their results. @param {Choices} choices */
export function followsLadder({ seats, matched }) {
  return botsIn(seats) === matched;
}

/** Seat the rivals that the player's results call for. @param {Choices} choices @param {Lobby} lobby */
export function followLadder(choices, lobby) {
  choices.seats = ladderSeats(choices, lobby);
  choices.matched = botsIn(choices.seats);
}

/** Returns the player, and the rivals that their results call for. @param {{seats: Seat[]}} choices @param {Lobby} lobby @returns {Seat[]} */
export function ladderSeats(choices, lobby) {
  const person = personOf(choices, lobby);
  return [person, ...rivalSeats(lobby, fieldUnder(myRung().top), person)];
}

/** Returns the first person's seat, or a new one. @param {{seats: Seat[]}} choices @param {Lobby} lobby */
export function personOf({ seats }, lobby) {
  return seats.find(({ bot }) => !bot) ?? nextSeat([], lobby);
}

/** Returns an edition's set track for Time Attack. @param {number} edition @param {Lobby} lobby */
export function setTrackOf(edition, { trials }) {
  const [newest, , ...older] = trials;
  return [newest, ...older][newestEdition("downhill") - edition];
}

/** @param {Choices} choices */
export function seatsOf({ mode, solo, seats }) {
  return mode === "time-attack" ? solo : seats;
}

/** The chosen track's id, as the server knows it. @param {Choices} choices @param {Lobby} lobby */
function trackOf({ mode, trial, track }, lobby) {
  if (mode !== "time-attack") return track;
  return trial === "daily" ? lobby.trials[1].id : trial;
}

/** @param {Choices} choices */
export function keepChoices(choices) {
  keep("choices", choices);
  const [first] = seatsOf(choices);
  // A player who has no name of their own yet takes this one.
  if (!me()?.has_own_name && first && !first.bot && first.name !== YOU)
    settings.name = first.name.trim();
  keepEdition("downhill", choices.edition);
}

/** Returns whether the rules make each step of this race final. @param {Choices} choices @param {Lobby} lobby */
export function stepsAreFinal(choices, lobby) {
  const people = seatsOf(choices).filter(({ bot }) => !bot).length;
  const atStake = people > (choices.mode === "time-attack" ? 0 : 1);
  return atStake && lobby.by_edition[choices.edition].steps_are_final;
}

/** @param {Choices} choices @param {Lobby} lobby */
function allowsTakeBacks(choices, lobby) {
  return Boolean(choices.takeBacks) && stepsAreFinal(choices, lobby);
}

/**
 * Returns a person for the first seat, and after that the absent rival nearest the player's level.
 * @param {Seat[]} seats
 * @param {Lobby} lobby
 * @returns {Seat}
 */
export function nextSeat(seats, lobby) {
  if (!seats.length) return { name: NAMES[0], bot: null, athlete: freeAthlete(lobby, []) };
  const { top } = myRung();
  const [rival] = lobby.levels
    .filter(({ bot }) => !seats.some((seat) => seat.bot === bot))
    .sort((a, b) => Math.abs(a.level - top) - Math.abs(b.level - top));
  return rivalSeat(lobby, rival, seats);
}

/** Returns a name for a rider who is no level's rival. @param {{name: string}[]} others */
export function freeName(others) {
  return NAMES.slice(1).find((name) => !others.some((seat) => seat.name === name)) ?? "";
}

/**
 * Give a seat to a person or a bot. A rival brings their name and athlete, and takes the name away.
 * @param {Seat} seat
 * @param {string | null} bot
 * @param {Seat[]} seats
 * @param {Lobby} lobby
 */
export function seatPlayer(seat, bot, seats, lobby) {
  const others = seats.filter((other) => other !== seat);
  const [leaving, coming] = [rivalOf(lobby, seat.bot), rivalOf(lobby, bot)];
  if (coming) {
    const { name, athlete } = rivalSeat(lobby, coming, others);
    seat.name = name;
    if (typeof seat.athlete === "string" && athlete === coming.athlete) seat.athlete = athlete;
  } else if (leaving && seat.name.replace(/ \d+$/, "") === leaving.name) {
    seat.name = seat === seats[0] ? NAMES[0] : freeName(others);
  }
  seat.bot = bot;
}

/**
 * @param {Choices} choices
 * @param {Lobby} lobby
 * @returns {NewTable}
 */
export function setupOf(choices, lobby) {
  const { hints = false } = choices;
  return {
    game: "downhill",
    settings: { hints, take_backs: allowsTakeBacks(choices, lobby) },
    players: seatsOf(choices).map((seat, place) => ({
      name: nameOf(seat, place),
      bot: seat.bot,
      pick: seat.athlete,
    })),
    options: optionsOf(choices, lobby),
  };
}

/** @param {Choices} choices @param {Lobby} lobby @returns {Options} */
export function optionsOf(choices, lobby) {
  const { edition, mode, runs, file, rideOut, rules } = choices;
  const track = trackOf(choices, lobby);
  return {
    edition,
    mode,
    runs,
    ...(track === "file" ? { track_file: file?.text } : { track }),
    ...(mode === "world-cup" && { final_file: designWith("downhill", choices.final)?.text }),
    ...rulesOptions(rules),
    ride_out: rideOut,
  };
}

/**
 * @param {Choices} choices
 * @param {Lobby} lobby
 */
export function summary(choices, lobby) {
  const { mode, file, rules } = choices;
  const [seats, track] = [seatsOf(choices), trackOf(choices, lobby)];
  const known = [...lobby.tracks, ...lobby.trials].find(({ id }) => id === track);
  const what = [
    mode !== "race" && lobby.modes.find(({ id }) => id === mode)?.name,
    mode !== "world-cup" && ((track === "file" ? file : known)?.name ?? "A random mountain"),
  ];
  const parts = [
    what.filter(Boolean).join(": "),
    field(seats),
    olderEdition("downhill", choices.edition),
    rules && `house rules: ${rules.name}`,
    mode === "time-attack" && allowsTakeBacks(choices, lobby) && "unranked",
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Seat[]} seats */
function field(seats) {
  const bots = seats.filter(({ bot }) => bot).length;
  const people = seats.length - bots;
  const names = seats.flatMap((seat, place) => (levelOf(seat.bot) ? nameOf(seat, place) : []));
  const count = bots === 1 ? "1 bot" : `${bots} bots`;
  const rivals = names.length === bots ? listOf(names) : count;
  if (people === 0) return `watch ${rivals}`;
  if (people === 1) return bots ? `you against ${rivals}` : "you against the clock";
  return `${people} people on this screen${bots ? `, and ${rivals}` : ""}`;
}

/**
 * Returns whether this server offers every choice, since an older one may have stored them.
 * @param {Choices} choices
 * @param {Lobby} lobby
 */
function stillOffered({ mode, track, trial, seats, solo }, lobby) {
  const tracks = ["random", "file", ...lobby.tracks.map(({ id }) => id)];
  const bots = [null, ...lobby.bots.map(({ id }) => id)];
  return (
    tracks.includes(track) &&
    [...tracks, "daily", ...lobby.trials.map(({ id }) => id)].includes(trial) &&
    lobby.modes.some(({ id }) => id === mode) &&
    [...seats, ...solo].every(({ bot, athlete }) => bots.includes(bot) && athlete)
  );
}
