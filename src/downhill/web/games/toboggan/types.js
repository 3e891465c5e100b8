/** The shapes of what the Toboggan presenter sends. */

/** @typedef {{index: number, kind: string, lane: number, top: number, front: number}} Box */
/** @typedef {{dexterity: number, skill: number, structure?: number | null}} Driver */

/**
 * @typedef {{seat: number, dexterity: number, skill: number, structure: number, box: number,
 *   speed: number, carried: number, favour: number, status: string, turns: number,
 *   rider_damage: number}} Sled
 */

/**
 * `avalanche` has its front now, and after this turn.
 * @typedef {{turn: number, up: number | null, sleds: Sled[], settings: Record<string, number>,
 *   avalanche: number[] | null}} Scene
 */

/** @typedef {{rolls: number[], chance: number, text: string, tone: string}} Outcome */

/**
 * @typedef {{parts: [string, number][], modifier: number, need: number, passes: number,
 *   boulder: boolean, outcomes: Outcome[]}} Check
 */

/**
 * Each move is its way, the box that it reaches, and any box that it flies over.
 * @typedef {{actions: object[], moves: [string, number, number | null][], end: number, row: number,
 *   place: string, speed: number, buried: boolean, risk: number, check: Check | null}} Route
 */

/** @typedef {{speed: number, modifier: number, routes: Route[]}} Speed */

/**
 * @typedef {{name: string, about: string, rows: number, lanes: number, text: string, svg: string,
 *   avalanche: {gap: number, pace: number} | null, settings: Record<string, number>,
 *   id?: string, thumbnail: string}} Course
 */

/**
 * @typedef {{most_seats: number, sprites: string, courses: (Course & {id: string})[], default: string,
 *   driver: Driver, bots: {id: string, about: string}[]}} Offer
 */

export const START = -1;
export const FINISH = -2;
