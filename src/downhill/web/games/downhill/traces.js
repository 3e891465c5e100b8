/** For replays: everyone's line on the board, and their speed along the mountain. */

import { html, svg } from "../../ui/dom.js";
import { descent } from "./board/profile.js";
import { topSpeed } from "./dashboards.js";

/** @import {Frame, Table} from "./types.js" */
/** @typedef {{hex: number, velocity: number, fell?: boolean}[]} Run One rider's way down. */

const [WIDTH, HEIGHT] = [320, 150];
/** Each seat has its own dashes as well as its colour. */
const DASHES = ["none", "12 6", "1 7", "12 6 1 6", "5 7"];

/** @param {Frame[]} frames @param {number} at @param {Table["board"]} board @returns {Run[]} */
export function runs(frames, at, { cards }) {
  /** @type {Run[]} */
  const all = frames[0].scene.riders.map(({ hex, velocity }) => [{ hex, velocity }]);
  for (const { what } of frames.slice(1, at + 1).flatMap(({ events }) => events)) {
    if (!("seat" in what) || what.seat === null) continue;
    const run = all[what.seat];
    const last = run[run.length - 1];
    if (what.event === "moved") run.push({ hex: what.hex, velocity: last.velocity });
    if (what.event === "changed" && what.stat === "velocity")
      run.push({ hex: last.hex, velocity: what.to });
    if (what.event === "mishap" && ["wipeout", "crash", "wall-hit"].includes(what.kind))
      last.fell = true;
    if (what.event === "played" && cards[what.card].when === "wall") last.fell = false;
  }
  return all;
}

/** @param {Table} table @param {Run[]} all */
export function boardLines(table, all) {
  return all.map((run, seat) => {
    // Side by side, so that a shared line doesn't hide anyone.
    const offset = 6 * (seat - (all.length - 1) / 2);
    return trace(table, seat, run, ({ hex }) => {
      const [x, y] = table.board.mountain.hexes[hex].centre;
      return [x + offset, y + offset / 2];
    });
  });
}

/** @param {Table} table @param {Run[]} all */
export function speedChart(table, all) {
  const { hexes, corners } = table.board.mountain;
  const down = descent(hexes);
  const x = (/** @type {number} */ hex) => WIDTH * down(hex);
  const y = (/** @type {number} */ velocity) =>
    HEIGHT * (1 - (velocity + 0.5) / (topSpeed(table.board) + 1));
  const tops = all.map((run) => Math.max(...run.map(({ velocity }) => velocity)));
  const chart = svg(
    "svg",
    { viewBox: `-58 -4 ${WIDTH + 64} ${HEIGHT + 22}`, role: "img", "aria-label": "Speed traces" },
    table.board.bands.map(({ name, lowest: from, highest: to }) =>
      svg(
        "g",
        { "data-band": name },
        svg("rect", { y: y(to + 0.5), width: WIDTH, height: y(from - 0.5) - y(to + 0.5) - 1 }),
        svg("text", { x: -5, y: y((from + to) / 2) - 1 }, name),
        svg("text", { x: -5, y: y((from + to) / 2) + 10 }, `${from}–${to}`),
      ),
    ),
    corners.map((corner) =>
      svg("path", { class: "corner", d: `M${Math.min(...corner.hexes.map(x))} 0v${HEIGHT}` }),
    ),
    svg("text", { x: WIDTH, y: HEIGHT + 14 }, "start to finish · dotted at corners · ✕ a fall"),
    all.map((run, seat) => trace(table, seat, run, ({ hex, velocity }) => [x(hex), y(velocity)])),
  );
  const key = all.map((_, seat) => {
    const sample = svg(
      "svg",
      { viewBox: "0 -4 32 8", "aria-hidden": true },
      line(table, seat, "0,0 32,0"),
    );
    return html("li", null, sample, `${table.players[seat].name}, top speed ${tops[seat]}`);
  });
  const heading = html("h2", null, "Speed traces");
  return html("section", { class: "speeds" }, heading, chart, html("ul", null, key));
}

/** @param {Table} table @param {number} seat @param {Run} run @param {(moment: Run[0]) => number[]} place */
function trace(table, seat, run, place) {
  const falls = run.filter(({ fell }) => fell).map(place);
  return svg(
    "g",
    { fill: table.colours[seat] },
    line(table, seat, run.map(place).join(" ")),
    falls.map(([x, y]) => svg("text", { class: "fall", x, y }, "✕")),
  );
}

/** @param {Table} table @param {number} seat @param {string} points */
function line(table, seat, points) {
  const look = { stroke: table.colours[seat], "stroke-dasharray": DASHES[seat % DASHES.length] };
  return svg("polyline", { class: "trace", points, ...look });
}
