/** The Toboggan table: the course, the sleds and the turn's sums. */

import { api } from "../../shell/api.js";
import { Cockpit } from "../../shell/cockpit.js";
import { fill, html, useStyles } from "../../shell/dom.js";
import { iconButton } from "../../shell/icons.js";
import { layOut } from "../../shell/layout.js";
import { pause, play, stroke } from "../../shell/shapes.js";
import { openMasterPanel } from "./master.js";
import { sledRows } from "./sleds.js";
import { Slope } from "./slope.js";
import { turnControls } from "./turn.js";
import { START } from "./types.js";

/** @import {Frame, GameView, Happening, Sketch, Table, Turn} from "../../shell/types.js" */
/** @import {Scene} from "./types.js" */

for (const name of ["table", "slope", "master"])
  useStyles(new URL(`styles/${name}.css`, import.meta.url));

const SETTLE_MS = 200;
const WOBBLE = [0, 30, -26, 14, 0].map((degrees) => ({ rotate: `${degrees}deg` }));

/** @param {Table} table @returns {GameView} */
export function createView(table) {
  return new ChaseView(table);
}

class ChaseView {
  #sleds = html("ol", { class: "riders", "aria-label": "Sleds" });
  #news = html("p", { class: "news display" });
  /** @type {Scene | null} */
  #scene = null;
  /** @type {number[]} */
  #chances = [];
  #timer = 0;
  #replaying = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.slope = new Slope(table);
    this.cockpit = new Cockpit(table.players);
    const openPanel = () => this.#scene && openMasterPanel(table, this.#scene, this.#chances);
    this.master = iconButton("master", "Game master", openPanel);
    this.master.hidden = !table.isMaster;
    this.display = iconButton("screen", "Shared display", () => this.#toggleDisplay());
    this.display.ariaPressed = "false";
    this.element = layOut(table, "toboggan", {
      strip: html(
        "section",
        { class: "strip", "aria-label": "The chase" },
        this.#news,
        this.master,
        this.display,
      ),
      field: this.#sleds,
      terrain: this.slope.element,
      cockpit: [this.cockpit.element],
    });
    if (location.hash.endsWith("?display")) this.#toggleDisplay();
  }

  /** @param {Scene} scene */
  show(scene) {
    const moved = JSON.stringify(scene) !== JSON.stringify(this.#scene);
    this.#scene = scene;
    if (!moved) return;
    this.slope.show(scene);
    fill(this.#news, `Turn ${scene.turn} · DC ${scene.settings.dc}`);
    fill(this.#sleds, sledRows(this.table, scene, this.#chances));
    if (!this.cockpit.asking) this.#showInterlude();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#assess(scene), SETTLE_MS);
  }

  /** @param {Happening} happening @param {Scene} next */
  async animate({ what, note }, next) {
    const { table, slope } = this;
    if (note) this.cockpit.tell(note);
    if (what.event === "checked") {
      await table.roll(
        "blue",
        [what.roll],
        what.need,
        table.players[what.seat].name,
        next.settings.die,
      );
    } else if (what.event === "arrived") {
      await slope.slide(what.seat, [this.#scene?.sleds[what.seat].box ?? START, ...what.path]);
      if (what.damage) table.sound(what.hit ? "crash" : "bad");
      if (what.damage) await play(slope.pawns[what.seat].children[1], WOBBLE, table.duration(450));
    } else if (what.event === "advanced") {
      slope.advance(what.front);
      await pause(table.duration(600));
    } else if (what.event === "ended") {
      table.sound(what.status === "finished" ? "finish" : "crash");
      await pause(table.duration(500));
    }
  }

  /** @param {Turn | null} turn */
  ask(turn) {
    this.lock();
    if (turn?.prompt.kind !== "turn" || !this.#scene || this.#isDisplay) return;
    this.slope.camera.following = true;
    const sled = this.#scene.sleds[turn.seat];
    this.cockpit.offer(turnControls(this.table, this.slope, sled, turn.prompt));
  }

  lock() {
    this.slope.clear();
    this.#showInterlude();
  }

  /** @param {Frame[]} frames @param {number} at */
  trace(frames, at) {
    this.#replaying = true;
    this.master.hidden = true;
    const events = frames.slice(0, at + 1).flatMap(({ events }) => events.map(({ what }) => what));
    const lines = events.flatMap((what, place) => {
      if (what.event !== "arrived") return [];
      const { start } =
        events.findLast(({ event }, n) => n < place && event === "setoff")?.route ?? {};
      const line = stroke(this.slope.points([start, ...what.path]), "trace");
      line.style.color = this.table.colours[what.seat];
      return line;
    });
    fill(this.slope.traces, lines);
  }

  /** @param {Sketch | null} sketch */
  sketch(sketch) {
    this.slope.sketch(sketch?.advised ?? null);
  }

  destroy() {
    clearTimeout(this.#timer);
    this.slope.camera.destroy();
    this.element.remove();
  }

  get #isDisplay() {
    return this.element.classList.contains("shared");
  }

  #toggleDisplay() {
    if (this.#isDisplay) {
      // The turn that was put away has to be fetched again.
      history.replaceState(null, "", location.hash.replace("?display", ""));
      location.reload();
      return;
    }
    this.element.classList.add("shared");
    this.display.ariaPressed = "true";
    this.lock();
    if (navigator.userActivation?.isActive)
      document.documentElement.requestFullscreen?.().catch(() => {});
  }

  #showInterlude() {
    const up = this.#scene?.up ?? null;
    this.cockpit.wait(up === null ? "The chase is over" : `${this.table.players[up].name} is up…`);
  }

  /** The game master sees each sled's chance, and so does anyone in a replay. @param {Scene} scene */
  async #assess(scene) {
    if (!(this.table.isMaster || this.#replaying) || this.#isDisplay) return;
    const question = { options: { track_file: this.table.board.course }, scene };
    const answer = await api.tool("toboggan", "assess", question).catch(() => ({ chances: [] }));
    if (!this.#scene) return;
    this.#chances = answer.chances;
    fill(this.#sleds, sledRows(this.table, this.#scene, this.#chances));
  }
}
