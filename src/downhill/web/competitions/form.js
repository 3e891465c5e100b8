/** The organiser's form: for a new competition, or to change the terms of one. */

import { persist } from "../api/retries.js";
import { GAMES } from "../games.js";
import { clubPage, pageHeading } from "../player/club-page.js";
import { ensurePlayer } from "../player/player.js";
import { fill, header, html } from "../ui/dom.js";
import { confirmFirst } from "../ui/notices.js";
import { counted } from "../ui/numbers.js";
import { attempt, requestButton } from "../ui/widgets.js";
import { competitions } from "./api.js";
import { entrantsBox, field, Menu, requestForm } from "./fields.js";
import { readPoints } from "./lists.js";
import { LiveCompetition } from "./live.js";
import { gameParts, Programme } from "./programme.js";
import { PACES, timingFields } from "./timing.js";

/** @import {Heading, Terms} from "./messages.js" */
/** @import {Child} from "../ui/dom.js" */

const MOST_ROUNDS = 30;
const USUAL_ROUNDS = 3;
const FORMATS = {
  league: "League: points over several rounds",
  knockout: "Knockout: the best go through",
};

/** @param {HTMLElement} main @param {AbortSignal} signal */
export async function showNewForm(main, signal) {
  const { tracks, usual } = await persist(competitions.choices, signal);
  const games = Object.keys(tracks);
  const game = new Menu("Game", games, (id) => GAMES.get(id)?.name ?? id, games[0]);
  const formats = /** @type {Heading["format"][]} */ (Object.keys(FORMATS));
  const format = new Menu("Format", formats, (id) => FORMATS[id], formats[0]);
  const entrants = entrantsBox(() => game.value);
  /** @param {string} id */
  async function programmeOf(id) {
    const cycle = tracks[id].map((track) => ({ track }));
    return new Programme(await gameParts(id), cycle.length ? cycle : [{}], 0);
  }

  const { clock, ...pace } = PACES["A round a week"];
  const settings = { ...usual.settings, clock };
  const terms = {
    ...usual,
    ...pace,
    opens: /** @type {const} */ ("when-done"),
    settings,
    open_entry: true,
  };
  const first = await persist(() => programmeOf(game.value), signal);
  const editor = new TermsEditor("", terms, game.value, first, () => format.value);
  /** @type {Promise<unknown>} */
  let switching = Promise.resolve();
  game.select.addEventListener("change", () => {
    const id = game.value;
    entrants.offerBots();
    switching = attempt(programmeOf(id).then((it) => id === game.value && editor.useProgramme(it)));
  });

  async function send() {
    await switching;
    const body = {
      ...editor.read(),
      game: game.value,
      format: format.value,
      entrants: entrants.read(),
    };
    if (!body.terms.open_entry && body.entrants.length < 4)
      throw new Error("List at least 4 entrants, or let anyone with the link enter.");
    await ensurePlayer();
    location.hash = `#/competitions/${(await competitions.found(body)).id}`;
  }

  const content = editor.sections([game.element, format.element], entrants.element);
  const form = requestForm(send, content, cancel("#/competitions"), submit("Create"));
  form.addEventListener("change", () => editor.fit());
  const about = "Set it up, and share one link. Most of it can be changed later.";
  fill(
    main,
    await clubPage("competitions", "New competition", pageHeading("New competition", about), form),
  );
}

/** @param {string} id @param {HTMLElement} main @param {AbortSignal} signal */
export async function showTermsForm(id, main, signal) {
  const { overview, terms, parts } = await LiveCompetition.load(id, signal);
  const { name, game, format, round, organiser } = overview.heading;
  const home = `#/competitions/${id}`;
  if (!organiser) return location.replace(home);
  const programme = new Programme(parts, terms.programme, round);
  const editor = new TermsEditor(name, terms, game, programme, () => format);

  async function send() {
    await competitions.amend(id, editor.read());
    location.hash = home;
  }

  async function remove() {
    const loss = "Its standings and its unfinished tables go for good. Finished races stay.";
    if (!(await confirmFirst(`Delete ${name}?`, loss, "Delete"))) return;
    await competitions.remove(id);
    location.hash = "#/competitions";
  }

  const remover = requestButton({ class: "button quiet apart" }, remove, "Delete competition");
  const form = requestForm(send, editor.sections([]), remover, cancel(home), submit("Save"));
  form.addEventListener("change", () => editor.fit());
  const about = "Points count for every round. All else applies to rounds that are still to open.";
  fill(main, await clubPage("competitions", name, pageHeading(`Settings: ${name}`, about), form));
}

