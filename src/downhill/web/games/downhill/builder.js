/** Downhill's part of the builder: the same riders as on the front page. */

import { api } from "../../api/api.js";
import { useStyles } from "../../ui/dom.js";
import { rulesFollower } from "./builds/picks.js";
import { keepChoices, recallChoices } from "./front-page-choices.js";
import { riderPicker } from "./front-page-riders.js";

/** @import {Lobby} from "./types.js" */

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
      riderPicker(lobby, choices.seats, lobby.most_seats, () => keepChoices(choices)),
    followRules: rulesFollower(lobby),
  };
}
