/** The party, which the front page and the builder share, and its chances on a course. */

import { nameOf, seatEditor } from "../../../home/seats.js";
import { keep, recall } from "../../../storage/storage.js";
import { fill, html } from "../../../ui/dom.js";
import { messageOf } from "../../../ui/notices.js";
import { percent } from "../../../ui/numbers.js";
import { tools } from "../tools.js";
import { driverBoxes } from "./parts.js";

/** @import {Design} from "../../../storage/designs.js" */
/** @import {Driver, Pursuer} from "../messages.js" */
/** @import {Offer} from "../types.js" */
/** @typedef {import("../../../api/messages.js").Player & {pick: Driver}} Seat */
/** @typedef {{track: string, own: Design | null, dc: number | null, naturals?: number, pursuer?: Pursuer | null, seats: Seat[], realDice: boolean, hints: boolean, rules?: import("../../../api/messages.js").RulesFile | null}} Choices `track` is empty for one's own. What is undefined is the course's. */

/** @param {Offer} offer @param {number} count @returns {Seat} */
function newSeat(offer, count) {
  return { name: `Sled ${count + 1}`, bot: null, pick: offer.driver };
}

/** @param {Offer} offer @returns {Choices} */
export function recallChoices(offer) {
  const usual = { track: offer.default, own: null, dc: null, realDice: true, hints: false };
  const choices = { ...usual, seats: [newSeat(offer, 0)], ...recall("toboggan", {}) };
  // A party that an earlier release saved lacks some of a driver's numbers.
  for (const seat of choices.seats) seat.pick = { ...offer.driver, ...seat.pick };
  return choices;
}

/** @param {Choices} choices */
export function keepChoices(choices) {
  keep("toboggan", choices);
}

/** Whether anybody has made the party their own. @param {Offer} offer @param {Seat[]} seats */
export function isPrepared(offer, seats) {
  const [usual, { name, bot, pick }] = [newSeat(offer, 0), seats[0]];
  const plain = JSON.stringify(pick) === JSON.stringify(usual.pick);
  return seats.length > 1 || name !== usual.name || Boolean(bot) || !plain;
}

/**
 * Save the changes that a lobby has made to its characters. One that is removed stays in the party.
 * @param {Offer} offer
 * @param {{name: string, pick: Driver}[]} characters
 * @param {{name: string, pick: Driver}[]} before
 */
export function keepChanges(offer, characters, before) {
  const choices = recallChoices(offer);
  const party = isPrepared(offer, choices.seats) ? choices.seats : [];
  characters.forEach(({ name, pick }, place) => {
    if (before.some((old) => JSON.stringify(old) === JSON.stringify({ name, pick }))) return;
    const known = characters.length === before.length ? before[place].name : name;
    const saved = party.find((seat, number) => !seat.bot && nameOf(seat, number) === known);
    const character = { name, bot: null, pick: { ...offer.driver, ...pick } };
    if (saved) Object.assign(saved, character);
    else if (party.length < offer.most_seats) party.push(character);
  });
  if (party.length) keepChoices({ ...choices, seats: party });
}

/** @param {Offer} offer @param {Seat[]} seats @param {() => number} structure The course's. @param {() => void} onChange */
export function partyEditor(offer, seats, structure, onChange) {
  return seatEditor({
    seats,
    most: offer.most_seats,
    bots: offer.bots,
    newSeat: () => newSeat(offer, seats.length),
    extras: (seat) =>
      driverBoxes(seat.pick, offer.limits, structure(), (pick) => {
        seat.pick = pick;
        onChange();
      }),
    onChange,
  });
}

/** Each sled's chance with best play. */
export class Chances {
  element = html("ul", { class: "chances", "aria-label": "Chances of making it" });
  /** @type {{options: object, seats: Seat[]} | null} */
  #wanted = null;

  /** A solve takes a while, so of those asked for meanwhile only the last is made. @param {object} options @param {Seat[]} seats */
  async show(options, seats) {
    this.#wanted = { options, seats };
    if (this.element.ariaBusy === "true") return;
    this.element.ariaBusy = "true";
    while (this.#wanted) {
      const asked = this.#wanted;
      this.#wanted = null;
      const rows = await rowsFor(asked.options, asked.seats);
      if (!this.#wanted) fill(this.element, rows);
    }
    this.element.ariaBusy = "false";
  }
}

/** @param {object} options @param {Seat[]} seats */
function rowsFor(options, seats) {
  const names = seats.map(nameOf);
  /** @param {number} chance @param {number} place */
  const row = (chance, place) =>
    html(
      "li",
      null,
      html("span", null, names[place]),
      html("meter", { value: chance, "aria-hidden": true }),
      html("b", { class: "display" }, percent(chance)),
    );
  return tools.assess({ options, party: seats.map(({ pick }) => pick) }).then(
    ({ chances }) => chances.map(row),
    (error) => html("li", null, messageOf(error)),
  );
}
