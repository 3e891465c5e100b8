/** A rating over its latest races, drawn among the bots' fixed ones. */

import { html, svg } from "../ui/dom.js";

/** @import {Anchor} from "./messages.js" */

const MARGIN_POINTS = 60;
/** Labels nearer than this share of the height would overlap. */
const LEAST_APART = 0.075;

/** Returns the bare line, to be stretched over any box. @param {number[]} trend @param {number[]} [range] */
export function trendLine(trend, [low, high] = rangeOf(trend, 5)) {
  const points = trend.map(
    (each, race) => `${(100 * race) / (trend.length - 1)},${(100 * (high - each)) / (high - low)}`,
  );
  return svg(
    "svg",
    { class: "trend", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    svg("polygon", { points: `0,100 ${points.join(" ")} 100,100` }),
    svg("polyline", { points: points.join(" ") }),
  );
}

/** @param {number[]} trend @param {Anchor[]} anchors Weakest first. @param {Anchor} [target] One to show even if it is far off. */
export function trendChart(trend, anchors, target) {
  const [low, high] = rangeOf([...trend, ...(target ? [target.points] : [])], MARGIN_POINTS);
  const height = (/** @type {number} */ points) => (points - low) / (high - low);
  const shown = target ? [target] : [];
  for (const anchor of anchors.filter(({ points }) => low < points && points < high)) {
    const apart = shown.map(({ points }) => Math.abs(height(points) - height(anchor.points)));
    if (Math.min(...apart) >= LEAST_APART) shown.push(anchor);
  }
  const marks = shown.map(({ name, points }) =>
    html(
      "p",
      { class: "anchor", style: { "--height": height(points) } },
      html("span", null, html("b", null, points), ` ${name}`),
    ),
  );
  const [first, last] = [trend[0], trend[trend.length - 1]];
  const label = `Your rating went from ${Math.round(first)} to ${Math.round(last)}.`;
  const now = html("i", { class: "now", style: { "--height": height(last) } });
  const plot = html("div", null, marks, trendLine(trend, [low, high]), now);
  return html("div", { class: "trend-chart", role: "img", "aria-label": label }, plot);
}

/** @param {number[]} points @param {number} margin */
function rangeOf(points, margin) {
  return [Math.min(...points) - margin, Math.max(...points) + margin];
}
