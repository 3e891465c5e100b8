/** Which of the server's choices to start on. These are matters of taste, never rules. */

import { best } from "../../../table/controls.js";

/** @import {CornerAhead, DialPrompt, LineChoice, SceneRider} from "../messages.js" */

/** Returns a brisk setting that keeps the corners manageable. @param {DialPrompt["dials"]} settings @param {SceneRider} rider */
export function suggestedSetting(settings, rider) {
  return best(
    settings.filter((setting) => "forecast" in setting),
    ({ action, forecast, stamina, heat, mishaps }) =>
      Math.min(forecast.velocity, 8) +
      stamina * staminaWorth(rider) * (stamina < 0 ? 1.2 : 0.5) -
      0.15 * heat -
      8 * Object.values(mishaps).reduce((sum, chance) => sum + chance, 0) -
      forecast.corners.reduce((sum, corner) => sum + danger(corner, rider), 0) -
      0.1 * Math.abs(action.gear - 2),
  );
}

/** Returns Stamina's weight, which grows as it runs out. @param {SceneRider} rider */
function staminaWorth({ stamina }) {
  return 1 + 5 / Math.max(stamina, 1);
}

/** @param {CornerAhead} corner @param {SceneRider} rider */
function danger({ strain, control, this_move }, rider) {
  const cost = { free: 0, pay: 0.55, roll: 0.7 + 7 * (1 - control) }[strain] ?? 5;
  return cost * staminaWorth(rider) * (this_move ? 1 : 0.2);
}

/** @param {LineChoice[]} lines @param {SceneRider} rider */
export function bestFirst(lines, rider) {
  return lines.toSorted((a, b) => merit(b, rider) - merit(a, rider));
}

/** Returns a score that favours distance, and counts risk and cost against it. @param {LineChoice} line @param {SceneRider} rider */
function merit(line, rider) {
  const { actions, odds, hexes_left, stamina, heat, cards, velocity, jumps, finishes } = line;
  const gain = 0.4 * Math.min(velocity, 8) + 2 * jumps + 8 * Number(finishes) - 1.5 * hexes_left;
  const peril = 36 * odds.wipeout + 20 * odds.wall + 7 * odds.upset;
  const price = 0.4 * heat + 0.4 * cards.length;
  const shifts = actions.filter((it) => it.do === "step" && it.way !== "ahead").length;
  return gain - (peril - stamina) * staminaWorth(rider) - price - 0.05 * shifts;
}
