/** The coach's review of one seat's race, beside its replay. */

import { say } from "./announcer.js";
import { api } from "./api.js";
import { fill, html } from "./dom.js";
import { iconButton } from "./icons.js";
import { messageOf } from "./notices.js";
import { roundChart, summary } from "./review-figures.js";
import { gap } from "./times.js";

/** @import {Replay} from "./replay.js" */
/** @import {Stage} from "./stage.js" */
/** @import {Moment, Review} from "./types.js" */

const SYMBOLS = { blunder: "??", mistake: "?", inaccuracy: "?!", unlucky: "▼", lucky: "▲" };

export class ReviewPanel {
  /** Whose race is under review. @type {number | null} */
  seat = null;
  button = html(
    "button",
    { type: "button", class: "button", "aria-expanded": false, onclick: () => this.#toggle() },
    html("span", null, "Review", html("span", { class: "roomy" }, " my race")),
  );
  #stage;
  #replay;
  #body = html("div");
  #leg = 0;

  /** @param {Stage} stage @param {Replay} replay */
  constructor(stage, replay) {
    this.#stage = stage;
    this.#replay = replay;
    this.button.hidden = !stage.game.hasReview;
  }

  /** @param {number} seat */
  open(seat) {
    const { advice, table } = this.#stage;
    const picker = html(
      "select",
      { "aria-label": "Whose race", onchange: () => this.#load(picker.selectedIndex) },
      table.players.map(({ name }, own) => html("option", { selected: own === seat }, name)),
    );
    const close = iconButton("close", "Close the review", () => this.#close());
    const header = html("header", null, html("h2", null, "Review"), picker, close);
    const panel = [header, this.#legPicker(), this.#body];
    fill(advice, html("section", { class: "review", "aria-label": "Review" }, panel));
    this.button.ariaExpanded = "true";
    advice.focus();
    this.#load(seat);
  }

  /** The replay has moved on from the chosen moment. */
  leaveMoment() {
    const chosen = this.#body.querySelector("[aria-current=true]");
    chosen?.removeAttribute("aria-current");
    this.#stage.view.sketch(null);
  }

  #legPicker() {
    /** @type {string[]} */
    const legs = this.#stage.table.board.legs;
    const onchange = () => {
      this.#leg = picker.selectedIndex;
      this.#load(this.seat ?? 0);
    };
    const picker = html(
      "select",
      { "aria-label": "Which race", onchange },
      legs.map((name, leg) =>
        html("option", { selected: leg === this.#leg }, `${leg + 1}. ${name}`),
      ),
    );
    return legs.length > 1 && picker;
  }

  #toggle() {
    if (this.seat === null) this.open(this.#stage.table.mine[0] ?? 0);
    else this.#close();
  }

  #close() {
    this.leaveMoment();
    this.seat = null;
    fill(this.#stage.advice);
    this.button.ariaExpanded = "false";
    this.button.focus();
    this.#replay.keepAddress();
  }

  /** @param {number} seat */
  async #load(seat) {
    this.leaveMoment();
    this.seat = seat;
    this.#replay.keepAddress();
    const waiting = html("p", { class: "thinking" }, "The coach is going over every decision…");
    fill(this.#body, waiting);
    // If the notice has gone, another seat has been picked meanwhile.
    try {
      const review = await api.review(this.#stage.id, seat, this.#leg);
      if (waiting.isConnected) this.#show(review, seat);
    } catch (error) {
      if (!waiting.isConnected) return;
      const again = { type: "button", class: "button", onclick: () => this.#load(seat) };
      fill(
        this.#body,
        html("p", { role: "alert" }, messageOf(error)),
        html("button", again, "Try again"),
      );
    }
  }

  /** @param {Review} review @param {number} seat */
  #show(review, seat) {
    const rows = review.moments.map((moment) => this.#row(moment, seat));
    fill(
      this.#body,
      summary(review),
      roundChart(review.rounds, (frame) => this.#replay.seek(frame)),
      html("h3", null, "Key moments"),
      rows.length
        ? html("ol", { class: "moments", "aria-label": "Key moments" }, rows)
        : html("p", { class: "aside" }, "None: no real mistakes, and no great swings of luck."),
    );
    say(`The review is ready. Key moments: ${rows.length}.`);
  }

  /** @param {Moment} moment @param {number} seat */
  #row({ round, frame, verdict, seconds, what, why, better, path, better_path }, seat) {
    const onclick = async () => {
      await this.#replay.seek(frame);
      button.ariaCurrent = "true";
      this.#stage.view.sketch({ seat, advised: better_path, taken: path });
      row.scrollIntoView({ block: "nearest" });
    };
    const button = html(
      "button",
      { type: "button", onclick },
      html("i", { "aria-hidden": true }, SYMBOLS[verdict]),
      html(
        "span",
        null,
        html("b", null, verdict),
        ` in round ${round} `,
        html("small", null, what),
      ),
      html("span", { class: "cost" }, gap(seconds)),
    );
    const detail = html(
      "div",
      { class: "detail" },
      html("p", null, why),
      better && html("p", null, html("b", null, "Better: "), better),
      path.length > 1 &&
        html(
          "p",
          { class: "legend" },
          html("span", { class: "taken" }, "Line ridden"),
          html("span", { class: "advised" }, "Better line"),
        ),
    );
    const row = html("li", { "data-verdict": verdict }, button, detail);
    return row;
  }
}
