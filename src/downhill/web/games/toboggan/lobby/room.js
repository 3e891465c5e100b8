/** Toboggan's part of an online table's lobby: the course, the DC, the dice and each sled. */

import { api } from "../../../shell/api.js";
import { html, sprite, useStyles } from "../../../shell/dom.js";
import { icon } from "../../../shell/icons.js";
import { signed } from "../../../shell/numbers.js";
import { attempt, term } from "../../../shell/online/widgets.js";
import { filePicker } from "../../../shell/races.js";
import { driverBoxes, factsOf, thumbnail } from "./parts.js";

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
  /** @param {any} options */
  const courseOf = ({ track = offer.default, track_file }) =>
    track_file ? undefined : offer.courses.find(({ id }) => id === track);
  /** @param {any} options @returns {string} */
  const name = (options) =>
    courseOf(options)?.name ?? options.track_file?.match(/^title: (.*)/)?.[1] ?? "A chase";
  return {
    name,
    terms(options, change) {
      const course = courseOf(options);
      /** @type {[string | undefined, string][]} */
      const menu = offer.courses.map(({ id, name }) => [id, name]);
      if (!course) menu.push([undefined, name(options)]);
      const { real_dice = false, settings = {} } = options;
      /** @param {File} file */
      const open = (file) =>
        attempt(
          api
            .tool("toboggan", "course", file)
            .then(({ text }) => change?.({ real_dice, track_file: text })),
        );
      const opener = [
        icon("upload"),
        "Open a course file",
        filePicker(".txt,.csv,.tsv,.xlsx", open),
      ];
      return [
        course &&
          html(
            "div",
            { class: "room-course" },
            thumbnail(course),
            html("p", { class: "aside" }, factsOf(course)),
          ),
        term("Course", menu, course?.id, change && ((track) => change({ real_dice, track }))),
        change && html("label", { class: "button small" }, opener),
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
