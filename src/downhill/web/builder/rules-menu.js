/** The edition and the house rules that a track is tested, raced and printed under. */

import { chosenEdition, editionTerm, newestEdition } from "../home/editions.js";
import { chosenRules, fitsEdition, keptRules, rulesOptions } from "../home/rules-picker.js";
import { html } from "../ui/dom.js";
import { redraw, term } from "../ui/widgets.js";

/** @import {RulesFile} from "../api/messages.js" */
/** @typedef {ReturnType<typeof rulesChoice>} RulesChoice */

/** Returns the choice, which begins as the front page's. @param {string} game */
export function rulesChoice(game) {
  const kept = keptRules(game);
  let edition = chosenEdition(game);
  let rules = kept.find((it) => it.name === chosenRules(game) && fitsEdition(it, edition)) ?? null;
  /** Each is called after a choice in any of the menus. @type {Set<() => void>} */
  const listeners = new Set();

  /** @param {() => void} [changed] */
  function menus(changed) {
    const element = html("div", { style: { display: "contents" } });
    /** @param {number} number @param {RulesFile | null} chosen */
    function choose(number, chosen) {
      edition = number;
      rules = fitsEdition(chosen, edition) ? chosen : null;
      redraw(element, edition, terms);
      changed?.();
      for (const listener of listeners) listener();
    }
    function terms() {
      /** @type {[RulesFile | null, string][]} */
      const menu = [[null, "Standard"]];
      for (const each of kept) if (fitsEdition(each, edition)) menu.push([each, each.name]);
      return [
        editionTerm(game, edition, (chosen) => choose(chosen, rules)),
        menu.length > 1 && term("Rules", menu, rules, (chosen) => choose(edition, chosen)),
      ];
    }
    redraw(element, edition, terms);
    return element;
  }

  const options = () => ({ ...(newestEdition(game) > 1 && { edition }), ...rulesOptions(rules) });
  return { menus, options, listeners };
}
