/** Road Race's part of an online table's lobby: the course, the weather and each line-up. */

import { html, sprite, useStyles } from "../../shell/dom.js";
import { term } from "../../shell/online/widgets.js";
import { courseOpener, factsOf, lineUps, thumbnail, WEATHER } from "./setup.js";

/** @import {RoomParts} from "../../shell/online/types.js" */

/** @param {import("./types.js").Offer} offer @returns {Promise<RoomParts>} */
export async function createRoomParts(offer) {
  await useStyles(new URL("styles/lobby.css", import.meta.url));
  /** @param {any} options */
  const idOf = ({ track = "mixed-stage", track_file }) => (track_file ? undefined : track);
  /** @type {[string | undefined, string][]} */
  const courses = offer.courses.map(({ id, name }) => [id, name]);
  courses.push(["random", "Random Stage"]);
  /** @param {any} options */
  const name = (options) => courses.find(([id]) => id === idOf(options))?.[1] ?? "Our own course";
  return {
    name,
    terms(options, change) {
      const { weather_tokens = offer.weather_tokens } = options;
      const id = idOf(options);
      const course = offer.courses.find((each) => each.id === id);
      /** @type {typeof courses} */
      const menu = id ? courses : [...courses, [undefined, name(options)]];
      return [
        course &&
          html(
            "div",
            { class: "room-stage" },
            thumbnail(course),
            html("p", { class: "aside" }, factsOf(course)),
          ),
        term("Course", menu, id, change && ((track) => change({ weather_tokens, track }))),
        change && courseOpener(({ text }) => change({ weather_tokens, track_file: text })),
        term(
          "Weather tokens",
          WEATHER,
          weather_tokens,
          change && ((weather_tokens) => change({ ...options, weather_tokens })),
        ),
      ];
    },
    pick: (seat, _, choose) => [
      html("span", { class: "portrait" }, sprite("cyclist")),
      html("div", { class: "pick" }, term("Qualities", lineUps(offer), seat.pick ?? null, choose)),
    ],
    newcomer: (seats) => ({ name: `Team ${seats.length + 1}`, pick: null }),
  };
}
