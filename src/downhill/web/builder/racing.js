/** Taking the track to a table. */

import { hostRace, startRace } from "../home/races.js";
import { nameOf, seatEditor } from "../home/seats.js";
import { YOU } from "../player/player.js";
import { keep, recall } from "../storage/storage.js";
import { actions, closer, openDialog } from "../ui/dialog.js";
import { button, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import {Player} from "../api/messages.js" */
/** @import {BuilderParts} from "./types.js" */
/** @import {Editor} from "./editor.js" */

const FIRST_FIELD = 3;

/** Returns the default parts, for a game that has none of its own. @param {Editor} editor @returns {BuilderParts} */
export function plainParts({ game, config }) {
  /** @param {number} place @returns {Player} */
  const seatAt = (place) => ({
    name: place ? `Rival ${place}` : YOU,
    bot: place ? "pro" : null,
  });
  const usual = Array.from({ length: FIRST_FIELD }, (_, place) => seatAt(place));
  const seats = recall(`builder-seats.${game}`, usual);
  return {
    seats,
    seatEditor: () =>
      seatEditor({
        seats,
        most: config.most_seats,
        bots: config.bots,
        newSeat: () => seatAt(seats.length),
        onChange: () => keep(`builder-seats.${game}`, seats),
      }),
  };
}

/**
 * @param {string} game
 * @param {string} title
 * @param {BuilderParts} parts
 * @param {() => object} track The table's options.
 * @param {import("../ui/dom.js").Child} terms The menus that change them.
 */
export function askToRace(game, title, parts, track, terms) {
  const options = () => ({ ...parts.options, ...track() });
  const players = () => parts.seats.map((seat, place) => ({ ...seat, name: nameOf(seat, place) }));
  const start = () =>
    startRace({ game, players: players(), options: options(), settings: { hints: true } });
  openDialog(
    { class: "notice form wide racing", "aria-label": "Race it" },
    html("h2", null, title),
    parts.seatEditor(),
    terms,
    actions(
      closer("Cancel", { class: "button" }),
      button([icon("people"), "With friends online"], () =>
        hostRace(game, options(), parts.seats[0].pick),
      ),
      button("Start the race", start, "button primary"),
    ),
  );
}
