/** A game's view with the shell's parts around it. A session or a replay directs it. */

import { api } from "../api/api.js";
import { loadGame, seatColours, useSprites } from "../games.js";
import { setTitle } from "../online/attention.js";
import { rememberRace } from "../storage/storage.js";
import { announce, say } from "../ui/announcer.js";
import { html } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";
import { DiceTray } from "./dice.js";
import { Feed } from "./feed.js";
import { houseRulesButton } from "./house-rules.js";
import { Pace } from "./pace.js";
import { openRulebook } from "./rulebook.js";
import { Toolbar } from "./toolbar.js";

/** @import {Introduction} from "../api/messages.js" */
/** @import {Frame, Game, GameView, PartialView, Table} from "./types.js" */

/** Without movement to watch, each action stays on show for this long. */
const STILL_FRAME_MS = 250;

/** Returns the view with a default for each method that it lacks. @param {PartialView} view @returns {GameView} */
function withDefaults(view) {
  return {
    element: view.element,
    show: (scene) => view.show(scene),
    ask: (turn) => view.ask(turn),
    lock: () => (view.lock ? view.lock() : view.ask(null)),
    animate: async (happening, scene) => view.animate?.(happening, scene),
    trace: (frames, at) => view.trace?.(frames, at),
    sketch: (sketch) => view.sketch?.(sketch),
    destroy: () => view.destroy?.(),
  };
}

export class Stage {
  pace = new Pace();
  replayBar = html("div", { class: "replay-bar", hidden: true });
  advice = html("div", { class: "advice", tabindex: -1 });
  /** @type {Table["play"]} */
  onPlay = () => {};
  /** @type {Table["rule"]} */
  onRule = async () => {};
  #animates;

  /**
   * @param {import("../api/messages.js").TableInfo} seating
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   * @param {{failures?: number, isDisplay?: boolean}} [how] `failures` counts the tries so far.
   */
  static async load(
    { id, you, practice, seats },
    main,
    signal,
    { failures, isDisplay = false } = {},
  ) {
    const introduction = await api.introduce(id, failures);
    const game = await loadGame(introduction.game);
    signal.throwIfAborted();
    const { board, players } = introduction;
    useSprites(board.sprites);
    setTitle(`${board.title} · Downhill`);
    const title = practice ? `Practice: ${board.title}` : board.title;
    rememberRace(id, { title, names: players.map((player) => player.name) });
    const role = { mine: you.seats, isMaster: you.host, isPractice: practice !== null, isDisplay };
    return new Stage(introduction, { ...role, colours: seatColours(seats) }, game, main, signal);
  }

  /**
   * @param {Introduction} introduction
   * @param {Pick<Table, "mine" | "isMaster" | "isPractice" | "isDisplay" | "colours">} role
   * @param {Game} game
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   */
  constructor(introduction, role, game, main, signal) {
    const { id, game: gameId, players, hints, has_review, board, house_rules } = introduction;
    this.hasReview = has_review;
    this.id = id;
    this.allowsHints = hints;
    this.game = game;
    this.gameId = gameId;
    this.main = main;
    this.signal = signal;
    const { colours } = role;
    const openRule = (rule = "") => openRulebook(gameId, introduction.edition, { table: id, rule });
    const dice = new DiceTray(this.pace);
    const ruleOpener = introduction.has_rulebook ? openRule : null;
    this.feed = new Feed(players, colours, ruleOpener);
    this.toolbar = new Toolbar(this.pace, ruleOpener);
    if (house_rules) this.toolbar.append(houseRulesButton(house_rules));
    // Asking also has the server study the track, so the bots are ready sooner.
    const parOf = (/** @type {number} */ leg) =>
      api.par(id, leg).then(
        ({ par }) => par,
        () => null,
      );
    /** @type {Table} */
    this.table = {
      id,
      players,
      ...role,
      board,
      par: parOf(0),
      parOf,
      parts: {
        toolbar: this.toolbar,
        feed: this.feed,
        dice,
        replayBar: this.replayBar,
        advice: this.advice,
        statusBar: html("div", { class: "status-bar", hidden: true }),
        chat: html("div", { class: "chat-slot", hidden: true }),
        marks: players.map(() => html("span", { class: "seat-mark", "data-mark": "" })),
      },
      play: (actions, autoAnswers) => this.onPlay(actions, autoAnswers),
      rule: (rulings) => this.onRule(rulings),
      duration: (ms) => this.pace.duration(ms),
      roll: (...roll) => dice.roll(...roll),
      sound: (name) => {
        if (this.pace.hold(1)) playSound(name);
      },
      say,
      openRule,
    };
    const view = game.createView(this.table);
    this.#animates = Boolean(view.animate);
    this.view = withDefaults(view);
    main.replaceChildren(this.view.element);
    signal.addEventListener("abort", () => {
      this.pace.skip();
      this.view.destroy();
    });
  }

  /**
   * Show how things stand after these frames, with no animation.
   * @param {Frame[]} frames
   */
  jump(frames) {
    this.feed.retell(frames.flatMap((frame) => frame.events.flatMap(({ note }) => note ?? [])));
    this.view.show(frames[frames.length - 1].scene);
  }

  /**
   * Play one action out, event by event.
   * @param {Frame} frame
   */
  async perform({ seat, events, scene }) {
    const { players, mine } = this.table;
    for (const happening of events) {
      if (this.signal.aborted) return;
      const { note } = happening;
      const actor = note?.seat ?? seat;
      // Friends elsewhere go at the bots' pace, or this page would fall behind them.
      this.pace.actor = actor === null || mine.includes(actor) ? "person" : "bot";
      if (note) {
        this.feed.tell(note);
        announce(note, players);
      }
      await this.view.animate(happening, scene);
    }
    if (this.signal.aborted) return;
    this.view.show(scene);
    const still = this.pace.still || !this.#animates;
    if (still && events.length) await this.pace.sleep(this.pace.hold(STILL_FRAME_MS));
  }

  /**
   * Listen for keys that aren't meant for a dialog or a text box.
   * @param {(event: KeyboardEvent) => void} listener
   */
  onKey(listener) {
    /** @param {KeyboardEvent} event */
    const filtered = (event) => {
      const elsewhere =
        event.target instanceof Element &&
        event.target.closest("dialog, select, [type=text], [type=number]");
      if (!elsewhere && !event.defaultPrevented && !event.altKey) listener(event);
    };
    window.addEventListener("keydown", filtered, { signal: this.signal });
  }
}
