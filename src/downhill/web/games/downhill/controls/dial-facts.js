/** What a gear and an effort lead to, in words. */

import { percent, signed, spanText } from "../../../ui/numbers.js";
import { riskText } from "../risk.js";
import { cornerFacts, costFacts, hexes, title, tokenFacts } from "../wording.js";
import { slingshotFacts } from "./rival-facts.js";

/** @import {GearChoice, Scene, Setting} from "../messages.js" */
/** @import {Fact, Table} from "../types.js" */

/** Returns "7", or "7?" where a roll or a rival's dial may make it another. @param {Setting} setting */
export function velocityText({ velocities, forecast, draft }) {
  const open = draft ? draft.velocity[0] < draft.velocity[1] : velocities.length > 1;
  return `${forecast.velocity}${open ? "?" : ""}`;
}

/** Returns the worst that a setting meets this round in the rider's lane, or "". @param {Setting} setting */
export function alertText({ mishaps, forecast }) {
  const met = forecast.corners.filter((it) => it.this_move && !it.optional);
  const rolled = met.filter(({ strain }) => strain === "roll");
  if (mishaps.overheat) return "Overheats";
  if (met.some(({ strain }) => strain === "wall")) return "Too fast";
  if (!rolled.length) return "";
  return riskText(1 - rolled.reduce((chance, { control }) => chance * control, 1));
}

/** @param {GearChoice} gear */
export function diceText({ corner_dice, shift_dice }) {
  const dice = `${corner_dice} Control ${corner_dice === 1 ? "die" : "dice"}`;
  return corner_dice === shift_dice ? dice : `${dice} in a corner, ${shift_dice} to shift lanes`;
}

/** @param {Setting} setting @param {GearChoice} gear @param {Table} table @param {Scene} scene @returns {Fact[]} */
export function settingFacts(setting, gear, table, scene) {
  const { mishaps, forecast, control_dice } = setting;
  const corners = cornerFacts(forecast);
  return [
    ...speedFacts(setting, table),
    ...(corners.length || !forecast.velocity ? corners : [{ text: "No corner near" }]),
    ...costFacts(setting),
    ...Object.entries(mishaps).map(
      ([mishap, chance]) =>
        /** @type {Fact} */ ({ text: `${title(mishap)} ${percent(chance)}`, tone: "bad" }),
    ),
    ...tokenFacts(forecast, scene, table.board),
    ...(control_dice ? [{ text: diceText(gear) }] : []),
  ];
}

/** @param {Setting} setting @param {Table} table @returns {Fact[]} */
function speedFacts({ velocities, forecast, draft }, table) {
  const icon = "icon-velocity";
  if (draft) {
    const { slingshot } = draft;
    const dial = `${table.players[draft.rival].name}'s dial decides (now ${forecast.velocity})`;
    const reach = `${slingshot} more with no contact, so ${hexes(draft.velocity[1] + slingshot)} at most`;
    const gain = table.board.rivalry ? reach : `+${slingshot}`;
    /** @type {(Fact | false)[]} */
    const facts = [
      { text: `Ride ${spanText(draft.velocity)}: ${dial}`, icon },
      slingshot > 0 && { text: `Slingshot: up to ${gain}`, tone: "good" },
      draft.stamina[1] > 0 && { text: `${signed(draft.stamina[1])} Stamina if they fall` },
    ];
    return facts.filter((fact) => fact !== false);
  }
  const sure = `${hexes(forecast.velocity)} (${title(forecast.band)})`;
  const spread = velocities.map(([velocity, chance]) => `${velocity} (${percent(chance)})`);
  const text = `Ride ${velocities.length === 1 ? sure : spread.join(", ")}`;
  return [{ text, icon }, ...slingshotFacts(forecast, table)];
}
