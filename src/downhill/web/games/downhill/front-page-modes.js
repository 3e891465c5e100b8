/** The ways to play. */

import { hiddenRadio } from "../../home/parts.js";
import { html } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { term } from "../../ui/widgets.js";
import { nextSeat } from "./front-page-choices.js";

/** @import {ModeCard} from "./messages.js" */
/** @import {Lobby} from "./types.js" */
/** @import {Choices} from "./front-page-choices.js" */

/** @type {Record<ModeCard["id"], import("../../ui/icons.js").IconName>} */
const ICONS = {
  race: "flag",
  "world-cup": "trophy",
  "time-attack": "clock",
  elimination: "cut",
  heats: "retry",
};

/** @param {Lobby} lobby @param {Choices} choices @param {() => void} changed */
export function modePicker(lobby, choices, changed) {
  const cards = lobby.modes.map(({ id, name, about, fewest, most }) => {
    const onchange = () => {
      choices.mode = id;
      while (choices.seats.length < fewest) choices.seats.push(nextSeat(choices.seats, lobby));
      changed();
    };
    return html(
      "label",
      null,
      hiddenRadio("mode", id === choices.mode, onchange),
      html("span", { class: "name display" }, icon(ICONS[id]), name),
      html("span", { class: "facts" }, most === 1 ? "Solo" : `${fewest} to ${most} riders`),
      html("span", { class: "about" }, about),
    );
  });
  return html("div", { class: "modes", role: "group", "aria-label": "Mode" }, cards);
}

/** @param {Lobby} lobby @param {number} runs @param {((runs: number) => void) | null} change */
export function runsTerm(lobby, runs, change) {
  /** @type {[number, string][]} */
  const menu = lobby.runs.map((count) => [count, `${count} runs`]);
  return term("Runs", menu, runs, change);
}
