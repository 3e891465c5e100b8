/** The part of the organiser's form that says when things happen. */

import { button, html } from "../ui/dom.js";
import { span } from "../ui/times.js";
import { field, Menu, momentBox } from "./fields.js";

/** @import {Terms} from "./messages.js" */
/** @typedef {{deadline: number | null, start_within: number | null, clock: number | null, opens: Terms["opens"]}} Pace */

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const DEADLINES = [null, 30 * MINUTE, HOUR, 2 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 28 * DAY];
const STARTS = [null, 5 * MINUTE, 10 * MINUTE, 30 * MINUTE, 12 * HOUR, DAY, 2 * DAY, 5 * DAY];
const CLOCKS = [null, 30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, 12 * HOUR, DAY, 3 * DAY];
const OPENINGS = {
  "when-done": "Once every table has finished",
  "at-deadline": "At the last round's deadline",
  "by-hand": "When I open it",
};
/** @type {Record<string, Pace>} */
export const PACES = {
  "Club night": { deadline: HOUR, start_within: 10 * MINUTE, clock: MINUTE, opens: "when-done" },
  "A round a week": { deadline: 7 * DAY, start_within: null, clock: DAY, opens: "at-deadline" },
  "No deadlines": { deadline: null, start_within: null, clock: null, opens: "when-done" },
};

/** Returns the controls, and what reads them. @param {Terms} terms @param {boolean} hasBegun */
export function timingFields(terms, hasBegun) {
  /** @type {(none: string, phrase: (time: string) => string) => (seconds: number | null) => string} */
  const period = (none, phrase) => (seconds) => (seconds ? phrase(span(seconds)) : none);
  const after = (/** @type {string} */ time) => `${time} after the round opens`;
  const deadline = new Menu(
    "Deadline",
    DEADLINES,
    period("None", after),
    terms.deadline,
    "Then bots finish for whoever is missing. A no-show scores nothing.",
  );
  const start = new Menu(
    "Tables start",
    STARTS,
    period("Halfway to the deadline", after),
    terms.start_within,
    "Or sooner, once everyone at the table is ready.",
  );
  const clock = new Menu(
    "Turn clock",
    CLOCKS,
    period("None", (time) => `${time} a decision`),
    terms.settings.clock,
    "A bot then keeps the seat until its owner is back.",
  );
  const openings = /** @type {Terms["opens"][]} */ (Object.keys(OPENINGS));
  const opens = new Menu("The next round opens", openings, (id) => OPENINGS[id], terms.opens);
  const begins = momentBox(terms.begins);

  /** @param {Pace} pace */
  function adopt(pace) {
    deadline.value = pace.deadline;
    start.value = pace.start_within;
    clock.value = pace.clock;
    opens.value = pace.opens;
    deadline.select.dispatchEvent(new Event("change", { bubbles: true }));
  }

  const presets = Object.entries(PACES).map(([name, pace]) =>
    button(name, () => adopt(pace), "button small"),
  );
  const fields = [
    deadline.element,
    start.element,
    clock.element,
    opens.element,
    !hasBegun && field("Round 1 opens", begins.box, "Leave it empty to open that one yourself."),
  ];
  return {
    presets: html(
      "div",
      { class: "buttons", role: "group", "aria-label": "Usual timings" },
      presets,
    ),
    fields,
    /** Hides what doesn't apply. @param {boolean} onCardboard */
    fit(onCardboard) {
      start.element.hidden = onCardboard || !deadline.value;
      clock.element.hidden = onCardboard;
    },
    read: () => ({
      deadline: deadline.value,
      start_within: start.element.hidden ? null : start.value,
      clock: clock.value,
      opens: opens.value,
      begins: begins.read(),
    }),
  };
}
