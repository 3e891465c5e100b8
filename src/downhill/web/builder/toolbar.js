/** The bar across the top: history, and what can be done with the whole track. */

import { builderOf, frontPageOf } from "../games.js";
import { gameTabs } from "../home/hero.js";
import { askToPrint } from "../home/printing.js";
import { button, fill, html } from "../ui/dom.js";
import { homeLink, icon, iconButton } from "../ui/icons.js";
import { showError } from "../ui/notices.js";
import { openCatalogue } from "./catalogue.js";
import { askToRace } from "./racing.js";
import { openSharing } from "./sharing.js";
import { openTrackReport } from "./track-report.js";

/** @import {BuilderParts} from "./types.js" */
/** @import {Editor} from "./editor.js" */

const NO_ROOM = "No room to save it here. Share it as a file.";

/** @param {Editor} editor @param {BuilderParts} parts @param {import("./rules-menu.js").RulesChoice} choice */
export function toolbar(editor, parts, choice) {
  const { game, config } = editor;
  const { menus: rulesMenu, options: rules } = choice;
  const options = () => ({ track_file: editor.preview.text, ...rules() });

  /** @param {() => void} act */
  const settled = (act) => () => editor.settled().then(act);
  /** @param {() => void} act */
  const ifSound = (act) =>
    settled(() => {
      const [first] = editor.preview.problems;
      if (first) showError("Mend it first", first.message);
      else act();
    });
  const print = () => askToPrint(game, editor.preview.name, options, rulesMenu());
  const catalogue = () => openCatalogue(editor);
  const share = () => openSharing(editor);
  const test = () => openTrackReport(editor, options, rulesMenu);
  const followRules = () => parts.followRules?.(options());
  function race() {
    followRules();
    // So that it is there to come back to.
    editor.save();
    askToRace(game, `Race ${editor.preview.name}`, parts, options, rulesMenu(followRules));
  }
  return html(
    "header",
    { class: "bar" },
    homeLink(frontPageOf(game)),
    gameTabs(game, builderOf),
    heading(editor),
    historyButtons(editor),
    html(
      "div",
      { class: "buttons deeds" },
      button([icon("folder"), `My ${config.track_word}s`], settled(catalogue)),
      button([icon("share"), "Share"], settled(share)),
      button([icon("print"), "Print"], ifSound(print)),
      button([icon("lab"), "Test"], ifSound(test)),
      button([icon("flag"), "Race"], ifSound(race), "button primary"),
    ),
  );
}

/** @param {Editor} editor */
function heading(editor) {
  const [name, facts] = [html("h1"), html("p")];
  editor.watch(() => {
    const full = html("b", { class: "wrong", role: "alert" }, NO_ROOM);
    fill(name, editor.preview.name);
    fill(facts, editor.saved ? editor.preview.facts : full);
  });
  return html("div", { class: "heading" }, name, facts);
}

/** @param {Editor} editor */
function historyButtons(editor) {
  const undo = iconButton("undo", "Undo", () => editor.undo());
  const redo = iconButton("redo", "Redo", () => editor.redo());
  editor.watch(() => {
    undo.ariaDisabled = String(!editor.history.past.length);
    redo.ariaDisabled = String(!editor.history.future.length);
  });
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) editor.redo();
    else editor.undo();
  }
  window.addEventListener("keydown", onKey, { signal: editor.signal });
  return html("div", { class: "history" }, undo, redo);
}
