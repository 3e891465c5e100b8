/** Downhill's part of the career: its rivals' faces, its mountains, and starting a stage. */

import { api } from "../../api/api.js";
import { useSprites } from "../../games.js";
import { startRace } from "../../home/races.js";
import { listOf } from "../../online/presence.js";
import { ensurePlayer } from "../../player/player.js";
import { keep, recall } from "../../storage/storage.js";
import { parseSvg } from "../../ui/dom.js";
import { term } from "../../ui/widgets.js";
import { faceOf } from "./levels/faces.js";
import { levelOf } from "./levels/form.js";
import { freeAthlete, rivalOf, rivalSeats } from "./levels/seating.js";

/** @import {CareerStage} from "../../record/messages.js" */
/** @import {Lobby} from "./types.js" */

const ATHLETE = "career-athlete";

/** @param {CareerStage} stage */
export function startStage(stage) {
  return startRace(setupOf(stage));
}

/** @returns {Promise<import("../../record/career-parts.js").CareerArt>} */
export async function loadArt() {
  /** @type {Lobby} */
  const lobby = await api.lobby("downhill");
  useSprites(lobby.sprites);
  /** @type {[string, string][]} */
  const athletes = Object.entries(lobby.athletes).map(([id, { name }]) => [id, name]);
  return {
    face: faceOf,
    picture({ options }) {
      const track = lobby.tracks.find(({ id }) => id === options.track);
      return track ? parseSvg(track.thumbnail) : null;
    },
    field({ bots }) {
      const names = bots.toReversed().map((bot) => rivalOf(lobby, bot)?.name ?? bot);
      return `${names.length > 1 ? "Against" : "A duel with"} ${listOf(names)}`;
    },
    picker: () => term("Ride as", athletes, myAthlete(lobby), (id) => keep(ATHLETE, id)),
  };
}

/** @param {Lobby} lobby */
function myAthlete(lobby) {
  const kept = recall(ATHLETE, "");
  return Object.hasOwn(lobby.athletes, kept) ? kept : freeAthlete(lobby, []);
}

/** @param {CareerStage} stage @returns {Promise<import("../../api/messages.js").NewTable>} */
async function setupOf({ bots, options }) {
  const [lobby, { name }] = await Promise.all([api.lobby("downhill"), ensurePlayer()]);
  const person = { name, bot: null, athlete: myAthlete(lobby) };
  const seats = [person, ...rivalSeats(lobby, bots.map(levelOf), person)];
  const players = seats.map(({ athlete, ...seat }) => ({ ...seat, pick: athlete }));
  return { game: "downhill", players, options };
}
