/** The acting person's cards. */

import { fill, html, sprite } from "../../../ui/dom.js";

/** @import {Board, Prompt} from "../messages.js" */

export class Hand {
  element = html("div", { class: "hand", role: "group", "aria-label": "Your cards" });

  /** @param {Pick<Board, "cards">} board @param {(name: string, text: string) => void} explain */
  constructor(board, explain) {
    this.cards = board.cards;
    this.explain = explain;
  }

  /** Shows the cards while they can't be played. @param {Prompt["hand"]} cards */
  show(cards) {
    const faces = cards.map((card) => {
      const { name, text } = this.cards[card];
      return this.face(card, () => this.explain(name, text));
    });
    fill(this.element, faces);
  }

  /** @param {keyof Board["cards"]} card @param {() => void} onclick */
  face(card, onclick) {
    const { name, text, when } = this.cards[card];
    const suit = when === "before-move" ? "before" : "reserve";
    return html(
      "button",
      { class: `card ${suit}`, "data-card": card, onclick },
      html("b", { class: "display" }, name),
      sprite(`card-${card}`),
      html("span", { class: "text" }, text),
    );
  }
}
