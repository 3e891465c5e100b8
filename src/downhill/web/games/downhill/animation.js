/** Acting out each event of a race. */

import { signed } from "../../ui/numbers.js";
import { pause, play } from "../../ui/shapes.js";
import { gap } from "../../ui/times.js";
import { banner, burst, float } from "./board/effects.js";
import { legName } from "./modes/series.js";
import { dialName, hexes, nameOn, title } from "./wording.js";

/** @import {GameEvent, Moved, Scene} from "./messages.js" */
/** @import {Table} from "./types.js" */
/** @import {BoardView} from "./board/board.js" */

/**
 * `scene` is how things stand so far. An act changes it as the event did.
 * @typedef {{table: Table, board: BoardView, scene: Scene}} Stage
 */
/** @template Event @typedef {(event: Event, stage: Stage) => Promise<void> | void} Act */

/** @type {Record<Moved["how"], number>} */
const STEP_MS = { step: 135, flight: 480, slide: 200, climb: 260 };

/** @type {Record<string, string[]>} */
const TRICKS = {
  whip: ["rotate(0deg)", "rotate(-70deg)", "rotate(40deg)", "rotate(0deg)"],
  backflip: ["rotate(0deg)", "rotate(-360deg)"],
  "360-flip": ["rotate(0deg) scaleX(1)", "rotate(180deg) scaleX(-1)", "rotate(360deg) scaleX(1)"],
};
const WOBBLE = [0, 28, -24, 14, 0].map((degrees) => `rotate(${degrees}deg)`);
const TUMBLE = ["rotate(0deg) scale(1)", "rotate(400deg) scale(1.4)", "rotate(720deg) scale(1)"];
const SURGE = ["scale(1)", "scale(0.8)", "scale(1.45)", "scale(1)"];
const JOLT = ["scale(1)", "scale(1.25, 0.7)", "scale(0.9, 1.1)", "scale(1)"];
const SHAKE = [0, -7, 6, -4, 2, 0].map((px) => ({ translate: `${px}px ${px / 2}px` }));

/** @type {Record<string, string>} */
const MISHAPS = { bogged: "Bogged down", crash: "Catastrophic crash" };
/** Changes that the dial's declaration has told already. */
const ROUTINE = ["gear", "cooling", "pedal", "brake"];

