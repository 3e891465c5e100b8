/** The coach's hint for the decision on screen. Nothing is fetched until somebody asks. */

import { api } from "../api/api.js";
import { say } from "../ui/announcer.js";
import { button, fill, header, html } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { messageOf, toast } from "../ui/notices.js";
import { clock, gap } from "../ui/times.js";
import { naming } from "./names.js";
import { mayUnrank } from "./ranking.js";

/** @import {Stage} from "../table/stage.js" */
/** @import {Choice, Hint} from "../api/messages.js" */

export class Hints {
  #stage;
  #button = button([icon("hint"), "Hint"], () => this.#toggle(), "tool hint-button", {
    title: "Hint (H)",
  });
  /** Who is deciding. @type {number | null} */
  #seat = null;
  /** What the open panel shows. An answer for any other body has come too late. @type {HTMLElement | null} */
  #body = null;
  /** @type {Element | null} */
  #cameFrom = null;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.toolbar.append(this.#button);
    stage.onKey((event) => {
      if (event.ctrlKey || event.metaKey || event.repeat) return;
      if (event.key.toLowerCase() === "h") this.#toggle();
      else if (event.key === "Escape") this.#close();
    });
    this.offer(null);
  }

  /** Drop the last decision's hint. @param {number | null} seat Who decides now, if anyone. */
  offer(seat) {
    this.#close();
    this.#seat = seat;
    this.#button.ariaDisabled = String(seat === null);
    this.#button.ariaExpanded = "false";
  }

  /** The race is over. */
  retire() {
    this.#button.remove();
  }

  #toggle() {
    if (this.#body) this.#close();
    else if (this.#seat === null) toast("A hint is for when you have something to decide.");
    else this.#open(this.#seat);
  }

  /** @param {number} seat */
  async #open(seat) {
    const { id, advice } = this.#stage;
    const body = html("div");
    const close = iconButton("close", "Close the hint", () => this.#close());
    this.#body = body;
    this.#cameFrom = document.activeElement;
    this.#button.ariaExpanded = "true";
    const panel = [header("Hint", close), body];
    fill(advice, html("section", { class: "hint", "aria-label": "Hint" }, panel));
    // An early Enter must not reach the controls behind, or close the panel.
    advice.focus();
    try {
      const agreed = await mayUnrank(id, "A hint", "Take the hint");
      if (this.#body !== body) return;
      if (!agreed) return this.#close();
      fill(body, html("p", { class: "thinking" }, "The coach is thinking…"));
      const hint = await api.hint(id, seat);
      if (this.#body === body) this.#show(body, hint, seat);
    } catch (error) {
      fill(body, html("p", { role: "alert" }, messageOf(error)));
    }
  }

  /** @param {HTMLElement} body @param {Hint} hint @param {number} seat */
  #show(body, { time, riders, choices: unnamed }, seat) {
    const named = naming(riders, this.#stage.table.players);
    const choices = unnamed.map((choice) => ({ ...choice, reason: named(choice.reason) }));
    const rows = choices.map((choice, place) => {
      const draw = () => {
        for (const row of rows) row.classList.toggle("drawn", row === rows[place]);
        this.#stage.view.sketch({ seat, advised: choice.path });
      };
      return this.#row(choice, place === 0, draw);
    });
    const buttons = rows.flatMap((row) => row.querySelector("button") ?? []);
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (event.key === "Enter" && event.repeat) event.preventDefault();
      const stride = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!stride) return;
      event.preventDefault();
      buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + stride]?.focus();
    };
    fill(
      body,
      html("ol", { onkeydown }, rows),
      time !== null &&
        html("p", { class: "aside" }, `With best play from here, expect about ${clock(time)}.`),
    );
    say(`Hint: ${choices[0].name}. ${choices[0].reason}`);
    buttons[0].focus();
  }

  /** @param {Choice} choice @param {boolean} best @param {() => void} draw */
  #row({ name, reason, seconds, cost: own, actions }, best, draw) {
    const cost = best ? "★ Best" : (own ?? gap(seconds ?? 0));
    const look = best ? "button primary" : "button";
    const spoken = { "aria-label": `Play: ${name}`, "aria-description": `${cost}. ${reason}` };
    const play = button("Play", () => this.#stage.onPlay(actions), look, {
      ...spoken,
      onfocus: draw,
    });
    return html(
      "li",
      { class: best && "best", onpointerenter: draw },
      html("p", null, html("span", { class: "cost" }, cost), " ", html("b", null, name)),
      html("p", { class: "aside" }, reason),
      play,
    );
  }

  #close() {
    if (!this.#body) return;
    const { advice, view } = this.#stage;
    const hadFocus = advice.contains(document.activeElement);
    this.#body = null;
    this.#button.ariaExpanded = "false";
    fill(advice);
    view.sketch(null);
    if (hadFocus) /** @type {HTMLElement | null} */ (this.#cameFrom)?.focus();
  }
}
