/** Before a Time Attack: the times to beat, and which ghost to chase. */

import { api } from "../../shell/api.js";
import { fill, html } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { messageOf, toast } from "../../shell/notices.js";
import { filePicker } from "../../shell/races.js";
import { clock } from "../../shell/times.js";
import { optionsOf, setupOf } from "./lobby-choices.js";
import { bestOn, leaderTable, medalList } from "./modes/trials.js";

/** @import {Leaderboard} from "../../shell/types.js" */
/** @import {Choices, Ghost, Lobby} from "./lobby-choices.js" */

export class TrialPanel {
  element = html("div", { class: "panels trial-panel" });
  /** The options that it shows, or is fetching. */
  #asked = "";

  /** @param {Lobby} lobby @param {Choices} choices @param {() => void} changed */
  constructor(lobby, choices, changed) {
    this.lobby = lobby;
    this.choices = choices;
    this.changed = changed;
  }

  async refresh() {
    const options = optionsOf(this.choices, this.lobby);
    const asked = JSON.stringify(options);
    if (asked === this.#asked) return;
    // Somebody's run is on one track only.
    if (this.#asked && this.choices.ghost.kind === "run") this.choices.ghost = { kind: "par" };
    this.#asked = asked;
    if (!this.element.firstChild) fill(this.element, html("p", null, "Working out the par…"));
    try {
      const board = await api.leaderboardFor("downhill", options);
      if (asked === this.#asked) this.#show(board);
    } catch (error) {
      if (asked === this.#asked) fill(this.element, html("p", { role: "alert" }, messageOf(error)));
    }
  }

  /** @param {Leaderboard} board */
  #show(board) {
    const { ghost } = this.choices;
    const best = bestOn(board.id);
    /** @param {Ghost} ghost */
    const choose = (ghost) => {
      this.choices.ghost = ghost;
      this.changed();
      this.#show(board);
      /** @type {HTMLElement | null} */ (this.element.querySelector(":checked"))?.focus();
    };
    /** @param {Ghost} own @param {string} words */
    const option = (own, words) => {
      const checked = own.kind === (ghost.kind === "best" && !best ? "par" : ghost.kind);
      const radio = { type: "radio", name: "ghost", checked, onchange: () => choose(own) };
      return html("label", null, html("input", radio), words);
    };
    /** @param {File} file */
    const open = async (file) => choose({ kind: "run", name: file.name, text: await file.text() });
    fill(
      this.element,
      html(
        "div",
        null,
        html("h3", null, board.name),
        html("p", { class: "aside" }, `${board.weather}, and the same tokens on every run.`),
        medalList(board.medals),
        html(
          "div",
          { class: "ghosts", role: "group", "aria-label": "Ghost" },
          option({ kind: "par" }, "Chase the par run"),
          best && option({ kind: "best" }, `Chase your best, ${clock(best.time)}`),
          ghost.kind === "run" && option(ghost, `Chase ${ghost.name}`),
        ),
        html(
          "label",
          { class: "button" },
          icon("upload"),
          "A friend's record",
          filePicker(".json", open),
        ),
      ),
      html(
        "div",
        null,
        html("h3", null, "Leaderboard"),
        leaderTable(board.leaders, ({ name, table }) => choose({ kind: "run", name, table })),
      ),
    );
  }
}

/** The set-up, with the record of a Time Attack's ghost in it. @param {Choices} choices @param {Lobby} lobby */
export async function withGhost(choices, lobby) {
  const [setup, { mode, ghost }] = [setupOf(choices, lobby), choices];
  if (mode !== "time-attack" || ghost.kind === "par") return setup;
  const run =
    ghost.kind === "run" ? ghost : bestOn((await api.leaderboardFor("downhill", setup.options)).id);
  const gone = () => toast("That run has been deleted, so you are chasing the par run.");
  const text = run?.table
    ? await api.record(run.table).catch(gone)
    : ghost.kind === "run" && ghost.text;
  return text ? { ...setup, options: { ...setup.options, ghost: text } } : setup;
}
