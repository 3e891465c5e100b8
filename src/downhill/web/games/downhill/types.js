/** The shell's types with Downhill's messages in them, and what the view's parts share. */

/** @import {Offer} from "../../api/messages.js" */
/** @import * as Shell from "../../table/types.js" */
/** @import * as M from "./messages.js" */

/** @typedef {Shell.Table<M.Board>} Table */
/** @typedef {Shell.GameView<M.Scene, M.Prompt, M.GameEvent>} GameView */
/** @typedef {Shell.Turn<M.Prompt>} Turn */
/** @typedef {Shell.Happening<M.GameEvent>} Happening */
/** @typedef {Shell.Frame<M.Scene, M.GameEvent>} Frame */
/** @typedef {Offer & M.Lobby} Lobby */
/** @typedef {M.Result & Partial<M.TrialResult & M.CupResult>} Standing Of any mode. */
/** @typedef {import("../../table/camera.js").Point} Point */
/** @typedef {import("../../table/controls.js").Fact} Fact */

/**
 * What a phase's controls are given to work with, beside the prompt.
 * @typedef {object} Decision
 * @property {Table} table
 * @property {import("./board/board.js").BoardView} board
 * @property {import("./controls/hand.js").Hand} hand
 * @property {M.Scene} scene
 * @property {M.SceneRider} rider
 * @property {{destination?: number, stepwise?: boolean}} intent Lasts through one move's interruptions.
 * @property {(actions: M.Action[]) => void} play
 */

export {};
