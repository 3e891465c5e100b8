/** A review's numbers: where the time came from, in all and round by round. */

import { html } from "../ui/dom.js";
import { clock, gap } from "../ui/times.js";

/** @import {Review} from "../api/messages.js" */

/** The chart is never scaled to less than this, so that a tidy race looks tidy. */
const LEAST_SPAN = 5;

/** @param {Review} review */
export function summary({ expected, decisions, dice, other, time, parts }) {
  /** @type {(name: string, figure: string, kind?: string) => HTMLElement} */
  const term = (name, figure, kind) =>
    html("div", { class: kind }, html("dt", null, name), html("dd", null, figure));
  // Other takes up the rounding, so that the figures add up as they are shown.
  const shown = [expected, decisions, dice, ...parts.map(({ seconds }) => seconds)].map((seconds) =>
    Number(seconds.toFixed(1)),
  );
  const rest = shown.reduce((left, seconds) => left - seconds, time ?? 0);
  const sum = html(
    "dl",
    { class: parts.length ? "sum long" : "sum" },
    term("Best play", `${expected.toFixed(1)} s`),
    term("Decisions", gap(decisions), "decisions"),
    term("Luck", gap(dice), "dice"),
    parts.map(({ name, seconds }) => term(name, gap(seconds))),
    other !== null && term("Other", gap(rest)),
    time === null
      ? term("Time", "None", "total")
      : term(`Time ${clock(time)}`, `${time} s`, "total"),
  );
  const unnamed = parts.length
    ? "Other is the rest of what rivals did, and the coach's error."
    : "Other is rivals, being projected and the coach's error.";
  const note =
    other === null
      ? "There is no time for these to add up to."
      : ["Luck is dice, cards, tokens and weather.", ...parts.map((it) => it.note), unnamed].join(
          " ",
        );
  return html("div", null, sum, html("p", { class: "aside" }, note));
}

/**
 * Time lost rises from the axis, and time gained hangs below it.
 * @param {Review["rounds"]} rounds
 * @param {(frame: number) => void} seek
 */
export function roundChart(rounds, seek) {
  const amounts = rounds.flatMap(({ decisions, dice }) => [decisions, dice]);
  const [top, bottom] = [Math.max(LEAST_SPAN, ...amounts), Math.min(0, ...amounts)];
  const share = (/** @type {number} */ seconds) => `${(100 * seconds) / (top - bottom)}%`;
  /** @param {string} kind @param {number} seconds */
  const bar = (kind, seconds) =>
    html("i", {
      class: kind,
      style: { top: share(top - Math.max(seconds, 0)), height: share(Math.abs(seconds)) },
    });
  const columns = rounds.map(({ round, frame, decisions, dice }) => {
    const words = `Round ${round}: decisions ${gap(decisions)}, luck ${gap(dice)}`;
    return html(
      "button",
      { type: "button", title: words, "aria-label": words, onclick: () => seek(frame) },
      html("span", null, bar("decisions", decisions), bar("dice", dice)),
      round,
    );
  });
  return html(
    "figure",
    { class: "by-round", style: { "--axis": share(top) } },
    html(
      "figcaption",
      { class: "legend" },
      html("b", null, `By round, up to ${Math.ceil(top)} s lost`),
      html("span", { class: "decisions" }, "Decisions"),
      html("span", { class: "dice" }, "Luck"),
    ),
    html("div", null, columns),
  );
}
