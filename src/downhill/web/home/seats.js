/** Choosing who sits where. A game adds controls of its own to each seat. */

import { seatColours } from "../games.js";
import { me } from "../player/player.js";
import { arrange } from "../ui/arrange.js";
import { fill, html } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";

export const LONGEST_NAME = 30;

/**
 * @template {import("../api/messages.js").Player} Seat
 * @param {object} options
 * @param {Seat[]} options.seats Edited in place.
 * @param {number} options.most
 * @param {{id: string, about: string, label?: string}[]} options.bots
 * @param {() => Seat} options.newSeat
 * @param {(seat: Seat, number: number, redraw: () => void) => import("../ui/dom.js").Child} [options.extras]
 * @param {(seat: Seat, bot: string | null) => void} [options.seatPlayer] Gives a seat to a bot or a person, if that changes more than its `bot`.
 * @param {(seat: Seat, number: number, redraw: () => void) => import("../ui/dom.js").Child} [options.introduce] In place of the line about a seat's bot.
 * @param {() => void} options.onChange
 */
export function seatEditor({
  seats,
  most,
  bots,
  newSeat,
  extras,
  seatPlayer,
  introduce,
  onChange,
}) {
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
      bots.map(({ id, label = `Bot: ${id}` }) =>
        html("option", { value: id, selected: id === seat.bot }, label),
      ),
    );
    player.addEventListener("change", () => {
      if (seatPlayer) seatPlayer(seat, player.value || null);
      else seat.bot = player.value || null;
      name.value = seat.name;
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
    const describe = () =>
      introduce?.(seat, number, redraw) ??
      bots.find(({ id }) => id === seat.bot)?.about ??
      "Plays on this screen.";
    const about = html("p", null, describe());
    const remover = seats.length > 1 && iconButton("close", `Remove seat ${number}`, remove);
    const who = html("div", { class: "who" }, name, remover);
    const playedBy = html("div", { class: "player" }, player, about);
    const look = {
      style: { "--seat": seatColours(seats.map(({ bot }) => (bot ? null : me())))[place] },
    };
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
