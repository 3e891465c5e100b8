/** What the server sends about a road race. */

/**
 * @typedef {{number: number, seat: number, kind: string, quality: string, energy: number,
 *   where: "front" | "back" | "road" | "home", row: number, lane: number, boxes: number,
 *   wheel: number | null, slipstream: boolean, fallen: number, punctured: number, place: number,
 *   feed: number}} Rider
 */

/**
 * @typedef {{turn: number, phase: string, peloton: number | null, mover: number | null,
 *   waiting: number[], pursuits: number[], weather: Record<number, string | null>,
 *   riders: Rider[]}} Scene
 */

/**
 * @typedef {{action: {squares: number, lane: number}, row: number, path: number[], paid: number,
 *   parts: [string, number][], energy: Span, wheel: number | null, notes: string[],
 *   risks: {name: string, text: string, chance: number}[]}} Move
 */

/** @typedef {{rider: number, free: [string, number][], moves: Move[]}} Mover */
/** @typedef {[number, number]} Span The least and the most. */
/** @typedef {{energy: Span | null, dropped: Span}} Outlook */
/** @typedef {{rider: number, outlooks: Outlook[][]}} Fares By back or front, then by pursuit. */
/** @typedef {{do: "orders", front: string[], pursue: boolean}} Orders */

/**
 * @typedef {{kind: string, feed: number[][], meals: {rider: string, energy: number}[],
 *   movers: Mover[], may_attack: boolean, moment: number[], no_pursuit: string | null,
 *   rival_pursuits: number, fares: Fares[]}} Prompt
 */

/**
 * What a team has chosen so far this turn. It outlasts the controls that show it.
 * @typedef {object} Choices
 * @property {Record<string, number>} places By kind of rider: 0 for the back, 1 for the front.
 * @property {boolean} pursue
 * @property {number | null} attacker The rider whose attack is being laid out.
 * @property {Record<number, Move["action"]>} rides By rider.
 */

/** @typedef {{id: string, name: string, about: string, tiles: number, squares: number, energy: number, thumbnail: string}} Course */

/**
 * @typedef {{most_seats: number, fewest_seats: number, sprites: string, courses: Course[], poster: string,
 *   line_ups: Record<string, string[]>, weather_tokens: number,
 *   bots: {id: string, about: string}[]}} Offer
 */

export const KINDS = ["rouleur", "leader", "climber"];

/** @param {string} word */
export function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** @param {Rider} rider */
export function inPeloton({ where }) {
  return where === "front" || where === "back";
}
