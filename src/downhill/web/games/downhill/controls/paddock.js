/** Between legs: an upgrade, healing, or just going again. One click answers. */

import { arrowKeys, panel } from "../../../table/controls.js";
import { html } from "../../../ui/dom.js";

/** @import {Action, Decision} from "../types.js" */

/** @param {Decision} decision */
export function paddockControls({ prompt, play }) {
  /** @type {{action: Action, name: string, text: string, refusal: string | null}[]} */
  const choices = prompt.choices;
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
    { title: prompt.title, keys: "↑ ↓ choose · Enter takes it" },
    html("div", { class: "answers" }, buttons),
  );
}
