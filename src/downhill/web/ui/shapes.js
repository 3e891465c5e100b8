/** Small drawings that boards share. */

import { svg } from "./dom.js";

/** @import {Point} from "../table/camera.js" */

/** From a hex's centre to its side. */
const EDGE = 28;

/** A hex's outline about the origin. @param {number} radius */
export function hexagon(radius) {
  const corner = (/** @type {number} */ n) => (n * Math.PI) / 3;
  return [0, 1, 2, 3, 4, 5]
    .map((n) => `${radius * Math.cos(corner(n))},${radius * Math.sin(corner(n))}`)
    .join(" ");
}

/** Returns the point at a radius from the origin. @param {number} angle Radians from upright. @param {number} radius */
export function polar(angle, radius) {
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** @param {Point} point */
export function at([x, y]) {
  return `translate(${x} ${y})`;
}

/** A sprite centred on the origin. @param {string} id @param {number} size */
export function stamp(id, size) {
  return svg("use", { href: `#${id}`, x: -size / 2, y: -size / 2, width: size, height: size });
}

/** @param {string} text */
export function labelWidth(text) {
  return text.length * 6.9 + 14;
}

/** End a line at its last hex's edge, to leave what is written there readable. @param {Point[]} points @returns {Point[]} */
export function stopShort(points) {
  if (points.length < 2) return points;
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const back = EDGE / Math.max(Math.hypot(x - fromX, y - fromY), EDGE);
  return points.with(-1, [x + (fromX - x) * back, y + (fromY - y) * back]);
}

/** A pill of text. @param {string} text @param {Point} point @param {string} [kind] */
export function label(text, point, kind = "") {
  const width = labelWidth(text);
  return svg(
    "g",
    { class: `label ${kind}`, transform: at(point) },
    svg("rect", { x: -width / 2, y: -9.5, width, height: 19, rx: 9.5 }),
    svg("text", { y: 4.2 }, text),
  );
}

/** A line with a dark casing, so that it reads on any ground. @param {Point[]} points @param {string} kind */
export function stroke(points, kind) {
  const attrs = { points: points.join(" ") };
  return svg(
    "g",
    { class: `stroke ${kind}` },
    svg("polyline", { ...attrs, class: "casing" }),
    svg("polyline", { ...attrs, class: "core" }),
  );
}

/**
 * Run an animation to its end, or until it is cancelled. One of no length is skipped.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 */
export async function play(element, keyframes, duration, easing = "ease-out") {
  if (!duration || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  // A timer rather than `finished`, which never settles in a hidden tab.
  element.animate(keyframes, { duration, easing });
  await pause(duration);
}

/** @param {number} ms */
export async function pause(ms) {
  if (ms) await new Promise((resolve) => setTimeout(resolve, ms));
}
