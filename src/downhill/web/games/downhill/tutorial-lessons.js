/** What the coach says when. It reads the server's prompts and events, and works out no rule itself. */

import { ADVICE, MISHAPS, RIVALRY, SAVED, TOO_FAST } from "./tutorial-words.js";

/** @import {BoardHex, BoardMountain, DialPrompt, GameEvent, LineChoice, Prompt, Scene} from "./messages.js" */

export const LESSONS = ["Momentum", "Corners", "Braking", "Hazards", "Jumps"];

/**
 * How many lessons the rider has ridden through. It comes from the scene, so it survives a reload.
 * @param {Scene} scene
 * @param {BoardMountain} mountain
 */
export function lessonsBehind(scene, { hexes, corners }) {
  const here = hexes[scene.riders[0].hex];
  /** @param {BoardHex[]} places */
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

/** Returns a title, a text and a rule. @param {Prompt} prompt @param {Scene} scene @param {BoardMountain} mountain */
export function advise(prompt, scene, mountain) {
  return ADVICE[topic(prompt, scene, lessonsBehind(scene, mountain))];
}

/** Returns a subject, a text and a rule, if one is due. @param {Prompt} prompt @param {Scene} scene */
export function onRivals(prompt, scene) {
  return prompt.kind === "dial" ? RIVALRY.get(scene.round) : undefined;
}

/**
 * A word on something that has just happened, if it teaches anything.
 * @param {GameEvent} what
 */
export function remarkOn(what) {
  if (what.event === "mishap" && what.cause === "terminal") return TOO_FAST;
  // A wall hit costs nothing until the rider has had the chance to play a Save.
  if (what.event === "mishap") return what.kind === "wall-hit" ? "" : MISHAPS[what.kind];
  if (what.event === "played" && what.card === "save") return SAVED;
  if (what.event !== "changed") return undefined;
  const { stat, cause, by } = what;
  if (cause === "wall-hit") return MISHAPS[cause];
  if (stat === "trick_seconds") return `Landed! That's ${by} s off your time.`;
  if (stat === "velocity" && cause === "slope") return `That slope gave you +${by} Velocity.`;
  if (stat === "heat" && cause === "brake") return `Braking added ${by} Heat.`;
  if (stat === "stamina" && cause === "shift") return "Changing lanes at speed cost Stamina.";
  return undefined;
}

/**
 * @param {Prompt} prompt
 * @param {Scene} scene
 * @param {number} behind
 * @returns {keyof typeof ADVICE}
 */
function topic(prompt, scene, behind) {
  const lesson = LESSONS[behind];
  if (prompt.kind === "question")
    return prompt.about === "trick" || prompt.about === "save" ? prompt.about : "question";
  if (prompt.kind === "cards") return cardTopic(lesson);
  if (!lesson) return "finish";
  if (prompt.kind === "move" && scene.round === 2) return "slopeRide";
  if (prompt.kind === "move") return rideTopic(Object.values(prompt.lines).flat(), lesson);
  if (lesson === "Momentum") return scene.round === 1 ? "firstDial" : "momentum";
  if (lesson === "Hazards") return "hazards";
  if (lesson === "Jumps") return "ramp";
  if (prompt.kind === "dial" && tooFastForTheHairpin(prompt)) return "brake";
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
 * @param {LineChoice[]} lines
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

/** @param {DialPrompt} prompt */
function tooFastForTheHairpin({ dials }) {
  const coasting = dials
    .filter((it) => "forecast" in it)
    .find((it) => it.action.effort === "coast");
  return coasting?.forecast.corners.some(
    ({ hairpin, band }) => hairpin && (band === "high" || band === "terminal"),
  );
}
