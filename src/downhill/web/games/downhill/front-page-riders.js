/** The seats, each with its athlete. */

import { seatEditor } from "../../home/seats.js";
import { button, html } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { openBuilder } from "./builds/builder.js";
import { athleteOf, perkList, portrait } from "./builds/picks.js";
import { nextSeat, seatPlayer } from "./front-page-choices.js";
import { askForRival, faceOf } from "./levels/faces.js";
import { rivalOf } from "./levels/seating.js";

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
      return html("label", { title: name }, radio, portrait(id));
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

  /** @param {Seat} seat @param {number} number @param {(focus?: string) => void} redraw */
  function introduce(seat, number, redraw) {
    const rival = rivalOf(lobby, seat.bot);
    if (!rival) return null;
    const props = { id: `rival-${number}`, "aria-label": `Seat ${number}: pick another rival` };
    const swap = () =>
      askForRival("Pick a rival", lobby.levels, ({ bot }) => {
        seatPlayer(seat, bot, seats, lobby);
        redraw(props.id);
      });
    return html(
      "span",
      { class: "rival" },
      button(faceOf(rival.bot), swap, "", props),
      rival.style,
    );
  }

  const rivals = lobby.levels.map(({ bot, level, name, style }) => ({
    id: bot,
    about: style,
    label: `${name}, level ${level}`,
  }));
  return seatEditor({
    ...{ seats, most, introduce, onChange },
    bots: [...rivals, ...lobby.bots.filter(({ id }) => !rivalOf(lobby, id))],
    newSeat: () => nextSeat(seats, lobby),
    seatPlayer: (seat, bot) => seatPlayer(seat, bot, seats, lobby),
    extras: athletePicker,
  });
}
