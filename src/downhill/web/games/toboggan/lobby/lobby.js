/** Toboggan's front page: a course, a party, and how fair that is. */

import { api } from "../../../shell/api.js";
import { currentDesign } from "../../../shell/designs.js";
import { fill, html, useStyles } from "../../../shell/dom.js";
import { useSprites } from "../../../shell/games.js";
import { hero } from "../../../shell/hero.js";
import { icon } from "../../../shell/icons.js";
import { button, numberBox, section, tickBox } from "../../../shell/lobby-parts.js";
import { attempt } from "../../../shell/online/widgets.js";
import { raceList } from "../../../shell/race-list.js";
import { hostRace, startRace } from "../../../shell/races.js";
import { nameOf } from "../../../shell/seats.js";
import { trackCards } from "../../../shell/track-cards.js";
import { exportButtons } from "../exports.js";
import { dcFinder } from "../fairness.js";
import { ownCourse } from "./courses.js";
import { cardOf, factsOf, poster } from "./parts.js";
import { Chances, keepChoices, partyEditor, recallChoices } from "./party.js";

/** @import {Design} from "../../../shell/designs.js" */
/** @import {Course, Offer} from "../types.js" */
/** @import {Choices} from "./party.js" */

const PITCH =
  "Pick a route and roll once. The table does the sums, and tells the game master how deadly the hill is.";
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
  const choices = recallChoices(offer);
  choices.own = await currentDesign("toboggan", choices.own);
  return new Lobby(offer, choices, await courseOf(offer, choices)).element;
}

/** @param {Offer} offer @param {{track: string, own: Design | null}} choices @returns {Promise<Course>} */
async function courseOf({ courses }, { track, own }) {
  const readyMade = courses.find(({ id }) => id === track);
  if (readyMade || !own) return readyMade ?? courses[0];
  return api.tool("toboggan", "course", new File([own.text], own.name));
}

class Lobby {
  #dc = html("div");
  #chances = new Chances();
  #summary = html("p", { class: "next-race" });
  #poster = html("div", { class: "slope-poster", "aria-hidden": true });

  /** @param {Offer} offer @param {Choices} choices @param {Course} course */
  constructor(offer, choices, course) {
    this.offer = offer;
    this.choices = choices;
    this.course = course;
    const party = () => choices.seats.map(({ pick }) => pick);
    const cards = trackCards({
      ...{ game: "toboggan", word: "course", offered: offer.courses.map(cardOf) },
      chosen: () => this.course.id ?? choices.own?.id,
      choose: (id, design) => attempt(this.#choose(id, design)),
      options: () => this.#options,
    });
    const structure = () => this.course.settings.structure;
    const ticks = /** @type {const} */ (["realDice", "hints"]).map((key) =>
      tickBox(TICK_BOXES[key], choices[key], (checked) =>
        keepChoices(Object.assign(choices, { [key]: checked })),
      ),
    );
    const start = () => startRace(this.#setup);
    const host = () => hostRace("toboggan", this.#options, null);
    const exports = html(
      "div",
      { class: "buttons" },
      exportButtons(() => this.course),
    );
    this.finder = dcFinder(
      () => ({ options: this.#options, party: party() }),
      (dc) => this.#setDc(dc),
    );
    this.element = html(
      "div",
      { class: "lobby sledding" },
      hero({
        game: "toboggan",
        art: this.#poster,
        kicker: ["sled", "A sled chase for d20 tables"],
        title: ["Tobog", "gan"],
        pitch: PITCH,
        calls: [
          button("Sled now", start, "button primary big"),
          button([icon("people"), "Run it online"], host, "button big"),
        ],
        summary: this.#summary,
      }),
      section("Pick a course", cards.element, ownCourse(party, cards.open)),
      section(
        "The party",
        partyEditor(offer, choices.seats, structure, () => this.#changed()),
      ),
      section(
        "Is it fair?",
        html(
          "div",
          { class: "panels" },
          html("div", null, html("h3", null, "With best play"), this.#chances.element, exports),
          html("div", null, html("h3", null, "Difficulty"), this.#dc, this.finder.element),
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
    this.#setDc(choices.dc);
  }

  get #options() {
    const { dc, realDice } = this.choices;
    const { id, text } = this.course;
    const course = id ? { track: id } : { track_file: text };
    return { ...course, settings: dc === null ? {} : { dc }, real_dice: realDice };
  }

  get #setup() {
    const { seats, hints } = this.choices;
    const players = seats.map((seat, place) => ({ ...seat, name: nameOf(seat, place) }));
    return { game: "toboggan", players, options: this.#options, settings: { hints } };
  }

  /** @param {string} id @param {Design} [design] */
  async #choose(id, design) {
    const { choices } = this;
    const { track, own } = Object.assign(
      choices,
      design ? { track: "", own: design } : { track: id },
    );
    const course = await courseOf(this.offer, choices);
    if (track !== choices.track || own !== choices.own) return;
    this.course = course;
    this.#setDc(null);
  }

  /** @param {number | null} dc Null for the course's own. */
  #setDc(dc) {
    this.choices.dc = dc;
    const change = (/** @type {number} */ dc) => {
      this.choices.dc = dc;
      this.#changed();
    };
    fill(this.#dc, numberBox("DC", dc ?? this.course.settings.dc, [-20, 60], change));
    fill(this.#poster, poster(this.course));
    this.#changed();
  }

  #changed() {
    const { choices, course } = this;
    keepChoices(choices);
    this.finder.forget();
    const settings = { ...course.settings, dc: choices.dc ?? course.settings.dc };
    fill(this.#summary, `${course.name} · ${factsOf({ ...course, settings })}`);
    this.#chances.show(this.#options, choices.seats);
  }
}
