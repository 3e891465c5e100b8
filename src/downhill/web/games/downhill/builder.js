/** Downhill's part of the builder: the same riders as on the front page. */

import { api } from "../../api/api.js";
import { fill, html, useStyles } from "../../ui/dom.js";
import { rulesFollower } from "./builds/picks.js";
import { keepChoices, recallChoices } from "./front-page-choices.js";
import { riderPicker } from "./front-page-riders.js";
import { reseat } from "./levels/seating.js";

/** @import {Lobby} from "./types.js" */

/** @returns {Promise<import("../../builder/types.js").BuilderParts>} */
export async function createBuilderParts() {
  /** @type {[Lobby, unknown]} */
  const [lobby] = await Promise.all([
    api.lobby("downhill"),
    useStyles(new URL("lobby-modes.css", import.meta.url)),
  ]);
  const choices = await recallChoices(lobby);
  const riders = html("div", { style: { display: "contents" } });
  function showRiders() {
    reseat(lobby, choices.seats);
    fill(
      riders,
      riderPicker(lobby, choices.seats, lobby.most_seats, () => keepChoices(choices)),
    );
    return riders;
  }
  return {
    get seats() {
      reseat(lobby, choices.seats);
      return choices.seats.map(({ name, bot, athlete }) => ({ name, bot, pick: athlete }));
    },
    seatEditor: showRiders,
    followRules: rulesFollower(lobby, () => riders.isConnected && showRiders()),
  };
}
