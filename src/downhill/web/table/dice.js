/** Dice that tumble, settle, and say what they mean. The feed tells a screen reader the same. */

import { fill, html, svg } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";

const TUMBLE_MS = 480;
const READING_MS = 850;
const TURNS = 5;
/** The cells of a three-by-three grid that each face fills. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export class DiceTray extends HTMLElement {
  #pace;

  /** @param {import("./pace.js").Pace} pace */
  constructor(pace) {
    super();
    this.#pace = pace;
    this.hidden = true;
    this.ariaHidden = "true";
  }

  /**
   * @param {string} colour
   * @param {number[]} faces
   * @param {number | null} need What the best face has to reach, if the roll can fail.
   * @param {string} caption
   */
  async roll(colour, faces, need, caption, sides = PIPS.length) {
    const pace = this.#pace;
    if (!pace.hold(READING_MS)) return;
    const dice = faces.map(() => html("span", { class: "die", "data-colour": colour }));
    const needs = need !== null && `Needs ${Math.max(need, 1)}+`;
    const verdict = html("p", { class: "verdict display" }, needs);
    const row = html("div", { class: "dice-row" }, dice);
    fill(this, html("p", { class: "dice-caption" }, caption), row, verdict);
    delete this.dataset.outcome;
    this.hidden = false;
    playSound("dice");
    await this.#tumble(dice, sides);
    for (const [place, die] of dice.entries()) fill(die, faceOf(faces[place], sides));
    if (need !== null) {
      const best = Math.max(...faces);
      dice[faces.indexOf(best)].classList.add("best");
      this.dataset.outcome = best >= need ? "passed" : "failed";
      verdict.append(best >= need ? " · ✓ Passed" : " · ✕ Failed");
    }
    await pace.sleep(pace.hold(READING_MS));
    this.hidden = true;
  }

  /** @param {HTMLElement[]} dice @param {number} sides */
  async #tumble(dice, sides) {
    const duration = this.#pace.duration(TUMBLE_MS);
    if (!duration) return;
    for (const [place, die] of dice.entries()) {
      const spin = place % 2 ? 1 : -1;
      const transform = [
        `translate(-70px, -36px) rotate(${spin * 400}deg) scale(1.3)`,
        `translate(-14px, 6px) rotate(${spin * 130}deg)`,
        `translate(-4px, -10px) rotate(${spin * 40}deg)`,
        "none",
      ];
      die.animate({ transform }, { duration, easing: "ease-out" });
    }
    for (let turn = 0; turn < TURNS; turn++) {
      for (const die of dice) fill(die, faceOf(1 + Math.floor(Math.random() * sides), sides));
      await this.#pace.sleep(duration / TURNS);
    }
  }
}

/** @param {number} face @param {number} sides */
function faceOf(face, sides) {
  if (sides !== PIPS.length) return html("b", { class: "numeral display" }, face);
  const dots = PIPS[face - 1].map((cell) =>
    svg("circle", { cx: 1 + (cell % 3), cy: 1 + Math.floor(cell / 3), r: 0.38 }),
  );
  return svg("svg", { viewBox: "0 0 4 4" }, dots);
}

customElements.define("dice-tray", DiceTray);
