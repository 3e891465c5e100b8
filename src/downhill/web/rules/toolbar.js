/** The bar across the top: the name and edition, and what can be done with the whole ruleset. */

import { frontPageOf, GAMES } from "../games.js";
import { askToPrint } from "../home/printing.js";
import { download, fileButton } from "../home/races.js";
import { chooseRules, displacedBy, keepRules, keptRules } from "../home/rules-picker.js";
import { lasts } from "../storage/storage.js";
import { button, html } from "../ui/dom.js";
import { homeLink, icon } from "../ui/icons.js";
import { confirmFirst, showError, toast } from "../ui/notices.js";
import { attempt, requestButton } from "../ui/widgets.js";
import { openComparison } from "./comparison.js";
import { askToRaceWith, tableOptions, trackChoice } from "./playing.js";

/** @import {RulesFile} from "../api/messages.js" */
/** @import {Draft} from "./draft.js" */
/** @import {RulesEditor} from "./screen.js" */

export const LONGEST_NAME = 60;

/** @param {RulesEditor} editor */
export function toolbar(editor) {
  const { draft } = editor;
  const { game } = draft;
  const track = trackChoice(game, editor.editing.form);

  /**
   * Returns a button that acts on the rules' file, or else shows what is wrong with them.
   * @param {import("../ui/icons.js").IconName} mark
   * @param {string} label
   * @param {(file: RulesFile) => unknown} act
   */
  function deed(mark, label, act, look = "button") {
    async function ifSound() {
      const { file, problems } = await draft.check();
      if (file) return act(file);
      editor.sheet.showChanges();
      return toast(`Mend this first. ${Object.values(problems)[0]}`);
    }
    return requestButton({ class: look }, ifSound, icon(mark), html("span", null, label));
  }
  /** @param {RulesFile} file */
  const saveFile = ({ name, text }) => download(`${name}.toml`, new Blob([text]));
  /** @param {File} file */
  const open = (file) =>
    editor.open(file).catch((error) => showError("These house rules can't be used", error));
  /** @param {RulesFile} file */
  const print = (file) =>
    askToPrint(game, file.name, () => tableOptions(game, file, track), track.menu());
  const deeds = [
    fileButton("Open", ".toml", open),
    deed("download", "Download", saveFile),
    deed("print", "Print", print),
    deed("lab", "Compare", (file) => openComparison(game, file, track)),
    deed("flag", "Race", (file) => askToRaceWith(game, file, track, draft.checked.picks)),
    deed("tick", "Save", (file) => save(draft, file), "button primary"),
  ];
  return html(
    "header",
    { class: "rules-bar" },
    homeLink(frontPageOf(game)),
    html("h1", null, html("small", null, GAMES.get(game)?.name), "House rules"),
    html("div", { class: "naming" }, nameBox(draft), editionMenu(editor)),
    status(editor),
    html("div", { class: "deeds" }, deeds),
  );
}

/** @param {Draft} draft */
function nameBox(draft) {
  const box = html("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    placeholder: "A name for these rules",
    "aria-label": "Name of these rules",
    oninput: () => draft.edit({ name: box.value }),
  });
  draft.watch(() => {
    if (box.value !== draft.content.name) box.value = draft.content.name;
  });
  return box;
}

/** @param {RulesEditor} editor */
function editionMenu(editor) {
  const { draft } = editor;
  const editions = GAMES.get(draft.game)?.editions ?? [];
  const options = editions.map(({ number, name }) => html("option", { value: number }, name));
  const menu = html("select", { "aria-label": "Edition" }, options);
  const show = () => {
    menu.value = String(draft.content.edition);
  };
  menu.addEventListener("change", () => attempt(editor.setEdition(Number(menu.value))).then(show));
  draft.watch(() => menu.matches(":focus") || show());
  return editions.length > 1 && menu;
}

/** @param {RulesEditor} editor */
function status(editor) {
  const { draft } = editor;
  const words = html("span", { role: "status" });
  const problems = button("", () => editor.sheet.showChanges(), "link wrong");
  const warnings = button("", () => editor.sheet.showChanges(), "link doubtful");
  const discard = requestButton({ class: "link" }, () => editor.discard(), "Discard");
  draft.watch(() => {
    const unsaved = lasts(`rules-drafts.${draft.game}`) ? "Not saved" : "No room. Download it";
    const state = draft.isUnsaved ? unsaved : draft.origin && "Saved";
    if (words.textContent !== state) words.textContent = state;
    showCount(problems, draft.checked.problems, "problem");
    showCount(warnings, draft.checked.warnings, "warning");
    discard.hidden = !draft.isUnsaved;
  });
  return html("p", { class: "state" }, problems, warnings, words, discard);
}

/** @param {HTMLElement} element @param {object} found @param {string} noun */
function showCount(element, found, noun) {
  const count = Object.keys(found).length;
  element.textContent = `${count} ${noun}${count === 1 ? "" : "s"}`;
  element.hidden = !count;
}

/** Puts the rules among the player's own, and chooses them for the next race. @param {Draft} draft @param {RulesFile} file */
async function save(draft, file) {
  const { game, origin } = draft;
  const { name } = file;
  if (name !== origin && keptRules(game).some((rules) => rules.name === name)) {
    const warning = "You already have house rules of that name.";
    if (!(await confirmFirst(`Replace ${name}?`, warning, "Replace them"))) return;
  }
  const oldest = displacedBy(game, name);
  if (oldest) {
    const warning = `You have all the house rules that can be kept, and ${oldest.name} is the oldest.`;
    if (!(await confirmFirst(`Forget ${oldest.name}?`, warning, "Forget and save"))) return;
  }
  if (!keepRules(game, file)) throw new Error("There is no room to save them here. Download them.");
  chooseRules(game, file);
  draft.savedAs(name);
  toast("Saved, and chosen on the front page.");
}
