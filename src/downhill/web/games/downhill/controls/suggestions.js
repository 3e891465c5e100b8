/** Which of the server's choices to start on. These are matters of taste, never rules. */

import { best } from "./widgets.js";

/** @import {CornerAhead, Line, Rider, Setting} from "../types.js" */

/** A brisk setting that keeps the corners manageable. @param {Setting[]} settings @param {Rider} rider */
export function suggestedSetting(settings, rider) {
  return best(
    settings.filter(({ refusal }) => !refusal),
    ({ action, forecast, stamina, heat, mishaps }) =>
      Math.min(forecast.velocity, 8) +
      stamina * (stamina < 0 || rider.stamina < 5 ? 1.8 : 0.4) -
      0.15 * heat -
      8 * Object.values(mishaps).reduce((sum, chance) => sum + chance, 0) -
      forecast.corners.reduce((sum, corner) => sum + danger(corner), 0) -
      0.1 * Math.abs(action.gear - 2),
  );
}

/** @param {CornerAhead} corner */
function danger({ strain, control, this_move }) {
  const cost = { free: 0, pay: 0.8, roll: 1 + 10 * (1 - control) }[strain] ?? 7;
  return this_move ? cost : cost / 6;
}

/** @param {Line[]} lines */
export function bestFirst(lines) {
  return lines.toSorted((a, b) => merit(b) - merit(a));
}

/** A good line gets far down the mountain without much risk or cost. @param {Line} line */
function merit({ actions, odds, hexes_left, stamina, heat, cards, velocity, jumps, finishes }) {
  const gain = 0.4 * Math.min(velocity, 8) + 2 * jumps + 8 * Number(finishes) - 1.5 * hexes_left;
  const peril = 55 * odds.wipeout + 30 * odds.wall + 10 * odds.upset;
  const price = 0.4 * heat + 0.4 * cards.length - 1.5 * stamina;
  const shifts = actions.filter(({ way }) => way === "left" || way === "right").length;
  return gain - peril - price - 0.05 * shifts;
}
