/** Playing cards before the move, and discarding one more. */

import { arrowKeys, confirmButton, factList, panel } from "../../../table/controls.js";
import { fill, html } from "../../../ui/dom.js";
import { cornerFacts, hexes, spoken, title, tokenFacts } from "../wording.js";

/** @import {CardsPrompt} from "../messages.js" */
/** @import {Decision, Fact} from "../types.js" */

/** @param {CardsPrompt} prompt @param {Decision} decision */
export function cardControls(prompt, { table, board, hand, scene, rider, play }) {
  const { hand: cards, plays, most } = prompt;
  /** Places in the hand. @type {number[]} */
  let picked = [];
  /** @type {number | null} */
  let discard = null;

  /** @param {number[]} places */
  function playOf(places) {
    const wanted = String(places.map((place) => cards[place]).sort());
    return plays.find(({ action }) => String((action.cards ?? []).toSorted()) === wanted);
  }

  /** @param {number} place @returns {string | null} */
  function refusal(place) {
    if (picked.includes(place) || playOf([...picked, place])) return null;
    return (
      prompt.refusals[cards[place]] ??
      `You can play only ${most} card${most === 1 ? "" : "s"} before the move.`
    );
  }

  /** @param {number} place */
  function pick(place) {
    const why = refusal(place);
    if (why) {
      fill(readout, factList([{ text: why, tone: "warn" }]));
      return table.say(why);
    }
    picked = picked.includes(place) ? picked.filter((own) => own !== place) : [...picked, place];
    if (discard === place) discard = null;
    table.sound("card");
    table.say(spoken(update()));
  }

  /** @param {number} place */
  function toggleDiscard(place) {
    discard = discard === place ? null : place;
    picked = picked.filter((own) => own !== place);
    update();
  }

  function update() {
    const { forecast } = playOf(picked) ?? plays[0];
    /** @type {Fact[]} */
    const facts = [
      { text: `Ride ${hexes(forecast.velocity)} (${title(forecast.band)})`, icon: "icon-velocity" },
      ...cornerFacts(forecast),
      ...tokenFacts(forecast, scene),
    ];
    faces.forEach((face, place) => {
      face.setAttribute("aria-pressed", String(picked.includes(place)));
      face.setAttribute("aria-disabled", String(refusal(place) !== null));
      face.title = refusal(place) ?? "";
      face.classList.toggle("discarded", place === discard);
      bins[place].setAttribute("aria-pressed", String(place === discard));
    });
    fill(readout, factList(facts));
    const withNone = discard === null ? "Play none" : "Go on";
    fill(confirm, picked.length ? `Play ${picked.length}` : withNone);
    board.marks.forecast(rider.hex, forecast);
    return facts;
  }

  const readout = html("div", { class: "readout" });
  const confirm = confirmButton("", () => {
    const { action } = playOf(picked) ?? plays[0];
    play([{ ...action, discard: discard === null ? undefined : cards[discard] }]);
  });
  const faces = cards.map((card, place) => {
    const face = hand.face(card, () => pick(place));
    face.addEventListener("keydown", ({ key }) => key === "d" && toggleDiscard(place));
    return face;
  });
  const bins = cards.map((card, place) => {
    const props = { class: "discard", "aria-label": `Discard ${table.board.cards[card].name}` };
    return html("button", { ...props, onclick: () => toggleDiscard(place) }, "Discard");
  });
  arrowKeys(faces);
  (faces.find((_, place) => !refusal(place)) ?? faces[0])?.setAttribute("data-focus", "");
  update();
  board.frame([...board.ahead(rider.hex, 6), ...plays.flatMap(({ forecast }) => forecast.path)]);
  const words = {
    title: "Play cards",
    lead: `Up to ${most}, or none. You draw back up every round.`,
    keys: "← → card · Space picks · D discards · Enter goes on",
  };
  const slots = faces.map((face, place) => html("div", null, face, bins[place]));
  const footer = html("footer", null, readout, confirm);
  return panel("cards", words, html("div", { class: "hand open" }, slots), footer);
}
