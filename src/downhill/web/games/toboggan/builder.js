/** Toboggan's part of the builder: the party's chances, kept up to date. */

import { api } from "../../api/api.js";
import { closer, openDialog } from "../../ui/dialog.js";
import { button, html, useStyles } from "../../ui/dom.js";
import { dcFinder } from "./fairness.js";
import { Chances, keepChoices, partyEditor, recallChoices } from "./setup/party.js";

/** @param {import("../../builder/editor.js").Editor} editor @returns {Promise<import("../../builder/types.js").BuilderParts>} */
export async function createBuilderParts(editor) {
  /** @type {[import("./types.js").Offer, ...unknown[]]} */
  const [offer] = await Promise.all([
    api.lobby("toboggan"),
    ...["lobby", "master"].map((name) => useStyles(new URL(`styles/${name}.css`, import.meta.url))),
  ]);
  const choices = recallChoices(offer);
  const { seats } = choices;
  const chances = new Chances();
  const options = () => ({ track_file: editor.preview.text });
  const finder = dcFinder(
    () => ({ options: options(), party: seats.map(({ pick }) => pick) }),
    (value) => editor.edit({ do: "set", key: "dc", value }),
  );
  function refresh() {
    finder.forget();
    chances.show(options(), seats);
  }
  const structure = () =>
    Number(editor.preview.fields.find(({ key }) => key === "structure")?.value);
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
    chances.element,
    button("Change the party", changeParty, "button small"),
    finder.element,
  );
  return { panel, seats, seatEditor, options: { real_dice: choices.realDice } };
}
