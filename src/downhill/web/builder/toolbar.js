/** The bar across the top: history, and what can be done with the whole track. */

import { builderOf, frontPageOf } from "../games.js";
import { gameTabs } from "../home/hero.js";
import { button } from "../home/parts.js";
import { askToPrint } from "../home/printing.js";
import { chosenRules, keptRules, rulesOptions } from "../home/rules-picker.js";
import { fill, html } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { showError } from "../ui/notices.js";
import { term } from "../ui/widgets.js";
import { openShelf } from "./catalogue.js";
import { askToRace } from "./racing.js";
import { openSharing } from "./sharing.js";
import { openTrial } from "./trial.js";

/** @import {RulesFile} from "../api/messages.js" */
/** @import {BuilderParts} from "./types.js" */
/** @import {Work} from "./work.js" */

/** @param {Work} work @param {BuilderParts} parts */
export function toolbar(work, parts) {
  const { game, bench } = work;
  /** @type {[RulesFile | null, string][]} */
  const rulesets = [[null, "Standard"]];
  for (const rules of keptRules(game)) rulesets.push([rules, rules.name]);
  let rules = rulesets.find(([it]) => it?.name === chosenRules(game))?.[0] ?? null;
  /** @param {() => void} [change] */
  const rulesMenu = (change) =>
    rulesets.length > 1 &&
    term("Rules", rulesets, rules, (chosen) => {
      rules = chosen;
      change?.();
    });
  const options = () => ({ track_file: work.sketch.text, ...rulesOptions(rules) });

  /** @param {() => void} act */
  const settled = (act) => () => work.settled().then(act);
  /** @param {() => void} act */
  const ifSound = (act) =>
    settled(() => {
      const [first] = work.sketch.problems;
      if (first) showError("Mend it first", first.message);
      else act();
    });
  const print = () => askToPrint(game, work.sketch.name, options, rulesMenu());
  return html(
    "header",
    { class: "bar" },
    html(
      "a",
      { class: "tool", href: frontPageOf(game), title: "Home", "aria-label": "Home" },
      icon("home"),
    ),
    gameTabs(game, builderOf),
    heading(work),
    historyButtons(work),
    html(
      "div",
      { class: "buttons deeds" },
      button(
        [icon("folder"), `My ${bench.track_word}s`],
        settled(() => openShelf(work)),
      ),
      button(
        [icon("share"), "Share"],
        settled(() => openSharing(work)),
      ),
      button([icon("print"), "Print"], ifSound(print)),
      button(
        [icon("lab"), "Test"],
        ifSound(() => openTrial(work, options, rulesMenu)),
      ),
      button(
        [icon("flag"), "Race"],
        ifSound(() => askToRace(work, parts, options, rulesMenu())),
        "button primary",
      ),
    ),
  );
}

/** @param {Work} work */
function heading(work) {
  const [name, facts] = [html("h1"), html("p")];
  work.watch(() => {
    const full = html(
      "b",
      { class: "wrong", role: "alert" },
      "No room to save it here. Share it as a file.",
    );
    fill(name, work.sketch.name);
    fill(facts, work.saved ? work.sketch.facts : full);
  });
  return html("div", { class: "heading" }, name, facts);
}

/** @param {Work} work */
function historyButtons(work) {
  const undo = iconButton("undo", "Undo", () => work.undo());
  const redo = iconButton("redo", "Redo", () => work.redo());
  work.watch(() => {
    undo.ariaDisabled = String(!work.history.past.length);
    redo.ariaDisabled = String(!work.history.future.length);
  });
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) work.redo();
    else work.undo();
  }
  window.addEventListener("keydown", onKey, { signal: work.signal });
  return html("div", { class: "history" }, undo, redo);
}
