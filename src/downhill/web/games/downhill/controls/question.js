/** A trick, a re-roll, a Save or contact: one click answers. */

import { arrowKeys, best, panel } from "../../../table/controls.js";
import { html, sprite } from "../../../ui/dom.js";
import { percent } from "../../../ui/numbers.js";

/** @import {QuestionPrompt} from "../messages.js" */
/** @import {Decision} from "../types.js" */

/** @param {QuestionPrompt} prompt @param {Decision} decision */
export function questionControls({ title, rule, answers }, { table, board, rider, play }) {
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
      html("span", null, html("b", { class: "display" }, label), " ", html("small", null, detail)),
      chance !== null && html("b", { class: "display chance" }, percent(chance)),
    );
  });
  arrowKeys(buttons);
  board.frame(board.ahead(rider.hex, 3));
  return panel(
    "question",
    { title, keys: "↑ ↓ answer · Enter chooses" },
    html("div", { class: "answers" }, buttons),
    html("button", { class: "rule", onclick: () => table.openRule(rule) }, "How does this work?"),
  );
}
