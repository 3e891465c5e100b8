/** Each round's track and rules, chosen with the game's own controls for a lobby. */

import { api } from "../api/api.js";
import { loadGame, useSprites } from "../games.js";
import { arrange } from "../ui/arrange.js";
import { button, fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { redraw } from "../ui/widgets.js";
import { formDialog } from "./fields.js";

/** @import {LobbyParts} from "../lobby/types.js" */
/** @typedef {Record<string, any>} Options */

/** @param {string} id A game's. @returns {Promise<LobbyParts>} */
export async function gameParts(id) {
  const [game, offer] = await Promise.all([loadGame(id), api.lobby(id)]);
  if (!game.createLobbyParts) throw new Error(`${offer.name} has no competitions.`);
  useSprites(offer.sprites);
  return game.createLobbyParts(offer);
}

export class Programme {
  /**
   * @param {LobbyParts} parts
   * @param {Options[]} cycle What the rounds get, in turn, until they are changed.
   * @param {number} drawn How many rounds can no longer be changed.
   */
  constructor(parts, cycle, drawn) {
    this.parts = parts;
    this.cycle = cycle;
    this.drawn = drawn;
    /** @type {Map<number, Options>} */
    this.chosen = new Map();
    /** @type {HTMLElement[]} */
    this.rows = [];
    this.length = 0;
    this.element = html("ol", { class: "programme" });
  }

  /** Each round's options. */
  get value() {
    const { chosen, cycle, length } = this;
    return Array.from({ length }, (_, at) => chosen.get(at) ?? cycle[at % cycle.length]);
  }

  /** @param {number} length */
  show(length = this.length) {
    this.length = length;
    this.value.forEach((options, at) => {
      this.rows[at] ??= this.row(at);
      const name = this.rows[at].children[1];
      fill(
        name,
        this.parts.name(options),
        options.rules_file && html("small", null, "House rules"),
      );
    });
    arrange(this.element, this.rows.slice(0, length));
  }

  /** @param {number} at */
  row(at) {
    const label = { "aria-label": `Change round ${at + 1}`, disabled: at < this.drawn };
    const change = button([icon("edit"), "Change"], () => this.edit(at), "button small", label);
    return html("li", null, html("span", null, `Round ${at + 1}`), html("b"), change);
  }

  /** @param {number} at */
  edit(at) {
    let options = this.value[at];
    const terms = html("div");
    const draw = (/** @type {Options} */ next) => {
      options = next;
      redraw(terms, options, () => this.parts.terms(options, draw));
    };
    const onwards = html("input", { type: "checkbox" });
    const keep = async () => {
      if (onwards.checked) {
        this.chosen = new Map(this.value.slice(0, at).entries());
        this.cycle = [options];
      } else this.chosen.set(at, options);
      this.show();
    };
    draw(options);
    formDialog(`Round ${at + 1}`, "Done", keep, [
      terms,
      html("label", null, onwards, "Use this for every later round too"),
    ]);
  }
}
