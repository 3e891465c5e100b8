/** Toboggan's part of an online table's lobby: the course, the DC, the dice, the pursuer and each sled. */

import { houseRulesTerm, trackName, trackTerm } from "../../../lobby/options.js";
import { fill, html, sprite, useStyles } from "../../../ui/dom.js";
import { signed } from "../../../ui/numbers.js";
import { attempt, term } from "../../../ui/widgets.js";
import { tools } from "../tools.js";
import { houseSettings } from "./house.js";
import { asPlayed, cardOf, driverBoxes, showUsualStructure } from "./parts.js";
import { keepChanges } from "./party.js";
import { PursuerEditor, pursuerText } from "./pursuer.js";

/** @import {LobbyParts} from "../../../lobby/types.js" */
/** @import {CourseInfo, Driver, Pursuer} from "../messages.js" */
/** @import {Offer} from "../types.js" */
/** @typedef {{track?: string, track_file?: string, settings?: Record<string, number | undefined>, real_dice?: boolean, pursuer?: Pursuer | null, rules_file?: string, rules_name?: string}} Options */

/** @type {[boolean, string][]} */
const DICE = [
  [false, "Rolled in the app"],
  [true, "Real or in the app"],
];
/** @type {[number | undefined, string][]} */
const NATURALS = [
  [undefined, "As the course has them"],
  [0, "Not special"],
  [1, "Always fail and pass"],
];

/** @param {Offer} offer @returns {Promise<LobbyParts>} */
export async function createLobbyParts(offer) {
  await useStyles(new URL("../styles/lobby.css", import.meta.url));
  const offered = offer.courses.map(cardOf);
  const courses = { game: "toboggan", label: "Course", offered, usual: offer.default };
  const [least, most] = offer.limits.dc;
  /** @type {[number | undefined, string][]} */
  const dcs = [[undefined, "The course's own"]];
  for (let dc = least; dc <= most; dc++) dcs.push([dc, `DC ${dc}`]);
  const changes = new Changes();
  /** The structure of a sled that isn't given its own, once known. @type {number | undefined} */
  let usual;
  /** @type {Options} */
  let latest;
  /** The characters when last seen. @type {{name: string, pick: Offer["driver"]}[] | undefined} */
  let known;

  /** Show what depends on the course, once it is read. @param {Options} options @param {(course?: CourseInfo) => void} show */
  async function followCourse(options, show) {
    latest = options;
    const { track = offer.default, track_file, settings } = options;
    const course = track_file
      ? await tools.course(track_file, "The course")
      : offer.courses.find(({ id }) => id === track);
    const house = await houseSettings(options.rules_file);
    if (latest !== options) return;
    // A random course has the usual rules, as every ready-made one does.
    usual = { ...(course ?? offer.courses[0]).settings, ...house, ...settings }.structure;
    showUsualStructure(document.body, usual);
    for (const figure of document.querySelectorAll(".usual-structure")) fill(figure, usual);
    show(course);
  }

  /** @param {Options} options @param {((some: Options) => void) | null} change */
  function pursuerTerm(options, change) {
    const editor = change && new PursuerEditor(offer, (pursuer) => change({ pursuer }));
    const words = html("p", { class: "aside" });
    const show = (/** @type {CourseInfo | undefined} */ course) => {
      const own = course?.pursuer ?? null;
      const { pursuer = own } = options;
      editor?.show(pursuer, own);
      fill(words, pursuer && pursuerText(pursuer));
    };
    attempt(followCourse(options, show));
    if (!editor) return words;
    return html("div", { class: "chaser", "data-kept": changes.keyFor("Pursuer") }, editor.element);
  }

  return {
    name: (options) => trackName(courses, options) ?? "A chase",
    terms(/** @type {Options} */ options, send) {
      const { real_dice = false, settings = {}, pursuer } = options;
      const change = changes.follow(options, send);
      /** Another course has its own DC and pursuer. @param {Options} chosen */
      const setCourse = ({ track, track_file }) =>
        change({ track, track_file, settings: {}, pursuer: undefined });
      /** @param {string} key @returns {(value: number | undefined) => void} */
      const set = (key) => (value) =>
        change({ settings: { ...changes.wanted.settings, [key]: value } });
      const terms = [
        trackTerm(courses, options, send && setCourse, (facts) =>
          asPlayed(facts, { dc: settings.dc, pursuer }),
        ),
        term("Difficulty", underRules(dcs, options), settings.dc, send && set("dc")),
        term("Dice", DICE, real_dice, send && ((real_dice) => change({ real_dice }))),
        term(
          "1s and 20s",
          underRules(NATURALS, options),
          settings.naturals,
          send && set("naturals"),
        ),
      ];
      for (const menu of terms.flatMap((each) => [...each.querySelectorAll("select")])) {
        menu.dataset.kept = changes.keyFor(menu.dataset.key);
      }
      /** @param {Options} chosen */
      const setRules = ({ rules_file, rules_name }) => change({ rules_file, rules_name });
      const rules = houseRulesTerm("toboggan", options, send && setRules);
      return [...terms, rules, pursuerTerm(options, send && change)];
    },
    pick(seat, _, choose) {
      /** @type {Driver} */
      const driver = { ...offer.driver, ...seat.pick };
      const words = `Dexterity ${signed(driver.dexterity)}, skill ${signed(driver.skill)}, structure `;
      const structure = driver.structure ?? html("span", { class: "usual-structure" }, usual);
      const content = choose
        ? driverBoxes(driver, offer.limits, usual, inOrder(choose))
        : html("p", { class: "aside" }, words, structure, extrasText(driver));
      return [
        html("span", { class: "portrait" }, sprite("sled")),
        html("div", { class: "pick", "data-kept": choose && seat.name }, content),
      ];
    },
    newcomer: (seats) => ({ name: `Sled ${seats.length + 1}`, pick: offer.driver }),
    keepParty(seats) {
      const characters = seats.flatMap(({ prepared, name, pick }) =>
        prepared ? { name, pick } : [],
      );
      if (known) keepChanges(offer, characters, known);
      known = characters;
    },
  };
}

