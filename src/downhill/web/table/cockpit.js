/** The place of a game's controls, and what stands in for them between decisions. */

import { fill, html } from "../ui/dom.js";

/** @import {Note, Player} from "../api/messages.js" */

const NOTES_KEPT = 6;

export class Cockpit {
  element = html("div", { class: "controls", tabindex: -1 });
  #heading = html("p", { class: "display" });
  /** The tail of the feed, which a phone keeps folded away. A screen reader has heard it. */
  #notes = html("div", { class: "ticker", "aria-hidden": true });
  #interlude = html("div", { class: "interlude" }, this.#heading, this.#notes);

  /** @param {Player[]} players */
  constructor(players) {
    this.players = players;
  }

  get asking() {
    return this.element.querySelector("[data-prompt]") !== null;
  }

  /**
   * @param {HTMLElement} controls
   * @param {string[]} starts Selectors of where the focus goes, the best first.
   * @returns What took the focus, if anything.
   */
  offer(controls, starts = ["[aria-checked=true]"]) {
    fill(this.element, controls);
    // The Enter that ends a line of chat mustn't play a turn.
    if (document.activeElement?.closest("dialog[open], [type=text]")) return null;
    const first = starts.map((start) => controls.querySelector(start)).find(Boolean);
    /** @type {HTMLOrSVGElement | undefined} */ (first)?.focus({ preventScroll: true });
    return first;
  }

  /** Put the controls away. @param {string} goingOn */
  wait(goingOn) {
    fill(this.#heading, goingOn);
    if (this.#interlude.isConnected) return;
    // Park the focus, or it would fall back to the top of the page.
    if (this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    fill(this.element, this.#interlude);
  }

  /** @param {Note} note */
  tell({ seat, text, tone }) {
    const name = html("b", null, this.players[seat ?? -1]?.name);
    this.#notes.append(html("p", { "data-tone": tone }, name, " ", text));
    if (this.#notes.children.length > NOTES_KEPT) this.#notes.firstChild?.remove();
  }
}
