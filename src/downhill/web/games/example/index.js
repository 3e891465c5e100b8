/** Thin Ice's table: the lake, the skaters and their choices. */

import { Cockpit } from "../../table/cockpit.js";
import { panel } from "../../table/controls.js";
import { layOut } from "../../table/layout.js";
import { fill, html, sprite, svg } from "../../ui/dom.js";
import { percent } from "../../ui/numbers.js";
import { at, pause, play, stamp } from "../../ui/shapes.js";

/** @import {PartialView, Table} from "../../table/types.js" */
/** @import {Board, Choice, GameEvent, Prompt, Scene} from "./messages.js" */

const SHORE = 37;
const WORDS = {
  title: "Skate on?",
  lead: "A hole, or two dice alike, is a splash: back to your flag.",
  keys: "Tab picks · Enter plays",
};

/** Returns a square's centre. The path winds up from the near shore. @param {number} square @returns {[number, number]} */
function centre(square) {
  const [row, step] = [Math.floor((square + 5) / 6), (square + 5) % 6];
  return [50 + 100 * (row % 2 ? step : 5 - step), 750 - 100 * row];
}

/** @param {Board} board @param {SVGElement[]} pieces */
function drawLake({ holes }, pieces) {
  const path = Array.from({ length: SHORE + 1 }, (_, square) => centre(square));
  const squares = path.map((point, square) => {
    const [ground, ink] = holes.includes(square) ? ["#0b2545", "#9cc9e8"] : ["#eef8ff", "#39678a"];
    const name = { 0: "Start", [SHORE]: "Goal" }[square] ?? square;
    const text = svg("text", { y: 24, fill: ink, "font-size": 22, "text-anchor": "middle" }, name);
    return svg("g", { transform: at(point) }, svg("circle", { r: 40, fill: ground }), text);
  });
  const style = { position: "absolute", width: "100%", height: "100%" };
  return svg(
    "svg",
    { viewBox: "-15 -15 630 830", role: "img", "aria-label": `Holes: ${holes.join(", ")}`, style },
    svg("rect", { width: 600, height: 800, rx: 30, fill: "#2f5d50" }),
    svg("rect", { y: 100, width: 600, height: 600, fill: "#7db8dc" }),
    svg("polyline", { points: path.join(" "), fill: "none", stroke: "#eef8ff", "stroke-width": 9 }),
    squares,
    pieces,
  );
}

/** @param {Table<Board>} table @returns {PartialView<Scene, Prompt, GameEvent>} */
export function createView(table) {
  const { board, colours, players, parts } = table;
  const flag = { d: "M10 20v-56l26 10-22 10v36z", stroke: "#10151c", "stroke-width": 2 };
  const flags = colours.map((fill) => svg("path", { ...flag, fill }));
  const pawns = colours.map((color) => svg("g", { color }, stamp("plain-pawn", 56)));
  const skaters = html("ol", { class: "riders", "aria-label": "Skaters" });
  const cockpit = new Cockpit(players);
  const dice = html("div", { class: "dice-slot", style: { left: 0 } }, parts.dice);
  const terrain = html("div", { class: "terrain" }, drawLake(board, [...flags, ...pawns]), dice);
  let [square, waiting] = [0, ""];

  /** @param {SVGElement} piece @param {number} seat @param {number} to */
  function place(piece, seat, to) {
    const [x, y] = centre(to);
    piece.setAttribute("transform", at([x + 16 * (seat - (players.length - 1) / 2), y - 18]));
  }

  /** @param {Choice} choice */
  function answer({ action, name, splash, win }) {
    return html(
      "button",
      { class: "answer", onclick: () => table.play([action]) },
      html(
        "span",
        null,
        html("b", null, name),
        html("small", null, win > 0 && `${percent(win)} to win`),
      ),
      action.do === "skate" && [html("b", { class: "chance" }, percent(splash)), " splash"],
    );
  }

  return {
    element: layOut(table, "example", { field: skaters, terrain, cockpit: [cockpit.element] }),
    show(scene) {
      square = scene.square;
      const over = scene.flags.includes(SHORE);
      waiting = over ? "The race is over" : `${players[scene.turn].name} is up…`;
      if (!cockpit.asking) cockpit.wait(waiting);
      const rows = scene.flags.map((flag, seat) => {
        place(flags[seat], seat, flag);
        place(pawns[seat], seat, seat === scene.turn ? square : flag);
        return html(
          "li",
          { class: !over && seat === scene.turn && "moving", style: { "--seat": colours[seat] } },
          sprite("plain-pawn"),
          html("span", { class: "name" }, html("b", null, players[seat].name), parts.marks[seat]),
          html("span", { class: "stats" }, `Flag on ${flag}`),
        );
      });
      fill(skaters, rows);
    },
    ask(turn) {
      if (!turn?.prompt.length) return cockpit.wait(waiting);
      const answers = html("div", { class: "answers" }, turn.prompt.map(answer));
      cockpit.offer(panel("skate", WORDS, answers), [".answer"]);
    },
    async animate({ what, note }) {
      if (note) cockpit.tell(note);
      if (what.event !== "skated") return;
      await table.roll("plain", what.faces, null, players[what.seat].name);
      while (square < what.to) {
        place(pawns[what.seat], what.seat, ++square);
        await pause(table.duration(80));
      }
      table.sound(what.splash ? "crash" : "good");
      if (what.splash) await play(pawns[what.seat], [{}, { opacity: 0 }], table.duration(600));
    },
  };
}
