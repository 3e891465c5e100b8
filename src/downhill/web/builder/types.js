/** The builder's own types. What it exchanges with the server is in messages.d.ts. */

/**
 * What a game may add.
 * @typedef {object} BuilderParts
 * @property {HTMLElement} [panel] In place of the problems, for a game whose tracks can have none.
 * @property {(import("../api/messages.js").Player & Pick<import("../api/messages.js").NewPlayer, "pick">)[]} seats Who races, as `seatEditor` leaves them.
 * @property {() => HTMLElement} seatEditor
 * @property {(options: import("./messages.js").TrackOptions) => unknown} [followRules] Has the seats describe that edition and those rules.
 * @property {object} [options] For the table, beside the track.
 */

export {};
