/** Toboggan's part of an online table's lobby: the course, the DC, the dice and each sled. */

import { html, sprite, useStyles } from "../../../shell/dom.js";
import { signed } from "../../../shell/numbers.js";
import { trackName, trackTerm } from "../../../shell/online/room-options.js";
import { term } from "../../../shell/online/widgets.js";
import { cardOf, driverBoxes } from "./parts.js";

/** @import {RoomParts} from "../../../shell/online/types.js" */
/** @import {Offer} from "../types.js" */

/** @type {[boolean, string][]} */
const DICE = [
  [false, "Rolled in the app"],
  [true, "In the app, or real and typed in"],
];
/** @type {[number | undefined, string][]} */
const DCS = [
  [undefined, "The course's own"],
  ...Array.from(
    { length: 81 },
    (_, n) => /** @type {[number, string]} */ ([n - 20, `DC ${n - 20}`]),
  ),
];

/** @param {Offer} offer @returns {Promise<RoomParts>} */
export async function createRoomParts(offer) {
  await useStyles(new URL("../styles/lobby.css", import.meta.url));
  const offered = offer.courses.map(cardOf);
  const courses = { game: "toboggan", label: "Course", offered, usual: offer.default };
  return {
    name: (options) => trackName(courses, options) ?? "A chase",
    terms(options, change) {
      const { real_dice = false, settings = {} } = options;
      return [
        // Another course has its own DC.
        trackTerm(courses, options, change && ((chosen) => change({ ...chosen, settings: {} }))),
        term(
          "Difficulty",
          DCS,
          settings.dc,
          change && ((dc) => change({ ...options, settings: { ...settings, dc } })),
        ),
        term("Dice", DICE, real_dice, change && ((real_dice) => change({ ...options, real_dice }))),
      ];
    },
    pick(seat, _, choose) {
      const driver = { ...offer.driver, ...seat.pick };
      const words = `Dexterity ${signed(driver.dexterity)}, skill ${signed(driver.skill)}, structure ${driver.structure ?? "as usual"}`;
      return [
        html("span", { class: "portrait" }, sprite("sled")),
        html(
          "div",
          { class: "pick" },
          choose ? driverBoxes(driver, 4, choose) : html("p", { class: "aside" }, words),
        ),
      ];
    },
    newcomer: (seats) => ({ name: `Sled ${seats.length + 1}`, pick: offer.driver }),
  };
}
