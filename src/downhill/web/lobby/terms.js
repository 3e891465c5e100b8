/** The terms that every game's table has: hints, undo, the turn clock, absentees and listing. */

import { html } from "../ui/dom.js";
import { span } from "../ui/times.js";
import { term } from "../ui/widgets.js";

/** @import {Settings} from "../api/messages.js" */

const DAY = 86_400;
const CLOCKS = [30, 60, 120, 300, 3600, DAY, 3 * DAY];
const ABSENCES = [30, 120, 600];
/** @type {[boolean, string][]} */
const HINTS = [
  [false, "No hints"],
  [true, "Anyone may ask the coach"],
];
/** @type {[boolean, string][]} */
const LISTINGS = [
  [false, "Only those with the link"],
  [true, "Everyone on this server"],
];

/**
 * @param {Settings} settings
 * @param {boolean} hasCoach
 * @param {[boolean, string][] | null | undefined} takeBacks The menu, if the game has one.
 * @param {((settings: Settings) => void) | null} change
 */
export function settingTerms(settings, hasCoach, takeBacks, change) {
  /** @param {keyof Settings} key */
  const set = (key) =>
    change && ((/** @type {unknown} */ value) => change({ ...settings, [key]: value }));
  const { hints, take_backs, clock, away, listed } = settings;
  const clocks = periods(CLOCKS, clock, "No clock", (time) => `${time} a decision`);
  const absences = periods(ABSENCES, away, "Wait for them", (time) => `A bot plays after ${time}`);
  return html(
    "div",
    null,
    term("Who can find it", LISTINGS, listed, set("listed")),
    hasCoach && term("Hints", HINTS, hints, set("hints")),
    takeBacks && term("Undo", takeBacks, take_backs, set("take_backs")),
    term("Turn clock", clocks, clock, set("clock")),
    term("If someone drops", absences, away, set("away")),
    html("p", { class: "aside" }, "A bot that takes a seat keeps it only until its owner is back."),
  );
}

/**
 * @param {number[]} usual
 * @param {number | null} chosen A table opened through the API may have any.
 * @param {string} never
 * @param {(time: string) => string} phrase
 * @returns {[number | null, string][]}
 */
function periods(usual, chosen, never, phrase) {
  return [...new Set([null, ...usual, chosen])].map((seconds) => [
    seconds,
    seconds === null ? never : phrase(span(seconds)),
  ]);
}
