/** Saying what things on the map are: one hex at a time, and the key to all of it. */

import { html, sprite } from "../../../ui/dom.js";
import { percent } from "../../../ui/numbers.js";
import { ringIcon } from "../risk.js";
import { nameOn, title } from "../wording.js";

/** @import {Board, BoardHex, Prompt, Scene} from "../messages.js" */

const RAMP = "Hit it fast to fly over what lies beyond, gain speed and try a trick.";
const CORNER = "Entering costs more the faster you go. Green is the gentle way in.";
const WHEEL = "End there, and you can Draft that rival next round. Dashed: they have yet to move.";
const RISK = "The ring fills with a line's chance of a mishap. A white one will likely fall.";
const CHASM = "Jump it or go round. Falling in is a catastrophic crash.";

/**
 * What is worth knowing about a hex; nothing, for plain trail.
 * @param {Board} board
 * @param {BoardHex} hex
 * @param {Scene} scene
 * @param {Partial<Prompt["hazard_odds"]>} odds The viewer's chance of passing each hazard.
 */
export function describeHex(board, hex, { tokens }, odds) {
  const token = tokens[hex.index];
  const entries = [];
  if (token === "ramp") entries.push(entry("Ramp", RAMP, sprite("token-ramp")));
  else if (token) {
    const chance =
      odds[token] === undefined ? "" : ` You pass ${percent(odds[token])} of the time.`;
    const { name, text } = board.hazards[token];
    entries.push(entry(name, text + chance, sprite(`token-${token}`)));
  } else if (token === undefined && hex.spot.length) {
    const names = hex.spot.map((kind) => nameOn(board, kind).toLowerCase());
    const text = `Turns up as riders near it: ${names.join(" or ")}.`;
    entries.push(entry("Face down", text, sprite("token-face-down")));
  }
  if (hex.chasm) entries.push(entry("Chasm", CHASM));
  if (hex.corner !== null) {
    const name = board.mountain.corners[hex.corner].hairpin ? "Hairpin" : "Corner";
    entries.push(entry(`${name}, ${title(hex.lane)} lane`, CORNER));
  }
  if (hex.slope)
    entries.push(entry("Slope", "The next step adds the Velocity marked on its edge."));
  return entries;
}

/** @param {Board} board */
export function mapKey(board) {
  /** @param {string} kind @param {string} mark */
  const swatch = (kind, mark) => html("i", { class: `swatch ${kind}`, "aria-hidden": true }, mark);
  return [
    entry("Green lane", "Safe and gentle in corners, but the long way.", swatch("good", "›")),
    entry("Yellow lane", "Quick, with some risk.", swatch("warn", "››")),
    entry("Red lane", "Short and extreme.", swatch("bad", "›››")),
    entry("Corner", CORNER, swatch("striped", "")),
    entry("Slope", "Crossing it adds that much Velocity.", swatch("slope", "+1")),
    entry("Ramp", RAMP, sprite("token-ramp")),
    entry("Face down", "A hazard that nobody has seen yet.", sprite("token-face-down")),
    ...Object.entries(board.hazards).map(([hazard, { name, text }]) =>
      entry(name, text, sprite(`token-${hazard}`)),
    ),
    board.rivalry && entry("Wheel", WHEEL, swatch("good", "○")),
    entry("Risk", RISK, ringIcon(0.25, false)),
  ];
}

/** @param {string} name @param {string} text @param {Element} [icon] */
export function entry(name, text, icon) {
  return html("p", { class: "entry" }, icon, html("span", null, html("b", null, name), " ", text));
}
