/** The shapes of what the server says about a table and the people at it. */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} bot
 * @property {any} pick The game's own choice for a seat, such as an athlete.
 * @property {boolean} ready
 * @property {boolean} online
 * @property {"left" | "clock" | "offline" | null} away Why a bot stands in.
 * @property {boolean} gone Whether its person has left for good.
 */

/** @typedef {{hints: boolean, clock: number | null, away: number | null}} Settings */

/**
 * @typedef {object} Seating
 * @property {string} id
 * @property {string} game
 * @property {"lobby" | "playing" | "over"} phase
 * @property {boolean} paused Whether it waits because every person is away.
 * @property {string} invite
 * @property {boolean} local Solo, hot-seat or imported.
 * @property {Record<string, any>} options
 * @property {Settings} settings
 * @property {number} terms Goes up when options or settings change.
 * @property {(Seat | null)[]} seats
 * @property {number} spectators
 * @property {string | null} rematch
 * @property {{host: boolean, seats: number[], removed: boolean, standing: Record<number, Record<string, string>>}} you
 */

/** @typedef {{epoch: string, count: number, rulings: number, deciders: number[], deadline: number | null}} State */
/** @typedef {{number: number, at: number, name: string, spectator: boolean, text: string}} ChatLine */
/** @typedef {{id: string, host_secret: string, seat_secrets: (string | null)[]}} Opened */
/** @typedef {{host_secret: string | null, seat_secrets: (string | null)[]}} Moved */

/**
 * @typedef {{id: string, phase: Seating["phase"] | "missing" | "damaged", names: string[],
 *   member: boolean, removed: boolean, paused: boolean,
 *   your_turn: boolean, deadline: number | null, rematch: string | null}} Summary
 */

/**
 * A game's part of a table's lobby. The last argument of each is null for those who may only look.
 * @typedef {object} RoomParts
 * @property {(options: any) => string} name What the table is called.
 * @property {(options: any, change: ((options: object) => void) | null) => import("../dom.js").Child} terms
 * @property {(seat: Seat, taken: unknown[], choose: ((pick: unknown) => void) | null) => import("../dom.js").Child} pick
 * @property {(seats: Seat[]) => {name: string, pick: unknown}} newcomer A name and a pick still free.
 */

export {};
