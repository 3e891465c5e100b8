/** A race in progress: sends answers, plays what comes back, and finds who is next. */

import { say } from "./announcer.js";
import { ApiError, api } from "./api.js";
import { showEnding } from "./ending.js";
import { handOver } from "./handover.js";
import { Hints } from "./hints.js";
import { faultScreen, offerRetry, toast } from "./notices.js";
import { rememberRace, settings } from "./storage.js";

/** @import {Stage} from "./stage.js" */
/** @import {Standing, Turn, Update} from "./types.js" */

const UNDO_GRACE_MS = { normal: 1500, fast: 900, instant: 0 };
const DOUBLE_CLICK_MS = 500;

export class Session {
  #stage;
  #hotSeat;
  #hints;
  /** The seat whose secrets are on screen. @type {number | null} */
  #seat = null;
  /** @type {Turn | null} */
  #turn = null;
  #epoch = "";
  #since = 0;
  /** @type {"playing" | "asking" | "hand-over" | "over"} */
  #state = "playing";
  #answeredAt = -Infinity;
  #secondThought = false;
  #undoWanted = false;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    const people = stage.table.players.flatMap((player, seat) => (player.bot ? [] : seat));
    this.#hotSeat = people.length > 1;
    this.#hints = stage.allowsHints ? new Hints(stage) : null;
    if (people.length === 1) this.#seat = people[0];
  }

  start() {
    const stage = this.#stage;
    stage.onPlay = (actions) => this.#answer(actions);
    stage.toolbar.onUndo = () => this.#undo();
    stage.onKey((event) => {
      const key = event.key.toLowerCase();
      if (key !== (event.ctrlKey || event.metaKey ? "z" : "u")) return;
      event.preventDefault();
      stage.toolbar.pressUndo();
    });
    // The next prompt can arrive between the halves of a double click, and mustn't get the second.
    window.addEventListener(
      "click",
      (event) => {
        const echo = event.detail > 1 && event.timeStamp - this.#answeredAt < DOUBLE_CLICK_MS;
        if (!echo) return;
        event.preventDefault();
        event.stopPropagation();
      },
      { capture: true, signal: stage.signal },
    );
    stage.view.ask(null);
    this.#run(() => this.#catchUp());
  }

  get #cursor() {
    return { seat: this.#seat, epoch: this.#epoch, since: this.#since };
  }

  #catchUp() {
    return api.update(this.#stage.id, this.#cursor);
  }

  /** @param {object[]} actions */
  #answer(actions) {
    if (this.#state !== "asking" || !this.#turn) return;
    const { decision, prompt } = this.#turn;
    this.#answeredAt = performance.now();
    this.#secondThought = this.#stage.game.worthASecondThought(prompt);
    this.#run(() => api.act(this.#stage.id, { ...this.#cursor, decision, actions }));
  }

  #undo() {
    if (this.#state === "asking") {
      this.#run(this.#takeBack());
    } else {
      this.#undoWanted = true;
      this.#stage.pace.skip();
    }
  }

  /** The request that undoes this seat's last click. */
  #takeBack() {
    const undo = { ...this.#cursor, decision: this.#turn?.decision ?? "" };
    say("Undoing.");
    return () => api.undo(this.#stage.id, undo);
  }

  /**
   * Send a request, and carry on from its answer until somebody has to decide.
   * @param {() => Promise<Update>} first
   */
  async #run(first) {
    const { view, signal, main } = this.#stage;
    /** @type {(() => Promise<Update>) | null} */
    let request = first;
    // First, so that the focus is back in the controls when they park it.
    this.#hints?.offer(null);
    view.lock();
    try {
      while (request && !signal.aborted) {
        this.#turn = null;
        this.#enter("playing");
        const update = await this.#send(request);
        if (signal.aborted) return;
        await this.#present(update);
        if (signal.aborted) return;
        request = await this.#next(update);
      }
    } catch (error) {
      if (!signal.aborted) main.replaceChildren(faultScreen(error, () => location.reload()));
    }
  }

  /**
   * Repeating a request is safe: the server takes each decision only once.
   * @param {() => Promise<Update>} request
   * @returns {Promise<Update>}
   */
  async #send(request) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError) || this.#stage.signal.aborted) throw error;
      if (error.status === 0 || error.status >= 500) {
        await offerRetry(error.message);
        this.#stage.signal.throwIfAborted();
        return this.#send(request);
      }
      if (error.status === 400) toast(error.message);
      else if (error.status !== 409) throw error;
      return this.#send(() => this.#catchUp());
    }
  }

  /** @param {Update} update */
  async #present({ epoch, first, frames, seat, people_to_play }) {
    const stage = this.#stage;
    this.#epoch = epoch;
    this.#since = first + frames.length;
    this.#turn = seat;
    this.#enter("playing");
    // On a shared screen, everyone looks as soon as a turn is over.
    if (this.#hotSeat && !(seat && people_to_play.includes(seat.seat))) stage.view.ask(null);
    if (first === 0) stage.jump(frames);
    else for (const frame of frames) await stage.perform(frame);
  }

  /**
   * @param {Update} update
   * @returns {Promise<(() => Promise<Update>) | null>} The request to send next, if any.
   */
  async #next({ seat: turn, people_to_play, bots_to_play, standings }) {
    const { id, view, pace } = this.#stage;
    const myTurn = turn !== null && people_to_play.includes(turn.seat);
    if (!myTurn && !this.#hotSeat && !standings.length) view.ask(turn);
    if (!myTurn && turn?.can_undo && this.#secondThought) await this.#leaveTimeToUndo();
    this.#secondThought = false;
    if (this.#undoWanted) {
      this.#undoWanted = false;
      return this.#takeBack();
    }
    if (bots_to_play) return () => api.advance(id, this.#cursor);
    pace.resume();
    if (standings.length) {
      this.#finish(standings);
    } else if (myTurn) {
      view.ask(turn);
      this.#hints?.offer(turn.seat);
      this.#enter("asking");
    } else {
      await this.#handOver(people_to_play[0]);
      return () => this.#catchUp();
    }
    return null;
  }

  async #leaveTimeToUndo() {
    const grace = UNDO_GRACE_MS[settings.speed];
    this.#stage.toolbar.countDown(grace);
    await this.#stage.pace.sleep(grace);
    this.#stage.signal.throwIfAborted();
  }

  /** @param {number} seat */
  async #handOver(seat) {
    const { view, table } = this.#stage;
    this.#seat = this.#turn = null;
    view.ask(null);
    this.#enter("hand-over");
    await handOver(table.players[seat].name, table.colours[seat]);
    this.#seat = seat;
  }

  /** @param {Standing[]} standings */
  #finish(standings) {
    const stage = this.#stage;
    stage.view.ask(null);
    this.#hints?.retire();
    this.#enter("over");
    rememberRace(stage.id, { over: true });
    stage.toolbar.offerResults(() => showEnding(stage, standings));
    showEnding(stage, standings);
  }

  /** @param {"playing" | "asking" | "hand-over" | "over"} state */
  #enter(state) {
    this.#state = this.#stage.main.dataset.state = state;
    this.#stage.toolbar.update({ playing: state === "playing", noUndo: this.#whyNoUndo() });
  }

  #whyNoUndo() {
    if (this.#turn?.can_undo) return null;
    if (this.#state === "over") return "The race is over, so nothing can be undone.";
    return "Nothing to undo. A roll, a draw, a reveal or a rival's move makes your choice final.";
  }
}
