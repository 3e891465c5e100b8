/** How competitions are put into words. */

import { serverTime } from "../api/request.js";
import { span } from "../ui/times.js";

/** @import {FixtureCard, Heading} from "./messages.js" */

const MOMENT = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});
const STATUSES = {
  deleted: "Table deleted",
  raced: "Finished",
  typed: "Typed in",
  corrected: "Corrected",
  void: "No result",
};

/** Returns a time to come, and how far off it is. @param {number} at In Unix seconds. */
export function moment(at) {
  const left = at - serverTime();
  return `${MOMENT.format(at * 1000)}${left > 0 ? ` (in ${span(Math.max(left, 60))})` : ""}`;
}

/** @param {Heading} heading */
export function progress({ phase, round, length }) {
  if (phase === "entries") return "Not yet begun";
  if (phase === "over") return "Finished";
  return `${phase === "racing" ? "Round" : "After round"} ${round} of ${length}`;
}

/** @param {{start_by: number | null, deadline: number | null}} round */
export function deadlineLines({ start_by, deadline }) {
  const lines = [];
  if (start_by) lines.push(`Be ready by ${moment(start_by)}, or a bot starts in your place.`);
  if (deadline && deadline <= serverTime()) lines.push("Time is up, and the round is finishing.");
  else if (deadline) lines.push(`Finish by ${moment(deadline)}.`);
  return lines;
}

/** @param {number} through @param {boolean} isFinal */
export function throughWords(through, isFinal) {
  if (isFinal) return "The winner takes the title.";
  return through === 1 ? "The winner goes through." : `The top ${through} go through.`;
}

/** @param {FixtureCard} fixture */
export function statusOf({ status, phase }) {
  if (status !== "awaited") return STATUSES[status];
  return phase === null ? "Result awaited" : phase === "lobby" ? "Gathering" : "Racing";
}

/** @param {FixtureCard} fixture */
export function hasResult({ status }) {
  return ["raced", "typed", "corrected"].includes(status);
}
