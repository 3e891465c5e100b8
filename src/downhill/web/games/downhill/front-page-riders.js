/** The seats, each with its athlete. */

import { seatEditor } from "../../home/seats.js";
import { html, sprite } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { openBuilder } from "./builds/builder.js";
import { athleteOf, perkList, portrait } from "./builds/picks.js";
import { nextSeat } from "./front-page-choices.js";

/** @import {Lobby} from "./types.js" */
/** @import {Seat} from "./front-page-choices.js" */

/**
 * @param {Lobby} lobby
 * @param {Seat[]} seats
 * @param {number} most
 * @param {() => void} onChange
 */
export function riderPicker(lobby, seats, most, onChange) {
  /**
   * @param {Seat} seat
   * @param {number} number
   * @param {() => void} redraw
   */
  function athletePicker(seat, number, redraw) {
    const badges = Object.entries(lobby.athletes).map(([id, { name }]) => {
      const onchange = () => {
        // Swapping keeps every pawn a different shape, so colour is never all that tells them apart.
        const holder = seats.find((other) => other.athlete === id);
        if (holder) holder.athlete = seat.athlete;
        seat.athlete = id;
        redraw();
      };
      const radio = html("input", {
        type: "radio",
        class: "sr-only",
        id: `athlete-${number}-${id}`,
        name: `athlete-${number}`,
        checked: id === seat.athlete,
        "aria-label": name,
        onchange,
      });
      return html("label", { title: name }, radio, sprite(`rider-${id}`));
    });
    const { name } = athleteOf(lobby, seat.athlete);
    const build = () =>
      openBuilder(lobby, seat.athlete, (athlete) => {
        seat.athlete = athlete;
        redraw();
      });
    const builder = iconButton("edit", `Seat ${number}: build a custom athlete`, build);
    builder.id = `build-${number}`;
    const group = {
      class: "athletes",
      role: "radiogroup",
      "aria-label": `Seat ${number}: athlete`,
    };
    return [
      html("div", group, badges),
      html("div", { class: "athlete" }, portrait(seat.athlete), html("h3", null, name), builder),
      perkList(lobby, seat.athlete, "perk"),
    ];
  }

  const newSeat = () => nextSeat(seats, lobby);
  return seatEditor({ seats, most, bots: lobby.bots, newSeat, extras: athletePicker, onChange });
}
