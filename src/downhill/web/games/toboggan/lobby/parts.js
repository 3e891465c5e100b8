/** What the front page and an online lobby share: a course's picture, and a driver's numbers. */

import { html, parseSvg, svg } from "../../../shell/dom.js";
import { numberBox } from "../../../shell/lobby-parts.js";

/** @import {Course, Driver} from "../types.js" */

/** On its side, and without words. @param {Course} course */
export function poster(course) {
  const map = parseSvg(course.svg);
  const { x, y, width, height } = map.viewBox.baseVal;
  for (const words of map.querySelectorAll("text")) words.remove();
  const viewBox = `${y} ${-x - width} ${height} ${width}`;
  const turned = svg("g", { transform: "rotate(-90)" }, [...map.children]);
  return svg("svg", { viewBox }, turned);
}

/** @param {Course & {id: string}} course @returns {import("../../../shell/track-cards.js").Card} */
export function cardOf(course) {
  return { ...course, facts: factsOf(course) };
}

/** @param {Course} course */
export function factsOf({ rows, lanes, settings, avalanche }) {
  return `${rows} rows · ${lanes} lanes · DC ${settings.dc}${avalanche ? " · avalanche" : ""}`;
}

/** @param {Driver} driver @param {number} usual The course's structure. @param {(driver: Driver) => void} change */
export function driverBoxes(driver, usual, change) {
  let now = driver;
  /** @param {string} key */
  const set = (key) => (/** @type {number} */ value) => {
    now = { ...now, [key]: value };
    change(now);
  };
  return html(
    "div",
    { class: "driver" },
    numberBox("Dexterity", driver.dexterity, [-10, 30], set("dexterity")),
    numberBox("Skill", driver.skill, [-10, 30], set("skill")),
    numberBox("Structure", driver.structure ?? usual, [1, 30], set("structure")),
  );
}
