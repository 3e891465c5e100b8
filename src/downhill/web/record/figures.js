/** A record's figures, as people read them. */

import { signed } from "../ui/numbers.js";

/** @import {Anchor, CareerChapter, Losses} from "./messages.js" */

/** Returns a rating, with a question mark while it is provisional. @param {{points: number, provisional: boolean}} rating */
export function ratingText({ points, provisional }) {
  return `${Math.round(points)}${provisional ? "?" : ""}`;
}

/** Returns the change between two ratings as they are shown, so that it adds up. @param {number} before @param {number} after */
export function ratingChange(before, after) {
  const change = Math.round(after) - Math.round(before);
  return {
    text: change ? signed(change) : "±0",
    way: ["down", "same", "up"][Math.sign(change) + 1],
  };
}

/** Returns the weakest bot that is rated above these points, if any is. @param {Anchor[]} anchors Weakest first. @param {number} points */
export function nextAnchor(anchors, points) {
  return anchors.find((anchor) => anchor.points > Math.round(points));
}

/** Returns the size of a loss or a gain. @param {number} amount @param {Losses["unit"]} unit */
export function amountText(amount, unit) {
  const size = Math.abs(amount);
  return unit === "chance" ? `${(100 * size).toFixed(1)}%` : `${size.toFixed(1)} ${unit}`;
}

/** Returns how many stages these chapters have, and how many are won and starred. @param {CareerChapter[]} chapters */
export function tally(chapters) {
  const stages = chapters.flatMap((chapter) => chapter.stages);
  const wins = stages.flatMap(({ best }) => best ?? []);
  return { all: stages.length, won: wins.length, stars: wins.filter(({ star }) => star).length };
}
