/** Downhill's part of the builder: the same riders as on the front page. */

import { api } from "../../api/api.js";
import { keptRules } from "../../home/rules-picker.js";
import { html, useStyles } from "../../ui/dom.js";
import { keepChoices, recallChoices } from "./front-page-choices.js";
import { riderPicker } from "./front-page-riders.js";

/** @import {Lobby} from "./types.js" */

const STANDARD = "The athletes' figures are those of the standard rules.";

/** @returns {Promise<import("../../builder/types.js").BuilderParts>} */
export async function createBuilderParts() {
  /** @type {[Lobby, unknown]} */
  const [lobby] = await Promise.all([
    api.lobby("downhill"),
    useStyles(new URL("lobby-modes.css", import.meta.url)),
  ]);
  const choices = await recallChoices(lobby);
  return {
    get seats() {
      return choices.seats.map(({ name, bot, athlete }) => ({ name, bot, pick: athlete }));
    },
    seatEditor: () =>
      html(
        "div",
        null,
        riderPicker(lobby, choices.seats, lobby.most_seats, () => keepChoices(choices)),
        keptRules("downhill").length > 0 && html("p", { class: "aside" }, STANDARD),
      ),
  };
}
