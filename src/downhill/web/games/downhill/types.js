/** The shapes of what the Downhill presenter sends, and of what the view's parts share. */

/** @typedef {import("../../table/camera.js").Point} Point */
/** @typedef {{do: string} & Record<string, any>} Action */
/** @typedef {{gear: number, effort: string, amount?: number}} Dial */

/**
 * @typedef {{index: number, name: string, sector: number, lane: string, arrow: number,
 *   elevation: number, corner: number | null, spot: string[], chasm: boolean, start: boolean,
 *   finish: boolean, steps: Record<string, number>, centre: Point, hexes_left: number}} Hex
 */

/**
 * @typedef {{seat: number, athlete: string, hex: number, status: string, velocity: number,
 *   gear: number, stamina: number, integrity: number, adrenaline: number, heat: number,
 *   tolerance: number, trick_seconds: number, wipeouts: number, down: number, gear_stuck: number,
 *   brakes_out: number, dial: Dial | null, played: string[], place: number, ready: boolean,
 *   band: string, hexes_left: number}} Rider
 */

/**
 * @typedef {{round: number, phase: string, weather: string, mover: number | null, left: number,
 *   air: number, tokens: Record<number, string | null>, riders: Rider[], meet: Meet}} Scene
 */

/**
 * How the mode stands. Each mode has its own keys, beside `leg`.
 * @typedef {object} Meet
 * @property {number} leg
 * @property {import("../../table/types.js").Standing[]} [table] Heats and the cup, so far.
 * @property {import("../../table/types.js").Standing[][]} [results] Each leg's ledger.
 * @property {Record<number, string[]>} [upgrades]
 * @property {Record<number, number>} [injuries]
 * @property {number} [cut] The sector at whose end the next rider goes out.
 * @property {number} [in_danger]
 * @property {number[]} [splits]
 * @property {number | null} [ghost] Its hex.
 */

/**
 * @typedef {{hex: number, hairpin: boolean, this_move: boolean, velocity: number, band: string,
 *   green: boolean, strain: string, stamina: number, control: number, sure: boolean}} CornerAhead
 */
/**
 * @typedef {{velocity: number, band: string, path: number[], corners: CornerAhead[],
 *   sure: boolean}} Forecast
 */
/** @typedef {[number, number]} Span The least and the most. */

/**
 * A dial. One with a `refusal` has nothing else but its action.
 * @typedef {{action: Action & Dial, refusal?: string, velocities: [number, number][],
 *   mishaps: Record<string, number>, stamina: number, heat: number, forecast: Forecast,
 *   draft: {rival: number, velocity: Span, stamina: Span} | null}} Setting
 */

/** @typedef {{clean: number, wall: number, wipeout: number, upset: number}} Odds */
/** @typedef {{hex: number, cause: string, die: string, dice: number, need: number, chance: number}} Check */

/**
 * @typedef {{hex: number, actions: Action[], actions_keeping_lines: Action[] | null,
 *   complete: boolean, finishes: boolean, hexes_left: number, odds: Odds, velocity: number,
 *   stamina: number, heat: number, cards: string[], path: {hex: number, how: string}[],
 *   checks: Check[], jumps: number, contacts: number, otherwise: OtherEndings | null}} Line
 */

/**
 * How a line ends if its face-down tokens aren't those that it is drawn for.
 * @typedef {{tokens: string[], chance: number, hexes: number[], left: number, velocity: Span,
 *   stamina: Span, stamina_keeping_lines: Span, heat: Span}} OtherEndings
 */

/** @typedef {import("../../table/controls.js").Fact} Fact */

/**
 * What a phase's controls are given to work with.
 * @typedef {object} Decision
 * @property {import("../../table/types.js").Table} table
 * @property {import("./board/board.js").Board} board
 * @property {import("./controls/hand.js").Hand} hand
 * @property {Scene} scene
 * @property {Rider} rider
 * @property {any} prompt
 * @property {{destination?: number, stepwise?: boolean}} intent Lasts through one move's interruptions.
 * @property {(actions: Action[]) => void} play
 */

export {};
