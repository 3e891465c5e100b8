/** Floating words, bursts and banners. The race doesn't wait for them. */

import { html, svg } from "../../../ui/dom.js";
import { at, stamp } from "../../../ui/shapes.js";

/** @import {Point} from "../types.js" */
/** @import {BoardView} from "./board.js" */

/** @param {Element} layer @param {Element} element @param {Element} moving @param {Keyframe[]} keyframes @param {number} ms */
function flash(layer, element, moving, keyframes, ms) {
  if (!ms) return;
  layer.append(element);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    moving.animate(keyframes, { duration: ms, fill: "forwards" });
  }
  setTimeout(() => element.remove(), ms);
}

/** Words that rise beside a hex. @param {BoardView} board @param {number} hex @param {string} words @param {string} tone */
export function float(board, hex, words, tone) {
  const [x, y] = board.hexes[hex].centre;
  // Each takes the first free row, so that several costs at once stay readable.
  let row = y;
  const taken = [...board.effects.querySelectorAll(".floating")].map((other) =>
    Number(other.getAttribute("y")),
  );
  while (taken.some((other) => Math.abs(other - row) < 19)) row += 20;
  const side = sideWithRoom(board, [x, y], 9 * words.length);
  const text = svg("text", { class: `floating ${tone}`, y: row, ...side }, words);
  const rising = [
    { opacity: 0, transform: "translateY(8px)" },
    { opacity: 1, transform: "translateY(0)", offset: 0.1 },
    { opacity: 1, offset: 0.8 },
    { opacity: 0, transform: "translateY(-16px)" },
  ];
  flash(board.effects, text, text, rising, board.table.duration(1300));
}

/** Right of a rider, or left, or else centred. @param {BoardView} board @param {Point} point @param {number} width */
function sideWithRoom({ camera }, [x, y], width) {
  const gap = 32;
  if (camera.sees([x + gap + width, y])) return { x: x + gap, "text-anchor": "start" };
  if (camera.sees([x - gap - width, y])) return { x: x - gap, "text-anchor": "end" };
  return { x, dy: gap + 12 };
}

/** @param {BoardView} board @param {number} hex @param {string} icon @param {string} colour */
export function burst(board, hex, icon, colour) {
  const art = svg("g", { style: { color: colour } }, stamp(icon, 70));
  const swelling = [
    { transform: "scale(0.2)", opacity: 1 },
    { transform: "scale(1.3)", opacity: 0.95, offset: 0.3 },
    { transform: "scale(1.7)", opacity: 0 },
  ];
  const placed = svg("g", { transform: at(board.hexes[hex].centre) }, art);
  flash(board.effects, placed, art, swelling, board.table.duration(700));
}

/** @param {BoardView} board @param {string} words @param {string} [tone] */
export function banner(board, words, tone = "") {
  const strip = html("p", { class: `display ${tone}` }, words);
  const sweeping = [
    { opacity: 0, translate: "-60px" },
    { opacity: 1, translate: "0", offset: 0.12 },
    { opacity: 1, translate: "8px", offset: 0.85 },
    { opacity: 0, translate: "70px" },
  ];
  flash(board.banner, strip, strip, sweeping, board.table.duration(1200));
}
