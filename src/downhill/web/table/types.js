/**
 * What the shell and a game's view promise each other. The shell runs the table: it talks to the
 * server, plays frames in order and hands the screen over. The view lays the table out and draws it.
 * Neither knows a rule.
 */

/** @import * as Messages from "../api/messages.js" */

/**
 * The server's messages, with a game's own types in the places that are the game's.
 * @template [Event=any]
 * @typedef {Omit<Messages.Happening, "what"> & {what: Event}} Happening
 */
/**
 * @template [Scene=any]
 * @template [Event=any]
 * @typedef {Omit<Messages.Frame, "scene" | "events"> & {scene: Scene, events: Happening<Event>[]}} Frame
 */
/**
 * @template [Prompt=any]
 * @typedef {Omit<Messages.SeatPrompt, "prompt"> & {prompt: Prompt}} Turn
 */
/** @typedef {{seat: number, status: string, won: boolean} & Record<string, any>} Standing */

/**
 * Elements that the shell keeps up to date, and the view puts where it likes.
 * @typedef {object} Parts
 * @property {HTMLElement} toolbar Home, undo, bot speed, skip, sound and rules. One compact row.
 * @property {HTMLElement} feed Scrolls within the box that it is given.
 * @property {HTMLElement} dice Shows only while dice fall. It belongs over the board.
 * @property {HTMLElement} replayBar Hidden, except in a replay.
 * @property {HTMLElement} advice Empty, or holds a `.hint` or a `.review`. It scrolls.
 * @property {HTMLElement} statusBar Hidden, except online: whose turn it is, the clock and two buttons.
 * @property {HTMLElement} chat Hidden until it is opened. It fills its box, over whatever is there.
 * @property {HTMLElement[]} marks An icon to go by each seat's name: ready, deciding, away or a bot.
 */

/**
 * @template [Board=any]
 * @typedef {object} Table
 * @property {string} id
 * @property {Messages.Player[]} players
 * @property {number[]} mine The seats played on this device.
 * @property {boolean} isMaster Whether this device is the host's, who makes any rulings.
 * @property {boolean} isPractice Whether it is an unranked try from a moment of another race.
 * @property {boolean} isDisplay Whether this is a shared display, which shows only the `.terrain`.
 * @property {(rulings: object[]) => Promise<unknown>} rule
 * @property {string[]} colours One for each seat.
 * @property {Board} board The game's unchanging parts.
 * @property {Promise<number | null>} par In seconds. It comes late, and is null if it can't be had.
 * @property {(leg: number) => Promise<number | null>} parOf In a game of several races.
 * @property {Parts} parts
 * @property {(actions: object[], autoAnswers?: Record<string, string>) => void} play Answer the prompt, with one action or a plan. Any `autoAnswers` are set first, and may answer in its place.
 * @property {(ms: number) => number} duration How long an animation should last now; 0 skips it.
 * @property {(die: string, faces: number[], need: number | null, caption: string, sides?: number) => Promise<void>} roll
 * @property {(name: string) => void} sound click, step, dice, card, jump, land, good, bad, crash, finish
 * @property {(text: string) => void} say Tell a screen reader. The feed's notes are told already.
 * @property {(rule: string) => void} openRule
 */

/**
 * @template [Scene=any]
 * @template [Prompt=any]
 * @template [Event=any]
 * @typedef {object} GameView
 * @property {HTMLElement} element Fills the window.
 * @property {(scene: Scene) => void} show Jump to a scene. Also called after each frame's events.
 * @property {(happening: Happening<Event>, scene: Scene) => Promise<void>} animate One event on the way to `scene`.
 * @property {(turn: Turn<Prompt> | null) => void} ask Show a seat's hand and choices; null hides all secrets.
 * @property {() => void} lock Take the choices away while others play. The hand may stay.
 * @property {(frames: Frame<Scene, Event>[], at: number) => void} trace In a replay: lines and speeds up to a frame.
 * @property {(sketch: Sketch | null) => void} sketch Draw the coach's lines, or rub them out.
 * @property {() => void} destroy Stop any timers and observers.
 */

/**
 * What a game has to write of a view. Without `lock`, the shell calls `ask(null)`.
 * @template [Scene=any]
 * @template [Prompt=any]
 * @template [Event=any]
 * @typedef {Pick<GameView<Scene, Prompt, Event>, "element" | "show" | "ask"> & Partial<GameView<Scene, Prompt, Event>>} PartialView
 */

/** @typedef {{seat: number, advised: number[], taken?: number[]}} Sketch Paths over the board's spaces. */

/**
 * What a shared display says of a scene, beside the board.
 * @typedef {object} Scoreboard
 * @property {string} heading Such as the round.
 * @property {string} [note] What decides the race, or how it stands.
 * @property {string} [choice] What is being decided.
 * @property {{seat: number, pawn: string, score: string, detail?: import("../ui/dom.js").Child, place?: number, out?: boolean}[]} rows Best first. `pawn` is a sprite.
 */

/**
 * What `games/<id>/index.js` exports. The shell has a plain front page, online lobby and results.
 * @typedef {object} Game
 * @property {(table: Table) => PartialView} createView
 * @property {() => Promise<HTMLElement>} [createFrontPage] The front page.
 * @property {(table: Table, standings: Standing[]) => HTMLElement} [createResults]
 * @property {(table: Table, scene: any) => Scoreboard} [scoreboard] Without it, a shared display lists only names.
 * @property {(prompt: any) => boolean} [worthASecondThought] Whether to leave time to undo an answer.
 * @property {(prompt: any, name: string) => any} [inTheOpen] The prompt as a whole room may see it, or null if it needs secrets. A game with no secrets has none.
 * @property {(scene: any) => boolean} [isBreak] Whether everyone gathers at the screen, as between stages.
 * @property {(editor: import("../builder/editor.js").Editor, rules: import("../builder/rules-menu.js").RulesChoice) => Promise<import("../builder/types.js").BuilderParts>} [createBuilderParts]
 * @property {import("../rules/types.js").Picture} [entryPicture] For the rules editor. Without one, an entry shows its sprite.
 * @property {(offer: any) => Promise<import("../lobby/types.js").LobbyParts>} [createLobbyParts] Its part of an online lobby.
 */

export {};
