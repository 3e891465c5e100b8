/** Who is here, who is away and who is being waited for, in words and marks. */

import { api } from "../api/api.js";
import { mayUnrank } from "../coach/ranking.js";
import { requestButton } from "../ui/widgets.js";

/** @import {SeatInfo, TableInfo} from "../api/messages.js" */

const AND = new Intl.ListFormat("en-GB");
export const REMOVED = "The host has removed you from this race. You can still watch.";
const STAND_INS = {
  left: "Left: a bot has the seat",
  clock: "Out of time: a bot has the seat",
  offline: "Offline: a bot has the seat",
};

/** @param {string[]} names */
export function listOf(names) {
  return AND.format(names);
}

/** @param {SeatInfo} seat */
export function presenceOf({ bot, away, gone, online, unclaimed }) {
  if (unclaimed) return "Unclaimed";
  if (bot) return `Bot: ${bot.replace(/^level-/, "level ")}`;
  if (gone) return "Left for good: a bot has the seat";
  if (away) return STAND_INS[away];
  return online ? "Here" : "Offline";
}

/**
 * Returns the button that gives an absent person's seat to a bot, or null if it doesn't apply.
 * @param {TableInfo} table
 * @param {number} place
 */
export function standInButton({ id, phase, seats, you, competition }, place) {
  const seat = seats[place];
  if (!seat || seat.bot || seat.unclaimed || seat.online || seat.away || phase === "over")
    return null;
  // In a competition, a rival mustn't be able to make a no-show of anyone.
  if (you.seats.includes(place) || !(you.host || (you.seats.length && !competition))) return null;
  return requestButton(
    { class: "button small", "aria-label": `Let a bot play for ${seat.name}` },
    async () =>
      (await mayUnrank(id, "A bot's help", "Let a bot play")) &&
      api.changeSeat(id, place, { away: true }),
    "Let a bot play",
  );
}