class TermsEditor {
  /**
   * @param {string} name
   * @param {Terms} terms
   * @param {string} game
   * @param {Programme} programme
   * @param {() => Heading["format"]} format
   */
  constructor(name, terms, game, programme, format) {
    this.terms = terms;
    this.format = format;
    this.programme = programme;
    this.tracks = html("div", null, programme.element);
    this.repeats = html("small", null, "If it takes more rounds than these, the list repeats.");
    this.name = html("input", {
      type: "text",
      value: name,
      required: true,
      maxlength: 60,
      pattern: ".*\\S.*",
      placeholder: "Winter League",
    });
    const counts = range(Math.max(programme.drawn, 1), MOST_ROUNDS);
    this.rounds = new Menu("Rounds", counts, String, terms.rounds ?? USUAL_ROUNDS);
    const halving = (/** @type {number | null} */ n) =>
      n ? String(n) : "Halve the field each time";
    this.stages = new Menu("Knockout rounds", [null, ...counts], halving, terms.rounds);
    const sizes = range(2, GAMES.get(game)?.most_seats ?? terms.table_size);
    this.size = new Menu("Tables", sizes, (n) => `Up to ${n} at each`, terms.table_size);
    const venue = (/** @type {boolean} */ it) =>
      it ? "On cardboard, with results typed in" : "Online";
    this.cardboard = new Menu("Raced", [false, true], venue, terms.cardboard);
    const entry = (/** @type {boolean} */ it) =>
      it ? "Anyone with the link" : "Only those I list";
    this.entry = new Menu("Who may enter", [true, false], entry, terms.open_entry);
    const hints = (/** @type {boolean} */ it) => (it ? "Anyone may ask the coach" : "No hints");
    this.hints = new Menu("Hints", [false, true], hints, terms.settings.hints);
    this.points = html("input", { type: "text", value: terms.points.join(", ") });
    const dropping = (/** @type {number} */ n) =>
      n ? `Drop the worst ${counted(n, "round")}` : "Every round";
    this.dropped = new Menu(
      "What counts",
      range(0, 5),
      dropping,
      terms.dropped,
      "Dropping one forgives a missed round or a late entry.",
    );
    const scale = field(
      "Points by place",
      this.points,
      "Those who tie share the points of their places.",
    );
    this.scoring = section("Points", null, grid(scale, this.dropped.element));
    this.timing = timingFields(terms, programme.drawn > 0);
    this.fit();
  }

  /** @param {HTMLElement[]} fixed What only a new competition chooses. @param {HTMLElement} [entrants] */
  sections(fixed, entrants) {
    const menus = [this.rounds, this.stages, this.size, this.cardboard, this.entry, this.hints];
    const basics = grid(field("Name", this.name), ...fixed, ...menus.map((it) => it.element));
    return [
      section("The competition", null, basics),
      entrants && section("Entrants", null, entrants),
      section("Tracks and rules", null, this.tracks, this.repeats),
      this.scoring,
      section("Deadlines", this.timing.presets, grid(...this.timing.fields)),
    ];
  }

  /** @param {Programme} programme */
  useProgramme(programme) {
    this.programme = programme;
    fill(this.tracks, programme.element);
    this.fit();
  }

  /** Shows only what applies to the choices so far. */
  fit() {
    const isLeague = this.format() === "league";
    this.rounds.element.hidden = !isLeague;
    this.scoring.hidden = !isLeague;
    this.stages.element.hidden = isLeague;
    this.hints.element.hidden = this.cardboard.value;
    this.repeats.hidden = isLeague || this.stages.value !== null;
    const open = Math.max(USUAL_ROUNDS, this.terms.programme.length, this.programme.drawn + 1);
    this.programme.show(
      isLeague ? this.rounds.value : (this.stages.value ?? Math.min(open, MOST_ROUNDS)),
    );
    this.timing.fit(this.cardboard.value);
  }

  read() {
    const { clock, ...timing } = this.timing.read();
    const scoring =
      this.format() === "league"
        ? {
            rounds: this.rounds.value,
            points: readPoints(this.points.value),
            dropped: this.dropped.value,
          }
        : { rounds: this.stages.value };
    const terms = {
      ...this.terms,
      ...timing,
      ...scoring,
      table_size: this.size.value,
      programme: this.programme.value,
      settings: { ...this.terms.settings, clock, hints: this.hints.value },
      open_entry: this.entry.value,
      cardboard: this.cardboard.value,
    };
    return { name: this.name.value, terms };
  }
}

/** @param {string} title @param {Child} beside @param {Child[]} content */
function section(title, beside, ...content) {
  return html("section", { "aria-label": title }, header(title, beside), ...content);
}

/** @param {Child[]} fields */
function grid(...fields) {
  return html("div", { class: "entry-fields" }, ...fields);
}

/** @param {string} href */
function cancel(href) {
  return html("a", { class: "button", href }, "Cancel");
}

/** @param {string} label */
function submit(label) {
  return html("button", { class: "button primary" }, label);
}

/** @param {number} first @param {number} last */
function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}
