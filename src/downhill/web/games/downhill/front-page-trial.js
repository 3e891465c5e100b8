/** Before a Time Attack: the times to beat, and which ghost to chase. */

import { api } from "../../api/api.js";
import { editionName } from "../../home/editions.js";
import { fileButton } from "../../home/races.js";
import { turnPoller } from "../../online/turn-poller.js";
import { myRaces } from "../../storage/storage.js";
import { arrange } from "../../ui/arrange.js";
import { fill, html } from "../../ui/dom.js";
import { messageOf, showError, toast } from "../../ui/notices.js";
import { clock } from "../../ui/times.js";
import { redraw } from "../../ui/widgets.js";
import { optionsOf, setupOf } from "./front-page-choices.js";
import { bestOn } from "./modes/bests.js";
import { leaderTable, medalList } from "./modes/trials.js";

/** @import {Contest} from "./messages.js" */
/** @import {Lobby} from "./types.js" */
/** @import {Leaderboard} from "../../api/messages.js" */
/** @import {Choices, Ghost} from "./front-page-choices.js" */
/** @import {Run} from "./modes/bests.js" */

export class TrialPanel {
  element = html("div", { class: "panels trial-panel" });
  #about = html("div", { class: "conditions" });
  #ghosts = html("div", { class: "ghosts", role: "group", "aria-label": "Ghost" });
  #leaders = html("div");
  #editions = html("p", { class: "aside" }, "Each edition has its own leaderboard and bests.");
  #options = {
    par: ghostOption(() => this.#choose({ kind: "par" })),
    best: ghostOption(() => this.#choose({ kind: "best" })),
    run: ghostOption(() => this.#rival && this.#choose(this.#rival)),
  };
  #opener = fileButton("A friend's record", ".json", (file) => this.#open(file));
  #panels = [
    html("div", null, this.#about, this.#ghosts, this.#opener),
    html("div", null, html("h3", null, "Leaderboard"), this.#leaders, this.#editions),
  ];
  /** The track and rules that it shows, or is fetching. */
  #course = "";
  /** This device's races at that time. Removing one can change the best and the leaders. */
  #races = "";
  /** @type {Run | undefined} */
  #best;
  /** Somebody's run, which stays on offer while another ghost is chosen. @type {Ghost & {kind: "run"} | null} */
  #rival;

  /** @param {Lobby} lobby @param {Choices} choices @param {() => void} changed */
  constructor(lobby, choices, changed) {
    this.lobby = lobby;
    this.choices = choices;
    this.changed = changed;
    this.#rival = choices.ghost.kind === "run" ? choices.ghost : null;
    const look = () => choices.mode === "time-attack" && this.refresh();
    turnPoller.addEventListener("change", look);
    const stop = () => turnPoller.removeEventListener("change", look);
    window.addEventListener("hashchange", stop, { once: true });
  }

  async refresh() {
    const { runs, ride_out, ...options } = optionsOf(this.choices, this.lobby);
    const [course, races] = [JSON.stringify(options), String(myRaces().map(({ id }) => id))];
    if (course === this.#course && races === this.#races) return;
    if (this.#course && course !== this.#course) this.#leaveCourse();
    this.#course = course;
    this.#races = races;
    const stillWanted = () => course === this.#course && races === this.#races;
    if (!this.element.firstChild) fill(this.element, html("p", null, "Working out the par…"));
    try {
      /** @type {Leaderboard & Contest} */
      const board = await api.leaderboardFor("downhill", options);
      const best = await bestOn(board.id);
      if (stillWanted()) this.#show(board, best);
    } catch (error) {
      if (stillWanted()) fill(this.element, html("p", { role: "alert" }, messageOf(error)));
    }
  }

  /** Drops the rival's run and the leaders, which belong to the last track. */
  #leaveCourse() {
    if (this.choices.ghost.kind === "run") {
      toast(`${this.choices.ghost.name} is for other conditions, so you are chasing the par run.`);
      this.choices.ghost = { kind: "par" };
    }
    this.#rival = null;
    this.#leaders.inert = true;
    this.#showGhosts();
  }

  /** @param {Leaderboard & Contest} board @param {Run | undefined} best */
  #show({ name, weather, medals, leaders }, best) {
    this.#best = best;
    fill(
      this.#about,
      html("h3", null, name),
      html("p", { class: "aside" }, `${weather}, and the same tokens on every run.`),
      medalList(medals),
    );
    redraw(this.#leaders, leaders, () =>
      leaderTable(leaders, ({ name, table }) => this.#choose({ kind: "run", name, table })),
    );
    this.#leaders.inert = false;
    this.#showGhosts();
    arrange(this.element, this.#panels);
  }

  #showGhosts() {
    const { par, best, run } = this.#options;
    const offered = [par.labelled("Chase the par run")];
    if (this.#best) offered.push(best.labelled(`Chase your best, ${clock(this.#best.time)}`));
    if (this.#rival) offered.push(run.labelled(`Chase ${this.#rival.name}`));
    arrange(this.#ghosts, offered);
    const { kind } = this.choices.ghost;
    this.#options[kind === "best" && !this.#best ? "par" : kind].radio.checked = true;
  }

  /** @param {Ghost} ghost */
  #choose(ghost) {
    this.choices.ghost = ghost;
    if (ghost.kind === "run") this.#rival = ghost;
    this.changed();
    this.#showGhosts();
    this.#options[ghost.kind].radio.focus();
  }

  /**
   * Chase a record, under its own edition, once the server has found that it is a run on this course.
   * @param {File} file
   */
  async #open(file) {
    const [course, { edition, ...options }] = [this.#course, optionsOf(this.choices, this.lobby)];
    try {
      const text = await file.text();
      /** @type {Contest} */
      const theirs = await api.leaderboardFor("downhill", { ...options, ghost: text });
      if (course !== this.#course) return;
      if (theirs.edition !== edition) this.#changeEdition(theirs.edition);
      this.#choose({ kind: "run", name: file.name, text });
    } catch (error) {
      showError(`${file.name} can't be chased`, error);
    }
  }

  /** @param {number} edition A ghost's. */
  #changeEdition(edition) {
    Object.assign(this.choices, { edition, ghost: { kind: "par" } });
    this.changed();
    const name = editionName("downhill", edition).toLowerCase();
    toast(`That ghost rode the ${name}, so you will too.`);
  }
}

/** @param {() => unknown} onchange */
function ghostOption(onchange) {
  const [radio, words] = [html("input", { type: "radio", name: "ghost", onchange }), html("span")];
  const label = html("label", null, radio, words);
  /** @param {string} text */
  function labelled(text) {
    words.textContent = text;
    return label;
  }
  return { radio, labelled };
}

/** The set-up, with the record of a Time Attack's ghost in it. @param {Choices} choices @param {Lobby} lobby */
export async function withGhost(choices, lobby) {
  const [setup, { mode, ghost }] = [setupOf(choices, lobby), choices];
  if (mode !== "time-attack" || ghost.kind === "par") return setup;
  const run =
    ghost.kind === "run"
      ? ghost
      : await bestOn((await api.leaderboardFor("downhill", setup.options ?? {})).id);
  const gone = () => toast("That run has been deleted, so you are chasing the par run.");
  const text = run?.table
    ? await api.record(run.table).catch(gone)
    : ghost.kind === "run" && ghost.text;
  return text ? { ...setup, options: { ...setup.options, ghost: text } } : setup;
}
