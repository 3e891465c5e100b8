/** The choices that the front page and an online lobby share. */

import { KINDS } from "./types.js";

/** @import {Offer} from "./types.js" */

/** @type {[number, string][]} */
export const WEATHER = [0, 1, 2, 3, 4, 5, 6].map((count) => [count, String(count || "None")]);

/** A line-up names its qualities in this order. */
export const QUALITIES = `Qualities: ${KINDS.join(", ")}`;

/** @param {Offer} offer @returns {[string | null, string][]} */
export function lineUps({ line_ups }) {
  /** @type {[string, string][]} */
  const named = Object.entries(line_ups).map(([id, qualities]) => [id, qualities.join(", ")]);
  return [[null, "Dealt at random"], ...named];
}

/** @param {Offer} offer @returns {import("../../home/track-cards.js").Card[]} */
export function cardsOf({ courses }) {
  const cards = courses.map(({ tiles, squares, energy, ...course }) => ({
    ...course,
    facts: `${tiles} tiles · ${squares} squares · ${energy} energy`,
  }));
  const about = "Twelve tiles that nobody has ridden.";
  return [...cards, { id: "random", name: "Random Stage", facts: "New every time", about }];
}
