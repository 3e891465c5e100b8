/** Downhill's part of the builder: the same riders as on the front page. */

import { api } from "../../api/api.js";
import { useStyles } from "../../ui/dom.js";
import { keepChoices, recallChoices } from "./lobby-choices.js";
import { riderPicker } from "./lobby-riders.js";

/** @returns {Promise<import("../../builder/types.js").BuilderParts>} */
export async function createBuilderParts() {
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
  };
}
