/** Between legs: an upgrade, healing, or just going again. One click answers. */

import { arrowKeys, panel } from "../../../table/controls.js";
import { html } from "../../../ui/dom.js";

/** @import {PaddockPrompt} from "../messages.js" */
/** @import {Decision} from "../types.js" */

/** @param {PaddockPrompt} prompt @param {Decision} decision */
export function paddockControls({ title, choices }, { play }) {
  const first = choices.find(({ refusal }) => !refusal);
  const buttons = choices.map((choice) =>
    html(
      "button",
      {
        class: "answer",
        disabled: Boolean(choice.refusal),
        "data-confirm": choice === first,
        onclick: () => play([choice.action]),
      },
      html(
        "span",
        null,
        html("b", { class: "display" }, choice.name),
        " ",
        html("small", null, choice.refusal ?? choice.text),
      ),
    ),
  );
  arrowKeys(buttons.filter(({ disabled }) => !disabled));
  return panel(
    "paddock",
    { title, keys: "↑ ↓ choose · Enter takes it" },
    html("div", { class: "answers" }, buttons),
  );
}
