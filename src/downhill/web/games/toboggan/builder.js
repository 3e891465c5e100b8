/** Toboggan's part of the builder: the party's chances, kept up to date. */

import { api } from "../../api/api.js";
import { closer, openDialog } from "../../ui/dialog.js";
import { button, fill, html, useStyles } from "../../ui/dom.js";
import { attempt } from "../../ui/widgets.js";
import { dcFinder } from "./fairness.js";
import { houseSettings } from "./setup/house.js";
import { Chances, keepChoices, partyEditor, recallChoices } from "./setup/party.js";

/**
 * @param {import("../../builder/editor.js").Editor} editor
 * @param {import("../../builder/rules-menu.js").RulesChoice} rules
 * @returns {Promise<import("../../builder/types.js").BuilderParts>}
 */
export async function createBuilderParts(editor, rules) {
  /** @type {[import("./types.js").Offer, ...unknown[]]} */
  const [offer] = await Promise.all([
    api.lobby("toboggan"),
    ...["lobby", "master"].map((name) => useStyles(new URL(`styles/${name}.css`, import.meta.url))),
  ]);
  const choices = recallChoices(offer);
  const { seats } = choices;
  const chances = new Chances();
  const options = () => ({ track_file: editor.preview.text, ...rules.options() });
  const finder = dcFinder(
    () => ({ options: options(), party: seats.map(({ pick }) => pick) }),
    (value) => editor.edit({ do: "set", key: "dc", value }),
  );
  function refresh() {
    finder.forget();
    chances.show(options(), seats);
  }
  const [menu, note] = [html("div", null, rules.menus()), html("p", { class: "aside" })];
  /** @type {Awaited<ReturnType<typeof houseSettings>>} */
  let house = {};
  async function followRules() {
    const text = options().rules_file;
    const settings = await houseSettings(text);
    if (text !== options().rules_file) return;
    house = settings;
    // The course's own DC then makes no difference, so there is none to find.
    finder.element.hidden = "dc" in house;
    fill(note, "dc" in house && `These rules set the DC to ${house.dc}, in place of the course's.`);
  }
  rules.listeners.add(() => {
    // Print, Test and Race have menus of their own for the same choice.
    if (!menu.contains(document.activeElement)) fill(menu, rules.menus());
    refresh();
    attempt(followRules());
  });
  attempt(followRules());
  const structure = () =>
    house.structure ?? Number(editor.preview.fields.find(({ key }) => key === "structure")?.value);
  const seatEditor = () =>
    partyEditor(offer, seats, structure, () => {
      keepChoices(choices);
      refresh();
    });
  const changeParty = () =>
    openDialog(
      { class: "notice form wide", "aria-label": "The party" },
      html("h2", null, "The party"),
      seatEditor(),
      html("div", { class: "actions" }, closer("Done")),
    );
  editor.watch(refresh);
  const panel = html(
    "section",
    { class: "party", "aria-label": "The party's chances" },
    html("h2", null, "Chances with best play"),
    menu,
    chances.element,
    note,
    button("Change the party", changeParty, "button small"),
    finder.element,
  );
  return { panel, seats, seatEditor, options: { real_dice: choices.realDice } };
}
