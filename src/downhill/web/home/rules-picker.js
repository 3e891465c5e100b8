/** The standard rules, or house rules that the player has made or opened. */

import { api } from "../api/api.js";
import { FRONT_PAGE } from "../games.js";
import { keep, lasts, recall } from "../storage/storage.js";
import { changeList } from "../table/house-rules.js";
import { arrange } from "../ui/arrange.js";
import { button, fill, html } from "../ui/dom.js";
import { showWarnings } from "../ui/file-warnings.js";
import { icon } from "../ui/icons.js";
import { messageOf, showError, toast } from "../ui/notices.js";
import { editionName } from "./editions.js";
import { fileButton } from "./races.js";

/** @import {RulesFile} from "../api/messages.js" */

const MOST_KEPT = 12;

/** @param {string} game */
export function keptRules(game) {
  return recall(keyOf(game), /** @type {RulesFile[]} */ ([]));
}

/** The name of those chosen on the game's front page. @param {string} game */
export function chosenRules(game) {
  return recall(`${keyOf(game)}.chosen`, "");
}

/** Puts rules first among the player's, and returns whether there was room. @param {string} game @param {RulesFile} rules */
export function keepRules(game, rules) {
  keep(keyOf(game), [rules, ...others(game, rules.name)].slice(0, MOST_KEPT));
  return lasts(keyOf(game));
}

/** Returns the rules that would be forgotten to keep some of that name. @param {string} game @param {string} name */
export function displacedBy(game, name) {
  return others(game, name).at(MOST_KEPT - 1);
}

/** @param {string} game @param {RulesFile | null} rules */
export function chooseRules(game, rules) {
  keep(`${keyOf(game)}.chosen`, rules?.name ?? "");
}

/** Returns the rules editor's address. @param {string} game @param {string} [name] Of saved rules. Without one, new rules. */
export function rulesEditorOf(game, name) {
  return `#/rules/${game}${name ? `?${new URLSearchParams({ name })}` : ""}`;
}

/** As a table's options have them. @param {RulesFile | null | undefined} rules */
export function rulesOptions(rules) {
  return rules ? { rules_file: rules.text, rules_name: `${rules.name}.toml` } : {};
}

/** Returns whether those rules can be played in that edition. @param {RulesFile | null | undefined} rules @param {number} edition */
export function fitsEdition(rules, edition) {
  return !rules?.names_edition || rules.edition === edition;
}

/** @param {string} game */
function keyOf(game) {
  return game === FRONT_PAGE ? "house-rules" : `house-rules.${game}`;
}

/** @param {string} game @param {string} name */
function others(game, name) {
  return keptRules(game).filter((rules) => rules.name !== name);
}

/**
 * Returns the picker. Choosing a file that names an edition chooses that edition too. After any
 * other change to `choices.edition`, send the picker an "edition" event.
 * @param {string} game
 * @param {{rules?: RulesFile | null, edition?: number}} choices
 * @param {() => void} changed
 */
export function rulesPicker(game, choices, changed) {
  const list = html("div", { class: "rulesets", role: "group", "aria-label": "Ruleset" });
  /** @type {Map<string, HTMLElement>} */
  const cards = new Map();
  /** @type {Map<HTMLElement, RulesFile>} */
  const changeLists = new Map();
  const kept = () => keptRules(game);

  /** @param {RulesFile | null} rules */
  function choose(rules) {
    choices.rules = rules;
    if (rules?.names_edition && choices.edition) choices.edition = rules.edition;
    chooseRules(game, rules);
    changed();
  }

  /** Takes up rules that the editor has saved since the choices were kept. */
  function followEditor() {
    const latest = kept().find(({ name }) => name === chosenRules(game));
    if (!latest || latest.text === choices.rules?.text) return;
    choose(latest);
    show();
  }

  /** @param {RulesFile | null} rules */
  function card(rules) {
    const radio = html("input", { type: "radio", name: "rules", onchange: () => choose(rules) });
    const label = html("label", null, radio, html("b", null, rules?.name ?? "Standard"));
    if (!rules) return html("div", null, label, html("p", null, "As the rulebook has them."));
    const props = { "aria-label": `Forget ${rules.name}` };
    const forgetter = button("Forget", () => forget(rules), "button", props);
    const only = rules.names_edition && editionName(game, rules.edition);
    const changes = html("div", null, changeList(rules));
    changeLists.set(changes, rules);
    const editing = { href: rulesEditorOf(game, rules.name), "aria-label": `Edit ${rules.name}` };
    const editor = html("a", { class: "button", ...editing }, "Edit");
    const deeds = html("div", { class: "buttons" }, editor, forgetter);
    return html("div", null, label, only && html("p", null, `${only} only.`), changes, deeds);
  }

  /** Lists each file's changes from the chosen edition, if they were read against another. */
  function compare() {
    const { edition } = choices;
    for (const [changes, rules] of changeLists) {
      if (!edition || rules.names_edition || !list.contains(changes)) continue;
      if (Number(changes.dataset.edition ?? rules.edition) === edition) continue;
      changes.dataset.edition = String(edition);
      api
        .houseRules(game, new File([rules.text], `${rules.name}.toml`), edition)
        .then(changeList, messageOf)
        .then((lines) => edition === choices.edition && fill(changes, lines));
    }
  }

  function followEdition() {
    const { rules, edition } = choices;
    if (rules && edition && !fitsEdition(rules, edition)) {
      toast(`${rules.name} is for another edition, so the rules are standard again.`);
      choose(null);
    }
    show();
  }

  /** @param {RulesFile} rules */
  function forget({ name }) {
    keep(keyOf(game), others(game, name));
    if (choices.rules?.name === name) choose(null);
    show();
    /** @type {HTMLElement | null} */ (list.querySelector(":checked"))?.focus();
  }

  /** @param {File} file */
  async function open(file) {
    try {
      const { warnings, ...rules } = await api.houseRules(game, file, choices.edition);
      keepRules(game, rules);
      choose(rules);
      show();
      showWarnings({ name: file.name, warnings });
    } catch (error) {
      showError("These house rules can't be used", error);
    }
  }

  /** Each ruleset's card is made once, so a file that arrives leaves the focus where it is. */
  function show() {
    const chosen = choices.rules ?? null;
    // Rules that another tab forgot are still in force here, so they still need a card.
    const offered = [null, ...kept().map((it) => (it.name === chosen?.name ? chosen : it))];
    if (!offered.includes(chosen)) offered.push(chosen);
    const shown = offered.map((rules) => {
      const key = JSON.stringify(rules);
      const element = cards.get(key) ?? card(rules);
      cards.set(key, element);
      return element;
    });
    arrange(list, shown);
    const radio = shown[offered.indexOf(chosen)].querySelector("input");
    if (radio) radio.checked = true;
    compare();
  }

  show();
  // The page that holds the picker can't be told of a change until it is made.
  queueMicrotask(followEditor);
  const maker = { class: "button", href: rulesEditorOf(game) };
  const deeds = [
    html("a", maker, icon("edit"), "Make your own rules"),
    fileButton("Open a rules file", ".toml", open),
  ];
  const picker = html("div", null, list, html("div", { class: "buttons" }, deeds));
  picker.addEventListener("edition", followEdition);
  return picker;
}