/** Returns the menu, whose first choice house rules may have a say in. @param {[number | undefined, string][]} menu @param {Options} options @returns {typeof menu} */
function underRules(menu, { rules_file }) {
  return rules_file ? menu.with(0, [undefined, "By the house rules"]) : menu;
}

/** Returns what a sled has that most haven't, to end a list. @param {Driver} driver */
function extrasText({ passengers, edge }) {
  const crew = passengers ? `, ${passengers} passenger${passengers === 1 ? "" : "s"}` : "";
  return edge === "straight" ? crew : `${crew}, with ${edge}`;
}

/** @type {Promise<unknown>} */
let sending = Promise.resolve();

/** Each call waits for the last, so that the last choice made is the last saved. @template T @param {(value: T) => unknown} send */
function inOrder(send) {
  return (/** @type {T} */ value) => {
    sending = sending.then(() => send(value));
  };
}

/** The host's changes to the options, which may run ahead of the server's news of them. */
class Changes {
  /** @type {Options} */
  wanted = {};
  /** Those not yet heard of, as JSON. @type {string[]} */
  #sent = [];
  /** How often the server has had other options than the host chose here. */
  #overruled = 0;

  /** Take the server's options. Returns the way to change some. @param {Options} options @param {((options: object) => void) | null} send */
  follow(options, send) {
    const place = this.#sent.indexOf(JSON.stringify(options));
    this.#sent = place < 0 ? [] : this.#sent.slice(place + 1);
    if (place < 0) this.#overruled++;
    if (!this.#sent.length) this.wanted = options;
    return (/** @type {Options} */ some) => {
      const wanted = { ...this.wanted, ...some };
      if (!send || JSON.stringify(wanted) === JSON.stringify(this.wanted)) return;
      this.wanted = wanted;
      this.#sent.push(JSON.stringify(wanted));
      inOrder(send)(wanted);
    };
  }

  /** A menu in use is kept through news of the host's own changes, and no other. @param {string} [label] */
  keyFor(label) {
    return `${label} ${this.#overruled}`;
  }
}
