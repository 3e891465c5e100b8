/** Toboggan's front page: a course, a party, and how fair that is. */

import { api } from "../../../api/api.js";
import { useSprites } from "../../../games.js";
import { hero } from "../../../home/hero.js";
import { numberBox, section, tickBox } from "../../../home/parts.js";
import { raceList } from "../../../home/race-list.js";
import { hostParty, startRace } from "../../../home/races.js";
import { rulesOptions, rulesPicker } from "../../../home/rules-picker.js";
import { nameOf } from "../../../home/seats.js";
import { trackCards } from "../../../home/track-cards.js";
import { currentDesign } from "../../../storage/designs.js";
import { button, fill, html, useStyles } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { attempt, redraw } from "../../../ui/widgets.js";
import { exportButtons } from "../exports.js";
import { dcFinder } from "../fairness.js";
import { tools } from "../tools.js";
import { ownCourse } from "./courses.js";
import { houseSettings } from "./house.js";
import {
  areValid,
  asPlayed,
  cardOf,
  factsOf,
  poster,
  showNumber,
  showUsualStructure,
} from "./parts.js";
import { Chances, isPrepared, keepChoices, partyEditor, recallChoices } from "./party.js";
import { PursuerEditor } from "./pursuer.js";

/** @import {Design} from "../../../storage/designs.js" */
/** @import {CourseInfo} from "../messages.js" */
/** @import {Offer} from "../types.js" */
/** @import {Choices} from "./party.js" */

const PITCH =
  "Pick a route and roll once. The table does the sums, and tells the game master how deadly the hill is.";
const PARTY_KEPT = "This browser keeps the party for your next chase, at this table or online.";
const NATURALS = ["Natural 1s and 20s", "A 20 always passes, and a 1 always fails."];
const TICK_BOXES = {
  realDice: ["Real dice", "Players may type the roll of their own d20."],
  hints: ["Allow hints", "Anyone may ask for the best route."],
};
const COURSES_OWN = { dc: null, naturals: undefined, pursuer: undefined };

export async function createFrontPage() {
  /** @type {Offer} */
  const offer = await api.lobby("toboggan");
  await Promise.all(
    ["lobby", "master"].map((name) => useStyles(new URL(`../styles/${name}.css`, import.meta.url))),
  );
  useSprites(offer.sprites);
  const choices = recallChoices(offer);
  const before = choices.own?.text;
  choices.own = await currentDesign("toboggan", choices.own);
  // A course that has since been edited or removed has its own terms again.
  if (!choices.track && choices.own?.text !== before) Object.assign(choices, COURSES_OWN);
  const [course, house] = await Promise.all([
    courseOf(offer, choices),
    houseSettings(choices.rules?.text),
  ]);
  return new FrontPage(offer, choices, course, house).element;
}

/** @param {Offer} offer @param {{track: string, own: Design | null}} choices @returns {Promise<CourseInfo>} */
async function courseOf({ courses }, { track, own }) {
  const readyMade = courses.find(({ id }) => id === track);
  if (readyMade || !own) return readyMade ?? courses[0];
  return tools.course(own.text, own.name);
}

class FrontPage {
  #dc;
  #naturals = tickBox(NATURALS, false, (checked) => this.#change({ naturals: Number(checked) }));
  #pursuer;
  #chances = new Chances();
  #summary = html("p", { class: "next-race" });
  #poster = html("div", { class: "board-poster", "aria-hidden": true });

