/** What stands in for the controls between decisions. */

import { fill, html } from "./dom.js";

/** @import {Note, Player} from "./types.js" */

const NOTES_KEPT = 6;

export class Interlude {
  #heading = html("p", { class: "display" });
  /** The tail of the feed, which a phone keeps folded away. A screen reader has heard it. */
  #notes = html("div", { class: "ticker", "aria-hidden": true });
  element = html("div", { class: "interlude" }, this.#heading, this.#notes);

  /** @param {Player[]} players */
  constructor(players) {
    this.players = players;
  }

  /** @param {string} heading */
  show(heading) {
    fill(this.#heading, heading);
  }

  /** @param {Note} note */
  tell({ seat, text, tone }) {
    const name = html("b", null, this.players[seat ?? -1]?.name);
    this.#notes.append(html("p", { "data-tone": tone }, name, " ", text));
    if (this.#notes.children.length > NOTES_KEPT) this.#notes.firstChild?.remove();
  }
}
