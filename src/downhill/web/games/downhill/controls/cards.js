/** Playing cards before the move, and discarding one more. */

import { arrowKeys, confirmButton, factList, panel } from "../../../table/controls.js";
import { fill, html } from "../../../ui/dom.js";
import { signed } from "../../../ui/numbers.js";
import { cornerFacts, hexes, spoken, title, tokenFacts } from "../wording.js";
import { namesOf, slingshotFacts } from "./rival-facts.js";

/** @import {CardPlay, CardsPrompt} from "../messages.js" */
/** @import {Decision, Fact} from "../types.js" */

/** @param {CardsPrompt} prompt @param {Decision} decision */
export function cardControls(prompt, { table, board, hand, scene, rider, play }) {
  const { hand: cards, plays, most } = prompt;
  /** Places in the hand. @type {number[]} */
  let picked = [];
  /** @type {number | null} */
  let discard = null;

  /** @param {string[]} some @param {number[]} places */
  function areAt(some, places) {
    return String(some.toSorted()) === String(places.map((place) => cards[place]).sort());
  }

  /** @param {number[]} places */
  function playOf(places) {
    return plays.find(({ action }) => areAt(action.cards ?? [], places));
  }

  /** Put a card back, and with it any that were only playable together with it. @param {number} place */
  function unpick(place) {
    picked = picked.filter((own) => own !== place);
    while (!playOf(picked)) picked.pop();
  }

  /** Why a card can't be played, or whom it touches. @param {number} place */
  function note(place) {
    const card = cards[place];
    if (!table.board.rivalry) return "";
    if (table.board.cards[card].when !== "before-move") return "Used as you ride";
    const full = picked.length === most && !prompt.refusals[card];
    const hit = [...new Set(playOf([place])?.hits.map(({ seat }) => seat))];
    const [verb, seats] = hit.length ? ["Hits", hit] : ["To pass", prompt.passes[card]];
    return (!full && refusal(place)) || (seats.length ? `${verb} ${namesOf(table, seats)}` : "");
  }

  /** @param {CardPlay} play @returns {Fact[]} */
  function effectFacts({ gauges, hits }) {
    /** @type {Fact[]} */
    const own = Object.entries(gauges).map(([gauge, by]) => ({
      text: `${signed(by)} ${title(gauge)}`,
      icon: `icon-${gauge}`,
      tone: by > 0 === (gauge === "heat") ? "warn" : "good",
    }));
    /** @type {Fact[]} */
    const theirs = hits.map(({ seat, text }) => ({
      text: `${table.players[seat].name} ${text}`,
      tone: "good",
    }));
    return [...own, ...theirs];
  }

  /** @param {number} place @returns {string | null} */
  function refusal(place) {
    if (picked.includes(place) || playOf([...picked, place])) return null;
    return (
      prompt.refusals[cards[place]] ??
      prompt.refused_plays.find((it) => areAt(it.cards, [...picked, place]))?.refusal ??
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
    if (picked.includes(place)) unpick(place);
    else picked.push(place);
    if (discard === place) discard = null;
    table.sound("card");
    table.say(spoken(update()));
  }

  /** @param {number} place */
  function toggleDiscard(place) {
    discard = discard === place ? null : place;
    unpick(place);
    update();
  }

  function update() {
    const chosen = playOf(picked) ?? plays[0];
    const { forecast } = chosen;
    /** @type {Fact[]} */
    const facts = [
      { text: `Ride ${hexes(forecast.velocity)} (${title(forecast.band)})`, icon: "icon-velocity" },
      ...slingshotFacts(forecast, table),
      ...effectFacts(chosen),
      ...cornerFacts(forecast),
      ...tokenFacts(forecast, scene, table.board),
    ];
    faces.forEach((face, place) => {
      face.setAttribute("aria-pressed", String(picked.includes(place)));
      face.setAttribute("aria-disabled", String(refusal(place) !== null));
      face.title = refusal(place) ?? "";
      fill(notes[place], note(place));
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
  const notes = cards.map(() => html("span", { class: "note" }));
  const faces = cards.map((card, place) => {
    const face = hand.face(card, () => pick(place));
    face.append(notes[place]);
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
    lead:
      plays.length > 1 || !table.board.rivalry
        ? `Up to ${most}, or none. You draw back up every round.`
        : "None would do anything now. Discard one for a fresh card?",
    keys: "← → card · Space picks · D discards · Enter goes on",
  };
  const slots = faces.map((face, place) => html("div", null, face, bins[place]));
  const footer = html("footer", null, readout, confirm);
  return panel("cards", words, html("div", { class: "hand open" }, slots), footer);
}
