/** A line's costs and odds, in words. */

import { html } from "../../../ui/dom.js";
import { percent, signed, spanText } from "../../../ui/numbers.js";
import { costFacts, hexes, spoken } from "../wording.js";
import { lineRivalFacts } from "./rival-facts.js";

/** @import {Board, LineChoice, Odds} from "../messages.js" */
/** @import {Fact, Table} from "../types.js" */

/** @type {[keyof Odds, string][]} */
const OUTCOMES = [
  ["clean", "Clean"],
  ["upset", "Upset"],
  ["wall", "Wall hit"],
  ["wipeout", "Wipeout"],
];

/** @param {LineChoice} line @param {Board} board @returns {Fact[]} */
export function priceFacts(line, board) {
  const cards = [...new Set(line.cards)].map((card) => {
    const count = line.cards.filter((own) => own === card).length;
    const text = `${board.cards[card].name} card${count > 1 ? ` ×${count}` : ""}`;
    return /** @type {Fact} */ ({ text, icon: `card-${card}`, tone: "warn" });
  });
  const price = [...costFacts(line), ...cards];
  return price.length ? price : [{ text: "Free", tone: "good" }];
}

/** @param {LineChoice} line @param {Table} table @returns {Fact[]} */
export function lineFacts(line, table) {
  const { board } = table;
  /** @type {(Fact | false)[]} */
  const facts = [
    ...priceFacts(line, board),
    { text: `Velocity ${line.velocity}`, icon: "icon-velocity" },
    line.actions.some((action) => action.do === "scrub") && { text: "Scrub", tone: "warn" },
    line.jumps > 0 && { text: "Jump!", icon: "token-ramp", tone: "good" },
    ...lineRivalFacts(line, table),
    board.rivalry && faceDown(line),
    line.finishes ? { text: "Finish!", tone: "good" } : { text: `${hexes(line.hexes_left)} to go` },
    !line.complete && { text: "Part of your move" },
    otherEndings(line),
  ];
  return facts.filter((fact) => fact !== false);
}

/** @param {LineChoice} line @returns {Fact | false} */
function faceDown({ face_down: count }) {
  const text = count > 1 ? `Over ${count} face-down tokens` : "Over a face-down token";
  return count > 0 && { text, icon: "token-face-down", tone: "warn" };
}

/** What changes if a face-down token isn't the one that the line is drawn for. @param {LineChoice} line @returns {Fact | false} */
function otherEndings(line) {
  if (!line.otherwise) return false;
  const { tokens, chance, hexes: ends, left, velocity, stamina, heat } = line.otherwise;
  const changes = [
    `Velocity ${spanText(velocity)}`,
    stamina.some((own) => own !== line.stamina) && `${spanText(stamina, signed)} Stamina`,
    heat.some((own) => own !== line.heat) && `${spanText(heat, signed)} Heat`,
    ends.some((hex) => hex !== line.hex) &&
      (ends.includes(line.hex) ? "may end short" : "ends short"),
    left > 0 && `up to ${hexes(left)} still to ride, not in these odds`,
  ];
  const text = `If ${tokens.join(" or ")} (${percent(chance)}): ${changes.filter(Boolean).join(", ")}`;
  return { text, icon: "token-face-down", tone: "warn" };
}

/** @param {LineChoice} line @param {Table} table */
export function spokenLine(line, table) {
  const odds = OUTCOMES.filter(([key]) => key === "clean" || line.odds[key] > 0);
  const chances = odds.map(([key, name]) => `${name} ${percent(line.odds[key])}`);
  return `${chances.join(", ")}. ${spoken(lineFacts(line, table))}`;
}

/** @param {Odds} odds */
export function oddsMeter(odds) {
  const shares = OUTCOMES.filter(([key]) => odds[key] > 1e-9).map(([key]) =>
    html("i", { class: key, style: { "flex-grow": odds[key] * 100 } }),
  );
  const figures = OUTCOMES.map(([key, name]) => {
    const chance = html("b", { class: "display" }, percent(odds[key]));
    return html("span", { class: odds[key] > 1e-9 ? key : "none" }, chance, " ", name);
  });
  return [html("div", { class: "bar" }, shares), html("div", { class: "figures" }, figures)];
}
