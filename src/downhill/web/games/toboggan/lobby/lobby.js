/** Toboggan's front page: a course, a party, and how fair that is. */

import { api } from "../../../shell/api.js";
import { fill, html, sprite, useStyles } from "../../../shell/dom.js";
import { useSprites } from "../../../shell/games.js";
import { icon } from "../../../shell/icons.js";
import { button, gameLinks, numberBox, section, tickBox } from "../../../shell/lobby-parts.js";
import { messageOf } from "../../../shell/notices.js";
import { percent } from "../../../shell/numbers.js";
import { raceList, resumeLink } from "../../../shell/race-list.js";
import { hostRace, startRace } from "../../../shell/races.js";
import { nameOf, seatEditor } from "../../../shell/seats.js";
import { keep, recall } from "../../../shell/storage.js";
import { exportButtons } from "../exports.js";
import { dcFinder } from "../fairness.js";
import { courseCards, ownCourse } from "./courses.js";
import { driverBoxes, factsOf, thumbnail } from "./parts.js";

/** @import {Course, Driver, Offer} from "../types.js" */
/** @typedef {import("../../../shell/types.js").Player & {pick: Driver}} Seat */
/** @typedef {{track: string, own: Course | null, dc: number | null, seats: Seat[], realDice: boolean, hints: boolean}} Choices */

const TICK_BOXES = {
  realDice: ["Real dice", "Players may type the roll of their own d20."],
  hints: ["Allow hints", "Anyone may ask for the best route."],
};

export async function createLobby() {
  /** @type {Offer} */
  const offer = await api.lobby("toboggan");
  await Promise.all(
    ["lobby", "master"].map((name) => useStyles(new URL(`../styles/${name}.css`, import.meta.url))),
  );
  useSprites(offer.sprites);
  return new Lobby(offer).element;
}

class Lobby {
  #cards = html("div", { class: "tracks", role: "group", "aria-label": "Course" });
  #dc = html("div");
  #chances = html("ul", { class: "chances", "aria-label": "Chances of making it" });
  #summary = html("p", { class: "next-race" });
  #poster = html("div", { class: "slope-poster", "aria-hidden": true });
  #asked = 0;

  /** @param {Offer} offer */
  constructor(offer) {
    this.offer = offer;
    /** @param {number} count @returns {Seat} */
    const newSeat = (count) => ({ name: `Sled ${count + 1}`, bot: null, pick: offer.driver });
    /** @type {Choices} */
    const choices = {
      ...{
        track: offer.default,
        own: null,
        dc: null,
        seats: [newSeat(0)],
        realDice: true,
        hints: false,
      },
      ...recall("toboggan", {}),
    };
    this.choices = choices;
    const seats = seatEditor({
      seats: choices.seats,
      most: offer.most_seats,
      bots: offer.bots,
      newSeat: () => newSeat(choices.seats.length),
      extras: (seat) =>
        driverBoxes(seat.pick, this.#course.settings.structure, (pick) => {
          seat.pick = pick;
          this.#changed();
        }),
      onChange: () => this.#changed(),
    });
    const ticks = /** @type {const} */ (["realDice", "hints"]).map((key) =>
      tickBox(TICK_BOXES[key], choices[key], (checked) =>
        keep("toboggan", Object.assign(choices, { [key]: checked })),
      ),
    );
    const start = () => startRace(this.#setup);
    this.element = html(
      "div",
      { class: "lobby sledding" },
      this.#hero(start),
      section(
        "Pick a course",
        this.#cards,
        ownCourse(
          choices.own?.text ?? "",
          () => this.#party,
          (course) => this.#adopt(course),
        ),
      ),
      section("The party", seats),
      section(
        "Is it fair?",
        html(
          "div",
          { class: "panels" },
          html(
            "div",
            null,
            html("h3", null, "With best play"),
            this.#chances,
            html(
              "div",
              { class: "buttons" },
              exportButtons(() => this.#course),
            ),
          ),
          html(
            "div",
            null,
            html("h3", null, "Difficulty"),
            this.#dc,
            dcFinder(
              () => this.#question,
              (dc) => this.#setDc(dc),
            ),
          ),
        ),
        html(
          "div",
          { class: "start-gate" },
          ticks,
          button("Start the chase", start, "button primary big"),
        ),
      ),
      raceList(),
    );
    this.#showCourses();
    this.#setDc(choices.dc);
  }

  /** @returns {Course} */
  get #course() {
    const { track, own } = this.choices;
    return this.offer.courses.find(({ id }) => id === track) ?? own ?? this.offer.courses[0];
  }

