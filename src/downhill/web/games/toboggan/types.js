/** The shapes of what the Toboggan presenter sends. */

/** @typedef {{index: number, kind: string, lane: number, top: number, front: number}} Box */
/** @typedef {{dexterity: number, skill: number, structure?: number | null}} Driver */

/**
 * @typedef {{seat: number, dexterity: number, skill: number, structure: number, box: number,
 *   speed: number, carried: number, favour: number, status: string, turns: number,
 *   rider_damage: number}} Sled
 */

/**
 * `avalanche` has its front now, and after this turn. `ruled_since` has, for each seat, the
 * rulings that would go with its last turn: whose sled each was for, and its kind.
 * @typedef {{turn: number, up: number | null, sleds: Sled[], settings: Record<string, number>,
 *   avalanche: number[] | null, ruled_since: [number, string][][]}} Scene
 */

/** @typedef {{rolls: number[], chance: number, text: string, tone: string}} Outcome */

/**
 * @typedef {{parts: [string, number][], modifier: number, need: number, passes: number,
 *   boulder: boolean, outcomes: Outcome[], crashes: string[]}} Check
 */

/**
 * Each move is its way, the box that it reaches, and any box that it flies over. With no check,
 * `fate` says what will put the sled out, if anything.
 * @typedef {{actions: object[], moves: [string, number, number | null][], end: number, row: number,
 *   place: string, speed: number, buried: boolean, risk: number, check: Check | null,
 *   fate?: string}} Route
 */

/** @typedef {{speed: number, modifier: number, worst_modifier: number, routes: Route[]}} Speed */

/**
 * @typedef {{bonus: number, dc: number, die: number, real_dice: boolean, may_abandon: boolean,
 *   speeds: Speed[]}} Prompt
 */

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
