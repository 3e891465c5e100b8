/** Giving a seat to a level's rival. */

/** @import {LevelCard} from "../messages.js" */
/** @import {Lobby} from "../types.js" */
/** @typedef {{name: string, athlete: unknown}} Taken */

/** Returns the rival whom a bot plays, if it is a level. @param {Lobby} lobby @param {string | null} bot */
export function rivalOf({ levels }, bot) {
  return levels.find((rival) => rival.bot === bot);
}

/** Returns an athlete whom nobody has, the wanted one if possible. @param {Pick<Lobby, "athletes">} lobby @param {Taken[]} others @param {string[]} wanted */
export function freeAthlete(lobby, others, ...wanted) {
  const offered = Object.keys(lobby.athletes);
  const athletes = [...wanted.filter((id) => offered.includes(id)), ...offered];
  return athletes.find((id) => !others.some(({ athlete }) => athlete === id)) ?? athletes[0];
}

/** Give another athlete to each seat whose own isn't in these rules. @param {Pick<Lobby, "athletes">} lobby @param {Taken[]} seats */
export function reseat(lobby, seats) {
  for (const seat of seats) {
    if (typeof seat.athlete === "string" && !Object.hasOwn(lobby.athletes, seat.athlete))
      seat.athlete = freeAthlete(lobby, seats);
  }
}

/** Returns a rival's seat beside these others, numbered if the name is taken. @param {Lobby} lobby @param {LevelCard} rival @param {Taken[]} others */
export function rivalSeat(lobby, rival, others) {
  let { name } = rival;
  for (let count = 2; others.some((seat) => seat.name === name); count++)
    name = `${rival.name} ${count}`;
  return { name, bot: rival.bot, athlete: freeAthlete(lobby, others, rival.athlete) };
}

/** Returns seats for these levels, to follow a person's. @param {Lobby} lobby @param {number[]} levels Weakest first. @param {Taken} person */
export function rivalSeats(lobby, levels, person) {
  /** @type {ReturnType<typeof rivalSeat>[]} */
  const seats = [];
  // The strongest has first call on an athlete.
  for (const level of levels.toReversed())
    seats.unshift(rivalSeat(lobby, lobby.levels[level - 1], [person, ...seats]));
  return seats;
}
