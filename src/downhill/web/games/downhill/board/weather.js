/** The weather: a veil over the board, and a badge that says what it does. */

import { fill, html, sprite } from "../../../ui/dom.js";

/** @import {Board} from "../messages.js" */

export class Weather {
  veil = html("div", { class: "veil" });
  badge = html("div", { class: "weather" });

  /** @param {Board} board */
  constructor(board) {
    this.weathers = board.weathers;
  }

  /** @param {string} weather @param {number} round */
  show(weather, round) {
    const { name, text, like } = this.weathers[weather];
    this.veil.dataset.weather = like;
    fill(
      this.badge,
      html("b", { class: "round display" }, html("small", null, "Round "), round),
      sprite(`weather-${weather}`),
      html("span", null, html("b", null, name), " ", html("small", null, text)),
    );
  }
}