  get #party() {
    return this.choices.seats.map(({ pick }) => pick);
  }

  get #options() {
    const { track, dc, realDice } = this.choices;
    const isReadyMade = this.offer.courses.some(({ id }) => id === track);
    const course = isReadyMade ? { track } : { track_file: this.#course.text };
    return { ...course, settings: dc === null ? {} : { dc }, real_dice: realDice };
  }

  get #question() {
    return { options: this.#options, party: this.#party };
  }

  get #setup() {
    const { seats, hints } = this.choices;
    const players = seats.map((seat, place) => ({ ...seat, name: nameOf(seat, place) }));
    return { game: "toboggan", players, options: this.#options, settings: { hints } };
  }

  /** @param {() => void} start */
  #hero(start) {
    const host = () => hostRace("toboggan", this.#options, null);
    return html(
      "div",
      { class: "hero" },
      this.#poster,
      html(
        "div",
        { class: "hero-words" },
        html("p", { class: "kicker display" }, sprite("sled"), "A sled chase for d20 tables"),
        html("h1", null, "Tobog", html("span", null, "gan")),
        html(
          "p",
          { class: "pitch" },
          "Pick a route and roll once. The table does the sums, and tells the game master how deadly the hill is.",
        ),
        html(
          "div",
          { class: "calls" },
          button("Sled now", start, "button primary big"),
          button([icon("people"), "Run it online"], host, "button big"),
        ),
        this.#summary,
        resumeLink(),
      ),
      gameLinks("toboggan"),
    );
  }

  /** @param {Course} course */
  #adopt(course) {
    Object.assign(this.choices, { own: course, track: "" });
    this.#showCourses();
    this.#setDc(null);
  }

  #showCourses() {
    const { offer, choices } = this;
    /** @param {Course} course */
    const choose = (course) => {
      choices.track = offer.courses.find((each) => each === course)?.id ?? "";
      this.#setDc(null);
    };
    fill(
      this.#cards,
      courseCards([...offer.courses, ...(choices.own ? [choices.own] : [])], this.#course, choose),
    );
  }

  /** @param {number | null} dc Null for the course's own. */
  #setDc(dc) {
    this.choices.dc = dc;
    const change = (/** @type {number} */ dc) => {
      this.choices.dc = dc;
      this.#changed();
    };
    fill(this.#dc, numberBox("DC", dc ?? this.#course.settings.dc, [-20, 60], change));
    fill(this.#poster, thumbnail(this.#course));
    this.#changed();
  }

  async #changed() {
    const { choices } = this;
    const course = this.#course;
    const asked = ++this.#asked;
    keep("toboggan", choices);
    const settings = { ...course.settings, dc: choices.dc ?? course.settings.dc };
    fill(this.#summary, `${course.name} · ${factsOf({ ...course, settings })}`);
    this.#chances.ariaBusy = "true";
    const rows = await api.tool("toboggan", "assess", this.#question).then(
      (/** @type {{chances: number[]}} */ { chances }) =>
        chances.map((chance, place) =>
          html(
            "li",
            null,
            html("span", null, nameOf(choices.seats[place] ?? { name: "" }, place)),
            html("meter", { value: chance, "aria-hidden": true }),
            html("b", { class: "display" }, percent(chance)),
          ),
        ),
      (error) => html("li", null, messageOf(error)),
    );
    if (asked !== this.#asked) return;
    fill(this.#chances, rows);
    this.#chances.ariaBusy = "false";
  }
}
