/** The choices that the front page and an online lobby share. */

import { api } from "../../shell/api.js";
import { html, parseSvg } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { attempt } from "../../shell/online/widgets.js";
import { filePicker } from "../../shell/races.js";
import { KINDS } from "./types.js";

/** @import {Course, Offer} from "./types.js" */

/** @type {[number, string][]} */
export const WEATHER = [0, 1, 2, 3, 4, 5, 6].map((count) => [count, String(count || "None")]);

/** @param {Offer} offer @returns {[string | null, string][]} */
export function lineUps({ line_ups }) {
  /** @type {[string, string][]} */
  const named = Object.entries(line_ups).map(([id, qualities]) => [
    id,
    qualities.map((quality, n) => `${KINDS[n]}: ${quality}`).join(", "),
  ]);
  return [[null, "Dealt at random"], ...named];
}

/** @param {Course} course */
export function thumbnail({ svg }) {
  const picture = parseSvg(svg);
  picture.classList.add("thumbnail");
  picture.ariaHidden = "true";
  return picture;
}

/** @param {Course} course */
export function factsOf({ squares, energy }) {
  return `${squares} squares · ${energy} energy`;
}

/** @param {(course: Course) => void} adopt */
export function courseOpener(adopt) {
  const open = (/** @type {File} */ file) => attempt(api.tool("road", "course", file).then(adopt));
  const picker = filePicker(".toml,.txt", open);
  return html("label", { class: "button small" }, icon("upload"), "Open a course file", picker);
}
