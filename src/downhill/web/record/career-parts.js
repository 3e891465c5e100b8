/** What a game brings to its career's screens, and the marks that they share. */

import { html, svg } from "../ui/dom.js";

/** @import {CareerStage} from "./messages.js" */

/**
 * What `games/ID/career.js` exports.
 * @typedef {object} GameCareer
 * @property {(stage: CareerStage) => Promise<void>} startStage
 * @property {() => Promise<CareerArt>} loadArt
 */
/**
 * @typedef {object} CareerArt
 * @property {(bot: string | null) => Element | null} face
 * @property {(stage: CareerStage) => Element | null} picture
 * @property {(stage: CareerStage) => string} field Who is raced, in a few words.
 * @property {() => HTMLElement} picker Chooses what the player races as.
 */

const STAR = "M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1-6.3-3.6-6.3 3.6 1.5-7.1-5.4-4.9 7.2-.8z";

/** @param {string} game One that has a career. @returns {Promise<GameCareer>} */
export function gameCareer(game) {
  return import(`../games/${game}/career.js`);
}

export function star() {
  const shape = svg("path", { d: STAR });
  return svg("svg", { class: "icon star", viewBox: "0 0 24 24", "aria-hidden": true }, shape);
}

/** Returns a mark for each stage: empty, won or starred. @param {CareerStage[]} stages */
export function stageMarks(stages) {
  const marks = stages.map(({ best }) =>
    best?.star ? star() : html("i", { class: best && "won" }),
  );
  const label = `${stages.filter(({ best }) => best).length} of ${stages.length} won`;
  return html("span", { class: "stage-marks", role: "img", "aria-label": label }, marks);
}
