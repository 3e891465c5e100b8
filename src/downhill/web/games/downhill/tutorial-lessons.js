/** What the coach says when. It reads the server's prompts and events, and works out no rule itself. */

import { ADVICE, MISHAPS, SAVED } from "./tutorial-words.js";

/** @import {Forecast, Hex, Line, Scene, Setting} from "./types.js" */
/** @typedef {{title: string, text: string, rule: string}} Advice */
/** @typedef {{hexes: Hex[], corners: {hexes: number[], hairpin: boolean}[]}} Board */

export const LESSONS = ["Momentum", "Corners", "Braking", "Hazards", "Jumps"];

/**
 * How many lessons the rider has ridden through. It comes from the scene, so it survives a reload.
 * @param {Scene} scene
 * @param {Board} board
 */
export function lessonsBehind(scene, { hexes, corners }) {
  const here = hexes[scene.riders[0].hex];
  /** @param {Hex[]} places */
  const past = (places) => places.every((hex) => here.hexes_left <= hex.hexes_left);
  /** @param {boolean} hairpin */
  const entered = (hairpin) =>
    corners.some(
      (corner) =>
        corner.hairpin === hairpin &&
        (corner.hexes.includes(here.index) || past(corner.hexes.map((hex) => hexes[hex]))),
    );
  const spots = hexes.filter((hex) => hex.spot.length);
  const milestones = [
    scene.round > 2 || here.sector > 0,
    entered(false),
    entered(true),
    past(spots.filter((hex) => !hex.spot.includes("ramp"))),
    past(spots) && !here.spot.length,
  ];
  return milestones.lastIndexOf(true) + 1;
}

/**
 * @param {any} prompt
 * @param {Scene} scene
 * @param {Board} board
 * @returns {Advice}
 */
export function advise(prompt, scene, board) {
  const [title, text, rule] = ADVICE[topic(prompt, scene, lessonsBehind(scene, board))];
  return { title, text, rule };
}

/**
 * A word on something that has just happened, if it teaches anything.
 * @param {{event: string} & Record<string, any>} what
 */
export function remarkOn({ event, kind, card, stat, cause, by }) {
  // A wall hit costs nothing until the rider has had the chance to play a Save.
  if (event === "mishap") return kind === "wall-hit" ? "" : MISHAPS[kind];
  if (event === "changed" && cause === "wall-hit") return MISHAPS[cause];
  if (event === "played" && card === "save") return SAVED;
  if (stat === "trick_seconds") return `Landed! That's ${by} s off your time.`;
  if (stat === "velocity" && cause === "slope") return `That slope gave you +${by} Velocity.`;
  if (stat === "heat" && cause === "brake") return `Braking added ${by} Heat.`;
  if (stat === "stamina" && cause === "shift") return "Changing lanes at speed cost Stamina.";
  return undefined;
}

/**
 * @param {any} prompt
 * @param {Scene} scene
 * @param {number} behind
 * @returns {keyof typeof ADVICE}
 */
function topic(prompt, scene, behind) {
  const lesson = LESSONS[behind];
  if (prompt.about === "trick" || prompt.about === "save") return prompt.about;
  if (prompt.kind === "question") return "question";
  if (prompt.kind === "cards") return cardTopic(lesson);
  if (!lesson) return "finish";
  if (prompt.kind === "move" && scene.round === 2) return "slopeRide";
  if (prompt.kind === "move") return rideTopic(Object.values(prompt.lines).flat(), lesson);
  if (lesson === "Momentum") return scene.round === 1 ? "firstDial" : "momentum";
  if (lesson === "Hazards") return "hazards";
  if (lesson === "Jumps") return "ramp";
  if (tooFastForTheHairpin(prompt.dials)) return "brake";
  return lesson === "Corners" ? "corner" : "hairpin";
}

/**
 * @param {string | undefined} lesson
 * @returns {keyof typeof ADVICE}
 */
function cardTopic(lesson) {
  if (lesson === "Momentum") return "cards";
  if (lesson === "Corners" || lesson === "Braking") return "cornerCards";
  return lesson === "Hazards" ? "hazardCards" : "speedCards";
}

/**
 * @param {Line[]} lines
 * @param {string} lesson
 * @returns {keyof typeof ADVICE}
 */
function rideTopic(lines, lesson) {
  if (lines.some((line) => line.jumps)) return "rampRide";
  if (lesson === "Momentum") return "firstRide";
  if (lesson === "Corners") return "cornerRide";
  if (lesson === "Braking") return "hairpinRide";
  return lesson === "Hazards" ? "hazardRide" : "runUp";
}

/** @param {Setting[]} dials */
function tooFastForTheHairpin(dials) {
  /** @type {Forecast | undefined} */
  const coasting = dials.find(
    ({ action, refusal }) => action.effort === "coast" && !refusal,
  )?.forecast;
  return coasting?.corners.some(
    ({ hairpin, band }) => hairpin && (band === "high" || band === "terminal"),
  );
}
