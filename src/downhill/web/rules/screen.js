/** The rules editor. It knows no game: the server says what the rules are, and checks each change. */

import { loadGame, useSprites } from "../games.js";
import { chosenEdition } from "../home/editions.js";
import { keptRules, rulesEditorOf } from "../home/rules-picker.js";
import { setTitle } from "../online/attention.js";
import { html, sprite, useStyles } from "../ui/dom.js";
import { showWarnings } from "../ui/file-warnings.js";
import { confirmFirst, toast } from "../ui/notices.js";
import { api } from "./api.js";
import { carriedOver } from "./content.js";
import { Draft, unsavedDraft } from "./draft.js";
import { Sheet } from "./sheet.js";
import { LONGEST_NAME, toolbar } from "./toolbar.js";

/** @import {OpenedDraft, RulesDraft} from "./messages.js" */
/** @import {Picture} from "./types.js" */

const STYLES = ["styles/layout", "styles/rows", "styles/comparison", "../builder/styles/dialogs"];
const EDITED = " (edited)";

/**
 * @param {string} game
 * @param {string} wanted The name of saved rules, or "" for new ones.
 * @param {AbortSignal} signal
 */
export async function openRulesEditor(game, wanted, signal) {
  const isHere = keptRules(game).some(({ name }) => name === wanted) || unsavedDraft(game, wanted);
  if (wanted && !isHere) toast("Those house rules aren't in this browser, so these are new ones.");
  const origin = isHere ? wanted : "";
  const content = unsavedDraft(game, origin) ?? (await saved(game, origin));
  const draft = new Draft(game, origin, content);
  const [form, { entryPicture }] = await Promise.all([
    api.form(game, draft.content.edition),
    loadGame(game),
    draft.check(),
    ...STYLES.map((name) => useStyles(new URL(`${name}.css`, import.meta.url))),
  ]);
  signal.throwIfAborted();
  if ("has_comments" in content && content.has_comments) editAsCopy(draft);
  /** @type {Picture} */
  const picture = (table, id, look) =>
    entryPicture?.(table, id, look) ?? (look.sprite ? sprite(look.sprite) : null);
  return new RulesEditor({ draft, form, picture }, signal).element;
}

/** Returns the rules saved under that name, or else a fresh start. @param {string} game @param {string} name @returns {Promise<OpenedDraft>} */
async function saved(game, name) {
  const [file, edition] = [keptRules(game).find((it) => it.name === name), chosenEdition(game)];
  if (!file) return { name: "My rules", edition, changes: {}, has_comments: false };
  return { ...(await api.open(game, new File([file.text], `${name}.toml`), edition)), name };
}

/** Renames a draft whose file has comments, so that saving can't replace it, and says so. @param {Draft} draft */
function editAsCopy(draft) {
  const { name } = draft.content;
  const copy = [...name].slice(0, LONGEST_NAME - EDITED.length).join("") + EDITED;
  draft.edit({ name: copy });
  const warning = `The editor doesn't keep a file's comments. So that your original keeps them, you are editing a copy, called ${copy}.`;
  showWarnings({ name, warnings: [warning] });
}

export class RulesEditor {
  /** @param {import("./types.js").Editing} editing @param {AbortSignal} signal */
  constructor(editing, signal) {
    this.editing = editing;
    this.draft = editing.draft;
    this.sheet = new Sheet(editing);
    this.element = html("div", { class: "rules-editor" }, toolbar(this), this.sheet.element);
    let sprites = "";
    this.draft.watch(() => {
      if (signal.aborted) return;
      const { game, origin, content, checked } = this.draft;
      if (checked.sprites !== sprites) useSprites(checked.sprites);
      sprites = checked.sprites;
      setTitle(`${content.name} · Rules editor`);
      const address = rulesEditorOf(game, origin);
      if (location.hash !== address) history.replaceState(null, "", address);
      this.sheet.update();
    });
  }

  /** Carries the changes over to another edition. @param {number} edition */
  async setEdition(edition) {
    const form = await api.form(this.draft.game, edition);
    const carried = () => carriedOver(this.draft.content.changes, this.editing.form, form);
    const warning =
      "Some of your changes are to things that it doesn't have. They will be dropped.";
    const loses = Object.keys(carried()).length < Object.keys(this.draft.content.changes).length;
    if (loses && !(await confirmFirst("Change the edition?", warning, "Change it"))) return;
    this.#begin(form, { edition, changes: carried() });
  }

  /** @param {File} file */
  async open(file) {
    const { game, content: old } = this.draft;
    const { has_comments, ...content } = await api.open(game, file, old.edition);
    const form = await api.form(game, content.edition);
    if (!(await this.#mayDiscard(`Open ${content.name}?`, "Open it"))) return;
    this.#begin(form, content);
    this.sheet.showChanges();
    if (has_comments) editAsCopy(this.draft);
  }

  /** Goes back to the rules as they were saved, or else to the standard ones. */
  async discard() {
    const { game, origin } = this.draft;
    const { has_comments, ...content } = await saved(game, origin);
    const form = await api.form(game, content.edition);
    if (!(await this.#mayDiscard("Discard your changes?", "Discard them"))) return;
    this.#begin(form, content);
    this.draft.savedAs(origin);
    if (has_comments) editAsCopy(this.draft);
  }

  /** @param {string} title @param {string} verb */
  async #mayDiscard(title, verb) {
    return !this.draft.isUnsaved || confirmFirst(title, "What you haven't saved will go.", verb);
  }

  /** @param {import("./messages.js").RulesForm} form @param {Partial<RulesDraft>} content */
  #begin(form, content) {
    const old = this.sheet;
    this.editing = { ...this.editing, form };
    this.draft.edit(content);
    this.sheet = new Sheet(this.editing);
    old.element.replaceWith(this.sheet.element);
  }
}
