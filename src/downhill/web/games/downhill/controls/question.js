/** Decisions that one click answers: a trick, a re-roll, a Save, contact, or the paddock's offer. */

import { arrowKeys, panel } from "../../../table/controls.js";
import { html, sprite } from "../../../ui/dom.js";
import { ringIcon, riskText } from "../risk.js";

/** @import {Action, PaddockPrompt, QuestionPrompt} from "../messages.js" */
/** @import {Decision} from "../types.js" */

/** @param {QuestionPrompt} prompt @param {Decision} decision */
export function questionControls(prompt, { table, board, rider, play, intent }) {
  const { title, rule, answers, neutral, rival, lead, free_air, hexes_ahead } = prompt;
  const answer = (/** @type {Action} */ action) => {
    // The line that led here ends too soon for a longer move.
    if (action.do === "trick" && free_air) intent.destination = undefined;
    play([action]);
  };
  const buttons = answers.map(({ action, label, detail, chance, warning }, place) => {
    const hopeless = action.do === "trick" && chance === 0;
    return html(
      "button",
      {
        class: "answer",
        disabled: hopeless,
        "data-confirm": place === neutral,
        "data-focus": place === neutral,
        onclick: () => answer(action),
      },
      action.do === "trick" && sprite(`trick-${action.name}`),
      caption(label, detail, warning),
      chance !== null && !hopeless && !(warning && chance === 1) && riskOf(chance),
    );
  });
  arrowKeys(buttons.filter(({ disabled }) => !disabled));
  board.frame(board.ahead(rider.hex, hexes_ahead));
  return panel(
    "question",
    { title, lead: "Ring: the risk that it fails.", keys: "↑ ↓ answer · Enter chooses" },
    rival !== null &&
      html("p", { class: "news" }, html("b", null, `Against ${table.players[rival].name}. `), lead),
    html("div", { class: "answers" }, buttons),
    html("button", { class: "rule", onclick: () => table.openRule(rule) }, "How does this work?"),
  );
}

/** @param {PaddockPrompt} prompt @param {Decision} decision */
export function paddockControls({ title, choices }, { play }) {
  const first = choices.findIndex(({ refusal }) => !refusal);
  const buttons = choices.map(({ action, name, text, refusal }, place) => {
    const props = { class: "answer", disabled: Boolean(refusal), "data-confirm": place === first };
    return html(
      "button",
      { ...props, onclick: () => play([action]) },
      caption(name, refusal ?? text),
    );
  });
  arrowKeys(buttons.filter(({ disabled }) => !disabled));
  const words = { title, keys: "↑ ↓ choose · Enter takes it" };
  return panel("paddock", words, html("div", { class: "answers" }, buttons));
}

/** @param {number} chance Of success. */
function riskOf(chance) {
  return [ringIcon(1 - chance, false), html("i", { class: "sr-only" }, riskText(1 - chance))];
}

/** @param {string} name @param {string} detail @param {string} [warning] */
function caption(name, detail, warning) {
  return html(
    "span",
    null,
    html("b", { class: "display" }, name),
    " ",
    html("small", null, detail),
    warning ? html("strong", { class: "danger" }, warning) : null,
  );
}
