/** Choosing who sits where. A game adds controls of its own to each seat. */

import { SEAT_COLOURS } from "../games.js";
import { arrange } from "../ui/arrange.js";
import { fill, html } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";

export const LONGEST_NAME = 30;

/**
 * @template {import("../api/messages.js").Player} Seat
 * @param {object} options
 * @param {Seat[]} options.seats Edited in place.
 * @param {number} options.most
 * @param {{id: string, about: string}[]} options.bots
 * @param {() => Seat} options.newSeat
 * @param {(seat: Seat, number: number, redraw: () => void) => import("../ui/dom.js").Child} [options.extras]
 * @param {() => void} options.onChange
 */
export function seatEditor({ seats, most, bots, newSeat, extras, onChange }) {
  const list = html("ol", { class: "seats" });

  /** @param {string} [focus] The id of the control to be on afterwards; by default, the same one. */
  function redraw(focus = document.activeElement?.id) {
    fill(list, seats.map(card), seats.length < most && html("li", { class: "vacant" }, adder));
    if (focus) document.getElementById(focus)?.focus();
    onChange();
  }

  function add() {
    seats.push(newSeat());
    redraw(`name-${seats.length}`);
  }

  /**
   * @param {Seat} seat
   * @param {number} place
   */
  function card(seat, place) {
    const number = place + 1;
    const name = html("input", {
      type: "text",
      id: `name-${number}`,
      value: seat.name,
      placeholder: nameOf({ name: "" }, place),
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      "aria-label": `Seat ${number}: name`,
      oninput: () => {
        seat.name = name.value;
        onChange();
      },
    });
    const player = html(
      "select",
      { id: `player-${number}`, "aria-label": `Seat ${number}: played by` },
      html("option", { value: "" }, "Person"),
      bots.map(({ id }) => html("option", { value: id, selected: id === seat.bot }, `Bot: ${id}`)),
    );
    player.addEventListener("change", () => {
      seat.bot = player.value || null;
      // The menu stays as it is, or typing a bot's name would start again at each letter.
      const own = html("li", null, extras?.(seat, number, redraw));
      arrange(item, [who, playedBy, ...own.children]);
      fill(about, describe());
      onChange();
    });
    const remove = () => {
      seats.splice(place, 1);
      redraw("add-seat");
    };
    const describe = () => bots.find(({ id }) => id === seat.bot)?.about ?? "Plays on this screen.";
    const about = html("p", null, describe());
    const remover = seats.length > 1 && iconButton("close", `Remove seat ${number}`, remove);
    const who = html("div", { class: "who" }, name, remover);
    const playedBy = html("div", { class: "player" }, player, about);
    const look = { style: { "--seat": SEAT_COLOURS[place] } };
    const item = html("li", look, who, playedBy, extras?.(seat, number, redraw));
    return item;
  }

  const adder = html(
    "button",
    { type: "button", id: "add-seat", class: "button quiet", onclick: add },
    icon("add"),
    "Add a seat",
  );
  redraw();
  return list;
}

/**
 * Returns a seat's name, even if its box was left empty.
 * @param {{name: string}} seat
 * @param {number} place
 */
export function nameOf({ name }, place) {
  return name.trim() || `Seat ${place + 1}`;
}
