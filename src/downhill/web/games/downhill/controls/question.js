/** Decisions that one click answers: a trick, a re-roll, a Save, contact, or the paddock's offer. */

import { arrowKeys, best, panel } from "../../../table/controls.js";
import { html, sprite } from "../../../ui/dom.js";
import { percent } from "../../../ui/numbers.js";

/** @import {PaddockPrompt, QuestionPrompt} from "../messages.js" */
/** @import {Decision} from "../types.js" */

/** @param {QuestionPrompt} prompt @param {Decision} decision */
export function questionControls(prompt, { table, board, rider, play }) {
  const { title, rule, answers, rival, lead } = prompt;
  const safest = best(answers, ({ action, chance }) => chance ?? (action.do === "decline" ? 0 : 1));
  const buttons = answers.map((answer) => {
    const { action, label, detail, chance } = answer;
    return html(
      "button",
      {
        class: "answer",
        "data-confirm": answer === safest,
        "data-focus": answer === safest,
        onclick: () => play([action]),
      },
      action.do === "trick" && sprite(`trick-${action.name}`),
      caption(label, detail),
      chance !== null && html("b", { class: "display chance" }, percent(chance)),
    );
  });
  arrowKeys(buttons);
  board.frame(board.ahead(rider.hex, 3));
  return panel(
    "question",
    { title, keys: "↑ ↓ answer · Enter chooses" },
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

/** @param {string} name @param {string} detail */
function caption(name, detail) {
  return html(
    "span",
    null,
    html("b", { class: "display" }, name),
    " ",
    html("small", null, detail),
  );
}
