/** Choosing a track on a front page: the ready-made ones, one's own, and ways to get more. */

import { builderOf } from "../games.js";
import { designsOf, importDesign, removeDesign } from "../storage/designs.js";
import { button, fill, html, parseSvg } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { showError } from "../ui/notices.js";
import { hiddenRadio } from "./parts.js";
import { askToPrint } from "./printing.js";
import { fileButton, TRACK_FILES } from "./races.js";

/** @import {Design} from "../storage/designs.js" */
/** @typedef {{id: string, name: string, lead?: string, facts: string, about: string, thumbnail?: string}} Card Without a thumbnail, it is a random one. */

/**
 * @param {object} picker
 * @param {string} picker.game
 * @param {string} picker.word What the game calls a track.
 * @param {Card[]} picker.offered
 * @param {() => string | undefined} picker.chosen The id of a card or a design.
 * @param {(id: string, design?: Design) => unknown} picker.choose
 * @param {() => object} picker.options A table's, for printing.
 * @param {(facts: string, isChosen: boolean) => string} [picker.asPlayed] Corrects a card's facts for the other options.
 */
export function trackCards({ game, word, offered, chosen, choose, options, asPlayed = String }) {
  /** @type {Map<string, () => void>} */
  const retellers = new Map();
  const cards = html("div", { class: "tracks", role: "group", "aria-label": `The ${word}` });

  /** @param {Card} card @param {Design} [design] */
  function radio({ id, ...card }, design) {
    const facts = new Text();
    const retell = () => {
      facts.data = asPlayed(card.facts, id === chosen());
    };
    retellers.set(id, retell);
    retell();
    return html(
      "label",
      { class: "track" },
      hiddenRadio("track", id === chosen(), () => choose(id, design)),
      cardFace(card, facts),
      html("span", { class: "chosen display", "aria-hidden": true }, icon("tick"), "Chosen"),
    );
  }

  /** @param {Design} design */
  function own(design) {
    const { id, name, problems } = design;
    const faults = `${problems} ${problems === 1 ? "problem" : "problems"} to mend first.`;
    const edit = { class: "tool", href: builderOf(game, id), "aria-label": `Edit ${name}` };
    async function remove() {
      if (!(await removeDesign(game, design))) return;
      if (chosen() === id) await choose(offered[0].id);
      show();
    }
    const about = problems ? `Your own, with ${faults}` : design.about || "Your own.";
    return html(
      "div",
      { class: "own" },
      radio({ ...design, about }, design),
      html(
        "div",
        { class: "own-tools" },
        html("a", { ...edit, title: "Edit" }, icon("edit")),
        iconButton("remove", `Remove ${name}`, remove),
      ),
    );
  }

  /** @param {File} file */
  async function open(file) {
    const design = await importDesign(game, file);
    await choose(design.id, design);
    show();
    return design;
  }

  function show() {
    const builder = html(
      "a",
      { class: "track", href: builderOf(game, "new") },
      html("span", { class: "picture" }, icon("edit")),
      html("span", { class: "name display" }, `Build a ${word}`),
      html("span", { class: "about" }, "Make your own, test it, and race it here."),
    );
    const readyMade = offered.map((card) => radio(card));
    fill(cards, readyMade, designsOf(game).map(own), builder);
  }

  const refuse = (/** @type {unknown} */ error) => showError(`That ${word} didn't open`, error);
  const print = () => {
    const name = [...offered, ...designsOf(game)].find(({ id }) => id === chosen())?.name;
    askToPrint(game, name ?? word, options);
  };
  const buttons = html(
    "div",
    { class: "buttons under-tracks" },
    fileButton(`Open a ${word} file`, TRACK_FILES, (file) => open(file).catch(refuse)),
    button([icon("print"), "Print a kit"], print),
  );
  show();
  /** Call when `asPlayed` would answer differently. */
  function refresh() {
    for (const retell of retellers.values()) retell();
  }
  return { element: html("div", null, cards, buttons), open, refresh };
}

/** @param {Omit<Card, "id">} card @param {Text} [shown] In place of its facts. */
export function cardFace({ name, lead, facts, about, thumbnail }, shown) {
  const standIn = icon(thumbnail === undefined ? "shuffle" : "edit");
  const picture = thumbnail ? parseSvg(thumbnail) : standIn;
  return [
    html("span", { class: "picture", "aria-hidden": true }, picture),
    html("span", { class: "name display" }, name),
    html("span", { class: "facts" }, lead ? html("b", null, lead) : null, " ", shown ?? facts),
    html("span", { class: "about" }, about),
  ];
}
