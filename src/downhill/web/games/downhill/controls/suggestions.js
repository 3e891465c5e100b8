/** Which of the server's choices to start on. These are matters of taste, never rules. */

import { best } from "../../../table/controls.js";

/** @import {CardsPrompt, CornerAhead, DialPrompt, LineChoice, Scene, SceneRider} from "../messages.js" */

/** Returns a brisk setting that keeps the corners manageable. @param {DialPrompt["dials"]} settings @param {SceneRider} rider */
export function suggestedSetting(settings, rider) {
  return best(
    settings.filter((setting) => "forecast" in setting),
    ({ action, forecast, stamina, heat, mishaps }) =>
      Math.min(forecast.velocity, 8) +
      0.6 * forecast.slingshot +
      stamina * staminaWorth(rider) * (stamina < 0 ? 1.2 : 0.5) -
      0.15 * heat -
      8 * Object.values(mishaps).reduce((sum, chance) => sum + chance, 0) -
      forecast.corners.reduce((sum, corner) => sum + danger(corner, rider), 0) -
      0.1 * Math.abs(action.gear - 2),
  );
}

/**
 * Returns the cards to start on. They are none, unless some are too good to overlook: an Overtake,
 * a Roost that takes a slingshot away, or those that keep the rider off the wall.
 * @param {CardsPrompt} prompt
 * @param {Scene} scene
 */
export function suggestedCards({ plays, touches }, { riders }) {
  const denies = touches.roost?.some((seat) => riders[seat].slingshot > 0);
  const { action } = best(plays, ({ action: { cards = [] }, forecast }) => {
    const doomed = forecast.corners.some(
      (it) => it.this_move && !it.optional && it.strain === "wall",
    );
    const roosts = Boolean(denies) && cards.includes("roost");
    return forecast.slingshot + 2 * Number(roosts) - 9 * Number(doomed) - cards.length;
  });
  return action.cards ?? [];
}

/** Returns Stamina's weight, which grows as it runs out. @param {SceneRider} rider */
function staminaWorth({ stamina }) {
  return 1 + 5 / Math.max(stamina, 1);
}

/** @param {CornerAhead} corner @param {SceneRider} rider */
function danger({ strain, control, this_move, optional }, rider) {
  // A forecast stops at the wall, so that stands for the corners beyond it too.
  const checked = 0.7 + 7 * (1 - control);
  const cost = { free: 0, pay: 0.55, roll: checked }[strain] ?? 10;
  return cost * staminaWorth(rider) * (this_move && !optional ? 1 : 0.2);
}

/** @param {LineChoice[]} lines @param {SceneRider} rider */
export function bestFirst(lines, rider) {
  return lines.toSorted((a, b) => merit(b, rider) - merit(a, rider));
}

/** Returns what a wheel to follow is worth, less the tows given away. @param {LineChoice} line */
function company({ wheel, tows }) {
  const given = tows.reduce((sum, { sure }) => sum + (sure ? 0.8 : 0.3), 0);
  return (wheel ? (wheel.sure ? 2.5 : 0.8) : 0) - given;
}

/** Returns a score that favours distance, and counts risk and cost against it. @param {LineChoice} line @param {SceneRider} rider */
function merit(line, rider) {
  const { actions, odds, hexes_left, stamina, heat, cards, velocity, jumps, finishes } = line;
  const gain = 0.4 * Math.min(velocity, 8) + 2 * jumps + 8 * Number(finishes) - 1.5 * hexes_left;
  const peril = 36 * odds.wipeout + 20 * odds.wall + 7 * odds.upset;
  const price = 0.4 * heat + 0.4 * cards.length;
  const shifts = actions.filter((it) => it.do === "step" && it.way !== "ahead").length;
  return gain + company(line) - (peril - stamina) * staminaWorth(rider) - price - 0.05 * shifts;
}