/** @type {{[Event in GameEvent as Event["event"]]?: Act<Event>}} */
const ACTS = {
  roundbegan({ round }, { board }) {
    banner(board, `Round ${round}`);
  },

  weatherset({ weather }, { table, board }) {
    banner(board, table.board.weathers[weather].name, "cool");
  },

  turnedup({ hex, token }, { table, board, scene }) {
    scene.tokens[hex] = token;
    board.tokens.show(scene.tokens, table.duration(450));
  },

  async declared({ seat, dial }, { table, board, scene }) {
    Object.assign(scene.riders[seat], {
      dial,
      wheel: dial.effort === "draft" ? scene.riders[seat].wheel : null,
    });
    board.showWheels(scene.riders);
    float(board, scene.riders[seat].hex, `${table.players[seat].name}: ${dialName(dial)}`, "");
    table.sound("click");
    await pause(table.duration(170));
  },

  satout({ seat }, { board, scene }) {
    float(board, scene.riders[seat].hex, "Getting up…", "");
  },

  async played({ seat, card }, { table, board, scene }) {
    float(board, scene.riders[seat].hex, `${table.board.cards[card].name} card`, "cool");
    table.sound("card");
    await pause(table.duration(140));
  },

  async movebegan({ seat, distance }, { table, board, scene }) {
    const path = board.ahead(scene.riders[seat].hex, distance);
    board.pawns.spotlight(seat);
    if (path.every((hex) => board.camera.sees(board.hexes[hex].centre, 30))) return;
    board.frame(path);
    await pause(table.duration(240));
  },

  async moved({ seat, hex, how }, { table, board, scene }) {
    const ms = table.duration(STEP_MS[how]);
    scene.riders[seat].hex = hex;
    board.track(hex);
    board.profile.show(scene.riders);
    if (how === "slide") board.pawns.perform(seat, WOBBLE, ms);
    if (how === "step" && ms) table.sound("step");
    await board.pawns.ride(seat, hex, ms);
    board.pawns.lift(seat, false);
    if (how === "flight") table.sound("land");
  },

  async launched({ seat, air }, { table, board, scene }) {
    board.pawns.lift(seat, true);
    float(board, scene.riders[seat].hex, `Air ${air}!`, "cool");
    table.sound("jump");
    await pause(table.duration(200));
  },

  async tried({ seat, trick }, { table, board }) {
    banner(board, `${table.board.tricks[trick]}!`, "trick");
    await board.pawns.perform(seat, TRICKS[trick] ?? TRICKS.backflip, table.duration(600));
  },

  async collided({ seat, rival }, { table, board, scene }) {
    float(board, scene.riders[seat].hex, "Contact!", "warn");
    const ms = table.duration(300);
    await Promise.all([seat, rival].map((own) => board.pawns.perform(own, WOBBLE, ms)));
  },

  async freeair({ seat, hexes: more }, { board, scene }) {
    float(board, scene.riders[seat].hex, `Free air: +${hexes(more)}`, "good");
  },

  async heldup({ seat, rival, hexes: lost }, { table, board, scene }) {
    const words = `Held up by ${table.players[rival].name}: −${hexes(lost)}`;
    float(board, scene.riders[seat].hex, words, "bad");
    await board.pawns.perform(seat, JOLT, table.duration(380));
  },

  async slung({ seat, hexes: more, cause }, { table, board, scene }) {
    if (!table.board.rivalry) return;
    const rider = Object.assign(scene.riders[seat], {
      slingshot: more,
      chasing: cause === "chase",
    });
    board.pawns.mark(rider);
    float(board, rider.hex, `${rider.chasing ? "Chase" : "Slingshot"} +${more}!`, "good");
    table.sound("jump");
    await board.pawns.perform(seat, SURGE, table.duration(380));
  },

  async roosted({ seat, slingshot }, { table, board, scene }) {
    const rider = Object.assign(scene.riders[seat], { slingshot: 0, roosted: 1 });
    board.pawns.mark(rider);
    burst(board, rider.hex, "token-mud", "#6b4423");
    float(board, rider.hex, slingshot ? "Roosted: no slingshot!" : "Roosted!", "bad");
    table.sound("bad");
    await board.pawns.perform(seat, WOBBLE, table.duration(380));
  },

  async rolled({ seat, cause, die, faces, need }, { table }) {
    if (seat === null || cause === "start" || cause === "weather") return;
    await table.roll(
      die,
      faces,
      need,
      `${table.players[seat].name} · ${nameOn(table.board, cause)}`,
    );
  },

  changed({ seat, stat, by, to, cause }, { board, scene }) {
    const rider = Object.assign(scene.riders[seat], { [stat]: to });
    if (stat === "gear" || ROUTINE.includes(cause)) return;
    if (stat === "trick_seconds") return float(board, rider.hex, `${signed(-by)} seconds`, "good");
    const tone = stat === "velocity" ? "cool" : by > 0 === (stat === "heat") ? "bad" : "good";
    float(board, rider.hex, `${signed(by)} ${title(stat)}`, tone);
  },

  async mishap({ seat, kind }, { table, board, scene }) {
    const { hex } = scene.riders[seat];
    const name = `${MISHAPS[kind] ?? title(kind)}!`;
    const falls = kind === "wipeout" || kind === "crash";
    if (falls || kind === "wall-hit") {
      table.sound("crash");
      board.pawns.lift(seat, false);
      banner(board, name, "bad");
      burst(board, hex, falls ? "icon-wipeout" : "icon-wall-hit", "var(--warn)");
      play(board.viewport, SHAKE, table.duration(320));
    } else {
      table.sound("bad");
      float(board, hex, name, "bad");
    }
    await board.pawns.perform(seat, falls ? TUMBLE : WOBBLE, table.duration(falls ? 700 : 380));
  },

  async finished({ seat }, { table, board }) {
    banner(board, `${table.players[seat].name} finishes!`, "good");
    table.sound("finish");
    await board.pawns.perform(seat, ["scale(1)", "scale(1.6)", "scale(1)"], table.duration(700));
  },

  legbegan({ leg }, { table, board }) {
    banner(board, `${legName(table, leg)}: ${table.board.mountain.name}`, "good");
  },

  split({ gap: behind }, { board }) {
    if (behind !== null) banner(board, `Ghost ${gap(behind)}`, behind > 0 ? "bad" : "good");
  },

  async eliminated({ seat }, { table, board }) {
    banner(board, `${table.players[seat].name} is cut`, "bad");
    table.sound("bad");
    await pause(table.duration(900));
  },

  async retired({ seat, cause }, { table, board }) {
    const fate = cause === "left-behind" ? "left behind" : "out";
    banner(board, `${table.players[seat].name} is ${fate}`, "bad");
    await pause(table.duration(600));
  },
};

/** @param {GameEvent} event @param {Stage} stage */
export async function act(event, stage) {
  await /** @type {Act<GameEvent> | undefined} */ (ACTS[event.event])?.(event, stage);
}
