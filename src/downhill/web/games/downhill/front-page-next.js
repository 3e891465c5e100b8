/** What to ride next: the rival to beat, and today's mountain. */

import { startRace } from "../../home/races.js";
import { button, html, parseSvg } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { followsLadder, ladderSeats, personOf, setupOf } from "./front-page-choices.js";
import { cardOf } from "./front-page-tracks.js";
import { askForRival, faceOf } from "./levels/faces.js";
import { myRung } from "./levels/form.js";
import { fieldUnder, reasonFor } from "./levels/ladder.js";
import { reseat, rivalSeats } from "./levels/seating.js";

/** @import {LevelCard} from "./messages.js" */
/** @import {Lobby} from "./types.js" */
/** @import {Choices} from "./front-page-choices.js" */

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

/** Returns the card of the strongest rival in the player's field. @param {Lobby} lobby @param {Choices} choices @param {() => void} follow Hands the field back to the ladder. */
export function nextOpponent(lobby, choices, follow) {
  const rung = myRung();
  const [rival, field] = [lobby.levels[rung.top - 1], fieldUnder(rung.top)];
  const reason = reasonFor(rung, (level) => `${lobby.levels[level - 1].name}, level ${level},`);
  /** @param {LevelCard} opponent */
  function duel({ level }) {
    const person = personOf(choices, lobby);
    const seats = [person, ...rivalSeats(lobby, [level], person)];
    return startRace(setupOf({ ...choices, mode: "race", seats }, lobby));
  }
  const faces = lobby.levels.map(({ bot, level }) =>
    html("span", { class: field.includes(level) && "fielded" }, faceOf(bot), level),
  );
  const pick = () => askForRival("Pick a rival to duel", lobby.levels, duel);
  const isFollowed = followsLadder(choices) && choices.mode !== "time-attack";
  return [
    faceOf(rival.bot),
    html(
      "div",
      { class: "words" },
      html("h2", null, "Your next opponent"),
      html("h3", null, rival.name, " ", html("span", null, `Level ${rival.level}`)),
      html("p", { class: "about" }, rival.style),
    ),
    html(
      "p",
      { class: "reason" },
      isFollowed
        ? reason
        : [
            "Race now uses your own set-up. ",
            button("Match rivals to my results", follow, "link", { "data-key": "rivals" }),
          ],
    ),
    html(
      "div",
      { class: "buttons" },
      button(`Duel ${rival.name}`, () => duel(rival), "button", { "data-key": "rivals" }),
      html("a", { class: "button", href: "#/career" }, "Career"),
      button(faces, pick, "ladder", { "aria-label": "All the rivals", title: "All the rivals" }),
    ),
  ];
}

/** Returns the card of the mountain that everyone has today. @param {Lobby} lobby @param {Choices} choices */
export function todaysMountain(lobby, choices) {
  const { id, thumbnail } = lobby.trials[1];
  // Under the standard rules and with no take-backs, so that it is the same ride for everyone.
  const standard = () => ({ ...choices, rules: null, rideOut: false, takeBacks: false });
  const { athletes } = lobby;
  /** @param {Choices["seats"]} seats */
  function withStandardAthletes(seats) {
    const copies = structuredClone(seats);
    reseat({ athletes }, copies);
    return copies;
  }
  const race = () => {
    const field = followsLadder(choices) ? choices.seats : ladderSeats(choices, lobby);
    const seats = withStandardAthletes(field);
    return startRace(setupOf({ ...standard(), mode: "race", track: id, seats }, lobby));
  };
  const attack = () => {
    const solo = withStandardAthletes([personOf(choices, lobby)]);
    return startRace(setupOf({ ...standard(), mode: "time-attack", trial: id, solo }, lobby));
  };
  const day = new Date(id.slice("daily-".length));
  return html(
    "section",
    { class: "today", "aria-label": "Today's ride" },
    html("div", { class: "picture", "aria-hidden": true }, parseSvg(thumbnail)),
    html(
      "div",
      { class: "words" },
      html("h2", null, "Today's mountain"),
      html("h3", null, DAY.format(day)),
      html("p", { class: "about" }, cardOf(lobby.trials[1]).facts),
    ),
    html("p", { class: "reason" }, "The same for everyone today, with a leaderboard of its own."),
    html(
      "div",
      { class: "buttons" },
      button([icon("clock"), "Set a time"], attack),
      button([icon("flag"), "Race it"], race),
    ),
  );
}