  /** @param {Offer} offer @param {Choices} choices @param {CourseInfo} course @param {Partial<CourseInfo["settings"]>} house What house rules set. */
  constructor(offer, choices, course, house) {
    this.house = house;
    this.offer = offer;
    this.choices = choices;
    this.course = course;
    this.#dc = numberBox("DC", 0, offer.limits.dc, (dc) => this.#setDc(dc));
    this.#pursuer = new PursuerEditor(offer, (pursuer) => this.#change({ pursuer }));
    const party = () => choices.seats.map(({ pick }) => pick);
    this.finder = dcFinder(
      () => ({ options: this.#options, party: party() }),
      (dc) => this.#setDc(dc),
    );
    this.cards = trackCards({
      ...{ game: "toboggan", word: "course", offered: offer.courses.map(cardOf) },
      chosen: () => this.course.id || choices.own?.id,
      choose: (id, design) => attempt(this.#choose(id, design)),
      options: () => this.#options,
      asPlayed: (facts, isChosen) => asPlayed(facts, isChosen ? this.#terms : this.house),
    });
    const structure = () => this.#settings.structure;
    const ticks = /** @type {const} */ (["realDice", "hints"]).map((key) =>
      tickBox(TICK_BOXES[key], choices[key], (checked) =>
        keepChoices(Object.assign(choices, { [key]: checked })),
      ),
    );
    this.party = partyEditor(offer, choices.seats, structure, () => this.#change());
    const isValid = () => areValid(this.party, this.#pursuer.element, this.#dc);
    const start = () => isValid() && startRace(this.#setup);
    const host = () => {
      const players = isPrepared(offer, choices.seats) ? this.#setup.players : [];
      return isValid() && hostParty({ ...this.#setup, players });
    };
    const formats = exportButtons(
      () => ({ ...this.course, settings: this.#settings, pursuer: choices.pursuer }),
      () => choices.seats.map(nameOf),
    );
    const exports = html("div", { class: "buttons" }, formats);
    const go = button("Start the chase", start, "button primary big");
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
      raceList(),
      section("Pick a course", this.cards.element, ownCourse(party, this.cards.open)),
      section("The party", this.party, html("p", { class: "aside" }, PARTY_KEPT)),
      section("What chases them", this.#pursuer.element),
      section(
        "House rules",
        rulesPicker("toboggan", choices, () => attempt(this.#followRules())),
      ),
      section(
        "Is it fair?",
        html(
          "div",
          { class: "panels" },
          html("div", null, html("h3", null, "With best play"), this.#chances.element),
          html("div", null, html("h3", null, "Difficulty"), this.#dc, this.finder.element),
          html("div", null, html("h3", null, "For a virtual tabletop"), exports),
        ),
        html("div", { class: "start-gate" }, ticks, this.#naturals, go),
      ),
    );
    this.#showCourse();
  }

  get #settings() {
    return { ...this.course.settings, ...this.house, ...this.#chosenSettings };
  }

  get #terms() {
    return { dc: this.choices.dc ?? this.house.dc, pursuer: this.choices.pursuer };
  }

  get #chosenSettings() {
    const { dc, naturals } = this.choices;
    return { ...(dc !== null && { dc }), ...(naturals !== undefined && { naturals }) };
  }

  get #chaser() {
    const { pursuer = this.course.pursuer } = this.choices;
    return pursuer;
  }

  get #options() {
    const { pursuer, realDice, rules } = this.choices;
    const { id, text } = this.course;
    const course = id ? { track: id } : { track_file: text };
    const settings = this.#chosenSettings;
    return { ...course, settings, pursuer, real_dice: realDice, ...rulesOptions(rules) };
  }

  get #setup() {
    const { seats, hints } = this.choices;
    const players = seats.map((seat, place) => ({ ...seat, name: nameOf(seat, place) }));
    return { game: "toboggan", players, options: this.#options, settings: { hints } };
  }

  /** @param {string} id @param {Design} [design] */
  async #choose(id, design) {
    const { choices } = this;
    Object.assign(choices, design ? { track: "", own: design } : { track: id });
    const { track, own } = choices;
    Object.assign(choices, COURSES_OWN);
    showNumber(this.#dc, this.#settings.dc);
    const course = await courseOf(this.offer, choices);
    if (track !== choices.track || own !== choices.own) return;
    this.course = course;
    this.#showCourse();
  }

  async #followRules() {
    const { choices } = this;
    const { rules } = choices;
    keepChoices(choices);
    const house = await houseSettings(rules?.text);
    if (rules !== choices.rules) return;
    this.house = house;
    // Otherwise an earlier choice would hide what the new rules say.
    if ("dc" in house) choices.dc = null;
    if ("naturals" in house) choices.naturals = undefined;
    this.#showCourse();
  }

  #showCourse() {
    const { choices, course } = this;
    showUsualStructure(this.party, this.#settings.structure);
    /** @type {HTMLInputElement} */ (this.#naturals.control).checked = this.#settings.naturals > 0;
    this.#pursuer.show(this.#chaser, course.pursuer);
    this.#setDc(choices.dc);
  }

  /** @param {number | null} dc Null for the course's own. */
  #setDc(dc) {
    this.#change({ dc });
    showNumber(this.#dc, this.#settings.dc);
  }

  /** @param {Partial<Choices>} [some] */
  #change(some) {
    const { choices, course } = this;
    keepChoices(Object.assign(choices, some));
    redraw(this.#poster, [course.text, this.#chaser?.picture], () => poster(course));
    this.finder.forget();
    this.cards.refresh();
    const rules = choices.rules && ` · house rules: ${choices.rules.name}`;
    fill(this.#summary, `${course.name} · ${asPlayed(factsOf(course), this.#terms)}`, rules);
    this.#chances.show(this.#options, choices.seats);
  }
}
