/** Road Race's front page: a course, the teams and the weather. */

import { api } from "../../shell/api.js";
import { fill, html, sprite, useStyles } from "../../shell/dom.js";
import { useSprites } from "../../shell/games.js";
import { icon } from "../../shell/icons.js";
import { button, gameLinks, section, tickBox } from "../../shell/lobby-parts.js";
import { term } from "../../shell/online/widgets.js";
import { raceList, resumeLink } from "../../shell/race-list.js";
import { hostRace, startRace } from "../../shell/races.js";
import { nameOf, seatEditor } from "../../shell/seats.js";
import { keep, recall } from "../../shell/storage.js";
import { courseOpener, factsOf, lineUps, thumbnail, WEATHER } from "./setup.js";

/** @import {Course, Offer} from "./types.js" */
/** @typedef {import("../../shell/types.js").Player & {pick: string | null}} Seat */

const TEAMS = ["My team", "Kestrel", "Bramble", "Lantern", "Tidewater"];

export async function createLobby() {
  /** @type {Offer} */
  const offer = await api.lobby("road");
  await useStyles(new URL("styles/lobby.css", import.meta.url));
  useSprites(offer.sprites);
  /** @param {number} place @returns {Seat} */
  const newSeat = (place) => ({ name: TEAMS[place], bot: place ? "pro" : null, pick: null });
  const choices = {
    track: offer.courses[0].id ?? "",
    own: /** @type {Course | null} */ (null),
    seats: [0, 1, 2].map(newSeat),
    weather: offer.weather_tokens,
    hints: true,
    ...recall("road", {}),
  };
  /** @param {Partial<typeof choices>} [changes] */
  const change = (changes) => keep("road", Object.assign(choices, changes));
  const options = () => ({
    ...(choices.track ? { track: choices.track } : { track_file: choices.own?.text }),
    weather_tokens: choices.weather,
  });
  const start = () =>
    startRace({
      game: "road",
      players: choices.seats.map((seat, place) => ({ ...seat, name: nameOf(seat, place) })),
      options: options(),
      settings: { hints: choices.hints },
    });

  const cards = html("div", { class: "tracks", role: "group", "aria-label": "Course" });
  const summary = html("p", { class: "next-race" });
  /** @param {string} track Empty for one's own. @param {string} name @param {string} about @param {Course} [course] */
  function card(track, name, about, course) {
    const onclick = () => {
      change({ track });
      showCourses();
      /** @type {HTMLElement | null} */ (cards.querySelector("[aria-pressed=true]"))?.focus();
    };
    if (track === choices.track) fill(summary, course ? `${name} · ${factsOf(course)}` : name);
    return html(
      "button",
      {
        type: "button",
        class: "stage-card",
        "aria-pressed": String(track === choices.track),
        onclick,
      },
      course ? thumbnail(course) : html("span", { class: "thumbnail display" }, "?"),
      [html("b", { class: "display" }, name), html("span", null, about)],
      course && html("small", null, factsOf(course)),
    );
  }
  function showCourses() {
    const courses = [...offer.courses, ...(choices.own ? [choices.own] : [])];
    fill(
      cards,
      courses.map((course) => card(course.id ?? "", course.name, course.about, course)),
      card("random", "Random Stage", "Twelve tiles that nobody has ridden."),
    );
  }
  showCourses();

  const seats = seatEditor({
    seats: choices.seats,
    most: offer.most_seats,
    bots: offer.bots,
    newSeat: () => newSeat(choices.seats.length),
    extras: (seat) =>
      term("Qualities", lineUps(offer), seat.pick, (pick) => {
        seat.pick = pick;
        change();
      }),
    onChange: change,
  });
  const adopt = (/** @type {Course} */ own) => {
    change({ own, track: "" });
    showCourses();
  };
  return html(
    "div",
    { class: "lobby cycling" },
    hero(offer, summary, start, () => hostRace("road", options(), null)),
    section("Pick a course", cards, courseOpener(adopt)),
    section(
      "The teams",
      seats,
      html(
        "div",
        { class: "start-gate" },
        term("Weather tokens", WEATHER, choices.weather, (weather) => change({ weather })),
        tickBox(["Allow hints", "Anyone may ask the ace."], choices.hints, (hints) =>
          change({ hints }),
        ),
        button("Start the race", start, "button primary big"),
      ),
    ),
    raceList(),
  );
}

/** @param {Offer} offer @param {HTMLElement} summary @param {() => void} start @param {() => void} host */
function hero({ courses }, summary, start, host) {
  const pitch =
    "Sit in the peloton, save your legs, and pick the moment to go. The table does the sums.";
  return html(
    "div",
    { class: "hero" },
    html("div", { class: "stage-poster" }, thumbnail(courses[0])),
    html(
      "div",
      { class: "hero-words" },
      html("p", { class: "kicker display" }, sprite("cyclist"), "Team cycling for 2 to 5"),
      html("h1", null, "Road ", html("span", null, "Race")),
      html("p", { class: "pitch" }, pitch),
      html(
        "div",
        { class: "calls" },
        button("Race now", start, "button primary big"),
        button([icon("people"), "Race friends online"], host, "button big"),
      ),
      [summary, resumeLink()],
    ),
    gameLinks("road"),
  );
}
