/** The standard rules, or house rules from a file that this device has opened. */

import { api } from "../../shell/api.js";
import { fill, html } from "../../shell/dom.js";
import { changeList } from "../../shell/house-rules.js";
import { icon } from "../../shell/icons.js";
import { showError } from "../../shell/notices.js";
import { filePicker } from "../../shell/races.js";
import { keep, recall } from "../../shell/storage.js";

/** @import {RulesFile} from "../../shell/types.js" */
/** @import {Choices} from "./lobby-choices.js" */

const MOST_KEPT = 12;

/**
 * @param {Choices} choices
 * @param {() => void} changed
 */
export function rulesPicker(choices, changed) {
  const list = html("div", { class: "rulesets", role: "group", "aria-label": "Ruleset" });
  const kept = () => recall("house-rules", /** @type {RulesFile[]} */ ([]));
  /** @param {string} name */
  const others = (name) => kept().filter((rules) => rules.name !== name);

  /** @param {RulesFile | null} rules */
  function choose(rules) {
    choices.rules = rules;
    changed();
  }

  /** @param {RulesFile | null} rules */
  function card(rules) {
    const radio = html("input", {
      type: "radio",
      name: "rules",
      checked: rules?.name === choices.rules?.name,
      onchange: () => choose(rules),
    });
    const label = html("label", null, radio, html("b", null, rules?.name ?? "Standard"));
    if (!rules) return html("div", null, label, html("p", null, "As the rulebook has them."));
    const onclick = () => forget(rules);
    const props = {
      type: "button",
      class: "button",
      "aria-label": `Forget ${rules.name}`,
      onclick,
    };
    return html("div", null, label, changeList(rules), html("button", props, "Forget"));
  }

  /** @param {RulesFile} rules */
  function forget({ name }) {
    keep("house-rules", others(name));
    if (choices.rules?.name === name) choose(null);
    show();
    /** @type {HTMLElement | null} */ (list.querySelector(":checked"))?.focus();
  }

  /** @param {File} file */
  async function open(file) {
    try {
      const rules = await api.houseRules("downhill", file);
      keep("house-rules", [rules, ...others(rules.name)].slice(0, MOST_KEPT));
      choose(rules);
      show();
    } catch (error) {
      showError("These house rules can't be used", error);
    }
  }

  const show = () => fill(list, [null, ...kept()].map(card));
  show();
  const opener = [icon("upload"), "Open a rules file", filePicker(".toml", open)];
  return html("div", null, list, html("label", { class: "button" }, opener));
}
