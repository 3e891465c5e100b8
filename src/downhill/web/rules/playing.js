/** Taking house rules to a track: the choice of one, and a race on it. */

import { askToRace } from "../builder/racing.js";
import { GAMES } from "../games.js";
import { newestEdition } from "../home/editions.js";
import { rulesOptions } from "../home/rules-picker.js";
import { seatEditor } from "../home/seats.js";
import { YOU } from "../player/player.js";
import { designsOf } from "../storage/designs.js";
import { keep, recall } from "../storage/storage.js";
import { term } from "../ui/widgets.js";

/** @import {Player, RulesFile} from "../api/messages.js" */
/** @import {RulesForm} from "./messages.js" */
/** @typedef {ReturnType<typeof trackChoice>} TrackChoice */
/** @typedef {Player & {pick: string | null}} Seat */

/** Returns the choice among the built-in tracks and the player's own, which is remembered. @param {string} game @param {RulesForm} form */
export function trackChoice(game, { tracks, track_word }) {
  const own = designsOf(game).filter(({ problems }) => !problems);
  /** @type {[string, string][]} */
  const menu = [...tracks, ...own].map(({ id, name }) => [id, name]);
  const last = recall(`rules-track.${game}`, "");
  let chosen = menu.some(([id]) => id === last) ? last : tracks[0].id;
  const label = track_word[0].toUpperCase() + track_word.slice(1);
  return {
    /** @param {() => void} [changed] */
    menu: (changed) =>
      term(label, menu, chosen, (id) => {
        chosen = id;
        keep(`rules-track.${game}`, id);
        changed?.();
      }),
    options() {
      const design = own.find(({ id }) => id === chosen);
      return design ? { track_file: design.text } : { track: chosen };
    },
  };
}

/** @param {string} game @param {RulesFile} file @param {TrackChoice} track */
export function tableOptions(game, file, track) {
  const edition = newestEdition(game) > 1 && { edition: file.edition };
  return { ...track.options(), ...edition, ...rulesOptions(file) };
}

/** @param {string} game @param {RulesFile} file @param {TrackChoice} track @param {Record<string, string>} picks The names of all that a seat may play as. */
export function askToRaceWith(game, file, track, picks) {
  const { bots = [], most_seats = 1 } = GAMES.get(game) ?? {};
  /** @param {number} place @returns {Seat} */
  const seatAt = (place) =>
    place
      ? { name: `Rival ${place}`, bot: "pro", pick: null }
      : { name: YOU, bot: null, pick: null };
  const seats = recall(`rules-seats.${game}`, [0, 1, 2].map(seatAt));
  for (const seat of seats) if (!Object.hasOwn(picks, seat.pick ?? "")) seat.pick = null;
  const onChange = () => keep(`rules-seats.${game}`, seats);
  /** @type {[string | null, string][]} */
  const menu = [[null, "Any"], ...Object.entries(picks)];
  /** @param {Seat} seat */
  const extras = (seat) =>
    menu.length > 1 &&
    term("Plays as", menu, seat.pick, (pick) => {
      seat.pick = pick;
      onChange();
    });
  const newSeat = () => seatAt(seats.length);
  const parts = {
    seats,
    seatEditor: () => seatEditor({ seats, most: most_seats, bots, newSeat, extras, onChange }),
  };
  const options = () => tableOptions(game, file, track);
  askToRace(game, `Race with ${file.name}`, parts, options, track.menu());
}
