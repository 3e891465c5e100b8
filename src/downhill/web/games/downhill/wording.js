/** Words and figures that the board, the dashboards and the controls share. */

import { groupBy } from "../../ui/collections.js";
import { percent, signed } from "../../ui/numbers.js";

/** @import {Board, CornerAhead, Dial, Forecast, Scene} from "./messages.js" */
/** @import {Fact} from "./types.js" */

const LONGEST_NAME = 10;

/** @param {string} name */
export function shortName(name) {
  const letters = [...name];
  return letters.slice(0, LONGEST_NAME).join("") + (letters.length > LONGEST_NAME ? "…" : "");
}

/** "brake-failure" becomes "Brake failure". @param {string} key */
export function title(key) {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll(/[-_]/g, " ");
}

/** Returns what a token or a cause is called. @param {Board} board @param {string} id */
export function nameOn({ hazards }, id) {
  return Object.hasOwn(hazards, id) ? hazards[id].name : title(id);
}

/** @param {number} count */
export function hexes(count) {
  return count === 1 ? "1 hex" : `${count} hexes`;
}

/** Returns "3 hexes short", for a line of the ledger. @param {{hexes_short: number}} result */
export function shortBy({ hexes_short }) {
  return `${hexes(hexes_short)} short`;
}

/** @param {Dial} dial */
export function effortName({ effort, amount }) {
  return `${title(effort)}${amount ? ` ${amount}` : ""}`;
}

/** @param {Dial} dial */
export function dialName(dial) {
  return `Gear ${dial.gear} · ${effortName(dial)}`;
}

/** What a corner will ask of a rider who stays in lane. @param {CornerAhead} corner @returns {Fact & {brief: string}} */
export function strain({ strain, stamina, control }) {
  if (strain === "free" || (strain === "pay" && !stamina))
    return { text: "free", brief: "free", tone: "good" };
  if (strain === "pay")
    return { text: `${stamina} Stamina or a Line`, brief: `pay ${stamina}`, tone: "warn" };
  if (strain === "roll")
    return {
      text: `Control check, ${percent(control)} to pass`,
      brief: `roll ${percent(control)}`,
      tone: "bad",
    };
  return { text: "scrub or wipe out", brief: "too fast!", tone: "bad" };
}

/** @param {CornerAhead} corner */
export function cornerSpeed({ velocity, sure }) {
  return sure ? String(velocity) : `up to ${velocity}`;
}

/** @param {Forecast} forecast @returns {Fact[]} */
export function cornerFacts({ corners }) {
  /** @type {Fact[]} */
  const facts = corners.map((corner) => {
    const { text, tone } = strain(corner);
    const name = corner.hairpin ? "hairpin" : corner.bend ? "bend" : "corner";
    const now = corner.optional ? `Slingshot into ${name}` : title(name);
    const when = corner.this_move ? now : `Beyond this move, ${name}`;
    return {
      text: `${when} at ${corner.sure ? "speed " : ""}${cornerSpeed(corner)}: ${text}`,
      tone: corner.this_move && !corner.optional ? tone : "",
    };
  });
  return [...groupBy(facts, ({ text }) => text).values()].map(([fact, ...repeats]) =>
    repeats.length ? { ...fact, text: `${fact.text} (×${repeats.length + 1})` } : fact,
  );
}

/** What lies in the rider's lane. @param {Forecast} forecast @param {Scene} scene @param {Board} board @returns {Fact[]} */
export function tokenFacts({ path, sure }, { tokens }, board) {
  const seen = new Set(path.flatMap((hex) => tokens[hex] ?? []));
  return [...seen, ...(sure ? [] : ["face-down"])].map((token) => ({
    text: `${token === "face-down" ? "Face-down token" : nameOn(board, token)} in lane`,
    icon: `token-${token}`,
    tone: token === "ramp" ? "" : "warn",
  }));
}

/** @param {{stamina: number, heat: number}} costs @returns {Fact[]} */
export function costFacts({ stamina, heat }) {
  /** @type {Fact[]} */
  const facts = [];
  if (stamina) {
    const tone = stamina > 0 ? "good" : "warn";
    facts.push({ text: `${signed(stamina)} Stamina`, icon: "icon-stamina", tone });
  }
  if (heat) {
    const tone = heat > 0 ? "warn" : "good";
    facts.push({ text: `${signed(heat)} Heat`, icon: "icon-heat", tone });
  }
  return facts;
}

/** Facts as a screen reader should hear them. @param {Fact[]} facts */
export function spoken(facts) {
  return facts.map(({ text }) => text).join(". ");
}
