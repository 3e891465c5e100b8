/** What the server sends the builder. plugin/builder.py says what each field means. */

/** @typedef {[number, number]} Point */
/** @typedef {{id: string, name: string, group: string, help: string, icon: string, drags: boolean}} Brush */
/** @typedef {{name: string, about: string, picture: string, turns: Record<string, string>}} Piece */
/** @typedef {{name: string, label: string, outline: Point[]}} Cell */
/** @typedef {{message: string, piece: number | null, cells: string[]}} Problem */
/** @typedef {{do: string} & Record<string, unknown>} Edit */

/**
 * @typedef {{key: string, label: string, value: string | number | boolean,
 *   choices?: Record<string, string>, limits?: [number, number], step?: number}} Field
 */

/**
 * @typedef {{track_word: string, piece_word: string, suffix: string, sprites: string,
 *   brushes: Brush[], box: Record<string, Piece>, blank: string,
 *   ready_made: Record<string, string>, bots: {id: string, about: string}[],
 *   fewest_seats: number, most_seats: number}} Bench
 */

/**
 * @typedef {{text: string, piece: number, name: string, facts: string, picture: string,
 *   focus: number[], held: Point[], cells: Cell[], fields: Field[], pieces: Piece[],
 *   piece_fields: Field[], problems: Problem[], thumbnail: string, warnings: string[]}} Sketch
 */

/** @typedef {{title: string, unit: string, top: number, heat: Record<number, [number, string]>}} Layer */

/**
 * @typedef {{races: number, riders: string[], figures: string[][], warnings: string[],
 *   board: string, window: number[], cells: [string, Point[]][], ramp: string[],
 *   layers: Layer[]}} Trial
 */

/**
 * What a game may add.
 * @typedef {object} BuilderParts
 * @property {HTMLElement} [panel] In place of the problems, for a game whose tracks can have none.
 * @property {(import("../api/messages.js").Player & {pick?: any})[]} seats Who races, as `seatEditor` leaves them.
 * @property {() => HTMLElement} seatEditor
 * @property {object} [options] For the table, beside the track.
 */

export {};
