/** The Downhill table: the mountain, the riders' instruments and the controls. */

import { Cockpit } from "../../table/cockpit.js";
import { layOut } from "../../table/layout.js";
import { fill, html, useStyles } from "../../ui/dom.js";
import { act } from "./animation.js";
import { BoardView } from "./board/board.js";
import { Callouts } from "./board/callouts.js";
import { Caller } from "./calls.js";
import { cardControls } from "./controls/cards.js";
import { DialControls } from "./controls/dial.js";
import { Hand } from "./controls/hand.js";
import { MoveControls } from "./controls/move.js";
import { paddockControls, questionControls } from "./controls/question.js";
import { Dashboard } from "./dashboards.js";
import { Paddock } from "./modes/series.js";
import { Strip } from "./modes/strip.js";
import { Standings } from "./standings.js";
import { boardLines, runs, speedChart } from "./traces.js";

/** @import {Prompt, Scene, WaitPrompt} from "./messages.js" */
/** @import {Decision, Frame, Happening, Table, Turn} from "./types.js" */
/** @import {Sketch} from "../../table/types.js" */

const STYLES = [
  "marks",
  "weather",
  "profile",
  "dashboards",
  "standings",
  "dial",
  "cards",
  "move",
  "risk",
  "traces",
  "rivalry",
  "../modes/modes",
];
for (const name of STYLES) useStyles(new URL(`styles/${name}.css`, import.meta.url));

const ON_THE_INSTRUMENTS = ["changed", "declared", "slung", "roosted"];

export class TableView {
  /** A copy of the last scene, which events move on until the next is shown. @type {Scene | null} */
  #scene = null;
  /** Whose dashboard is the large one. @type {number | null} */
  #seat = null;
  /** @type {Decision["intent"] & {move?: string}} */
  #intent = {};
  #replaying = false;
  /** Whether the next scene follows events that were played out, and isn't a jump. */
  #acted = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.board = new BoardView(table);
    const explain = this.board.explain.bind(this.board);
    this.dashboard = new Dashboard(table, explain);
    this.cockpit = new Cockpit(table.players);
    this.hand = new Hand(table.board, explain);
    this.strip = new Strip(table);
    this.paddock = new Paddock(table);
    this.standings = new Standings(table, explain);
    this.caller = new Caller(table);
    this.callouts = new Callouts(table);
    this.board.element.append(this.callouts.element, this.paddock.element);
    this.element = layOut(table, "downhill", {
      strip: this.strip.element,
      field: this.standings.element,
      terrain: this.board.element,
      cockpit: [
        this.dashboard.element,
        html("div", { class: "coach-slot" }),
        this.cockpit.element,
        this.hand.element,
      ],
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = structuredClone(scene);
    this.board.show(this.#scene);
    this.strip.show(scene);
    this.paddock.show(scene);
    this.#showInstruments();
    this.callouts.withdraw(scene);
    if (this.#acted || this.caller.isAt(scene)) this.callouts.show(this.caller.follow(scene));
    else this.caller.jump(scene);
    this.#acted = false;
    if (!this.cockpit.asking) this.#showWaiting();
  }

  /** @param {Happening} happening @param {Scene} next */
  async animate({ what, note }, next) {
    if (note) this.cockpit.tell(note);
    if (!this.#scene) this.show(next);
    this.#acted = true;
    const acting = act(what, { table: this.table, board: this.board, scene: this.#scene ?? next });
    if (ON_THE_INSTRUMENTS.includes(what.event)) this.#showInstruments();
    await acting;
  }

  /** @param {Turn | null} turn */
  ask(turn) {
    const { table, board, hand } = this;
    const scene = this.#scene;
    this.lock();
    hand.show((scene?.phase !== "paddock" && turn?.prompt.hand) || []);
    if (!turn || !scene) return;
    const { seat, prompt } = turn;
    this.#seat = seat;
    this.#showInstruments();
    board.hazardOdds = prompt.hazard_odds;
    if (prompt.kind === "wait") return;
    this.callouts.show(this.caller.need(scene, seat));

    const move = `${scene.round}:${seat}`;
    if (this.#intent.move !== move) this.#intent = { move };
    board.camera.following = true;
    board.pawns.spotlight(seat);
    /** @type {Decision["play"]} */
    const play = (actions) => {
      table.sound("click");
      table.play(actions);
    };
    const rider = scene.riders[seat];
    const intent = this.#intent;
    const controls = controlsFor(prompt, { table, board, hand, scene, rider, play, intent });
    this.cockpit.offer(controls, ["[data-focus]", "[role=radio][tabindex='0']", "[data-confirm]"]);
  }

  lock() {
    this.board.clear();
    this.#showWaiting();
  }

  /** @param {Frame[]} frames @param {number} at */
  trace(frames, at) {
    const all = runs(frames, at, this.table.board);
    this.#replaying = true;
    this.element.classList.add("replaying");
    fill(this.board.traces, boardLines(this.table, all));
    fill(this.cockpit.element, speedChart(this.table, all));
  }

  /** @param {Sketch | null} sketch */
  sketch(sketch) {
    const rider = sketch && this.#scene?.riders[sketch.seat];
    this.board.sketch(sketch, rider?.hex);
    // If a roll interrupts the hinted line, the controls come back aimed at its end.
    if (sketch?.advised.length && this.#scene?.phase === "move")
      this.#intent.destination = sketch.advised.at(-1);
  }

  destroy() {
    this.board.camera.destroy();
    this.element.remove();
  }

  #showInstruments() {
    const scene = this.#scene;
    if (!scene) return;
    const [own] = this.table.mine;
    const onlooker = this.#replaying || own === undefined;
    const seat = (onlooker ? scene.mover : null) ?? this.#seat ?? own ?? 0;
    this.dashboard.show(scene.riders[seat], scene.meet);
    this.standings.show(scene, onlooker ? undefined : seat);
  }

  #showWaiting() {
    if (this.#replaying || !this.#scene) return;
    this.cockpit.wait(waitingText(this.table, this.#scene));
  }
}

/** @param {Exclude<Prompt, WaitPrompt>} prompt @param {Decision} decision */
function controlsFor(prompt, decision) {
  if (prompt.kind === "dial") return new DialControls(prompt, decision).element;
  if (prompt.kind === "cards") return cardControls(prompt, decision);
  if (prompt.kind === "move") return new MoveControls(prompt, decision).element;
  if (prompt.kind === "question") return questionControls(prompt, decision);
  return paddockControls(prompt, decision);
}

/** @param {Table} table @param {Scene} scene */
function waitingText({ players }, { phase, mover }) {
  if (phase === "over") return "Race over";
  if (phase === "paddock") return "In the paddock…";
  if (mover !== null) return `${players[mover].name} is riding…`;
  return phase === "dial" ? "Setting dials…" : "Playing cards…";
}
