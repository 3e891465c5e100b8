/** Road Race's part of an online table's lobby: the course, the weather and each line-up. */

import { houseRulesTerm, trackName, trackTerm } from "../../lobby/room-options.js";
import { html, sprite, useStyles } from "../../ui/dom.js";
import { term } from "../../ui/widgets.js";
import { cardsOf, lineUps, QUALITIES, WEATHER } from "./setup.js";

/** @import {RoomParts} from "../../lobby/types.js" */

/** @param {import("./types.js").Offer} offer @returns {Promise<RoomParts>} */
export async function createRoomParts(offer) {
  await useStyles(new URL("styles/lobby.css", import.meta.url));
  const courses = { game: "road", label: "Course", offered: cardsOf(offer), usual: "mixed-stage" };
  return {
    name: (options) => trackName(courses, options) ?? "A stage",
    terms: (options, change) => [
      trackTerm(courses, options, change),
      term(
        "Weather tokens",
        WEATHER,
        options.weather_tokens ?? offer.weather_tokens,
        change && ((weather_tokens) => change({ ...options, weather_tokens })),
      ),
      houseRulesTerm("road", options, change),
    ],
    pick: (seat, _, choose) => [
      html("span", { class: "portrait" }, sprite("cyclist")),
      html(
        "div",
        { class: "pick line-up" },
        term(QUALITIES, lineUps(offer), seat.pick ?? null, choose),
      ),
    ],
    newcomer: (seats) => ({ name: `Team ${seats.length + 1}`, pick: null }),
  };
}
