/** The end of a race: the game's own results, and what to do next. */

import { api } from "../api/api.js";
import { resultLine } from "../competitions/result-line.js";
import { frontPageOf } from "../games.js";
import { outcomeLine } from "../record/outcome.js";
import { inheritRace } from "../storage/storage.js";
import { actions, openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { requestButton } from "../ui/widgets.js";
import { practiceLabel } from "./layout.js";
import { plainResults } from "./results.js";

/** @import {TableInfo} from "../api/messages.js" */

/**
 * @param {string} id
 * @param {string} rematch
 */
export function goToRematch(id, rematch) {
  inheritRace(id, rematch);
  location.hash = `#/table/${rematch}`;
}

/** @param {TableInfo} seating */
function rematchButton({ id, local, practice, rematch, competition, you }) {
  if (competition)
    return html(
      "a",
      { class: "button primary", href: `#/competitions/${competition}` },
      "Standings",
    );
  const member = you.host || you.seats.length > 0;
  if (!member && (!rematch || local)) return null;
  // Those who may call it always ask, since the one that was called may have been deleted.
  const go = async () => goToRematch(id, member || !rematch ? (await api.rematch(id)).id : rematch);
  const again = practice ? "Try it again" : local ? "Race again" : "Rematch";
  const label = rematch ? "Go to the rematch" : again;
  return requestButton({ class: "button primary" }, go, label);
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./types.js").Standing[]} standings
 * @param {TableInfo} seating
 */
export function showEnding({ id, game, gameId, table, hasReview }, standings, seating) {
  const again = rematchButton(seating);
  // A no-show's name mustn't be crowned for what a bot did.
  const players = table.players.map((player, seat) =>
    seating.competition && seating.seats[seat]?.away
      ? { ...player, name: `${player.name}'s bot` }
      : player,
  );
  const review = html(
    "a",
    { class: "button", href: `#/replay/${id}?review=${table.mine[0] ?? 0}` },
    icon("hint"),
    table.mine.length ? "Review my race" : "Review the race",
  );
  const record = { class: "button", href: api.recordUrl(id), download: true };
  const newRace = { class: again ? "button" : "button primary", href: frontPageOf(gameId) };
  const dialog = openDialog(
    { class: "ending", "aria-label": "Results" },
    iconButton("close", "Back to the board", () => dialog.close()),
    table.isPractice && practiceLabel(),
    seating.competition && resultLine(seating.competition, id),
    (game.createResults ?? plainResults)({ ...table, players }, standings),
    outcomeLine(seating),
    actions(
      again,
      html("a", newRace, "New race"),
      hasReview && review,
      html("a", { class: "button", href: `#/replay/${id}` }, icon("play"), "Watch replay"),
      html("a", record, icon("download"), "Download record"),
    ),
  );
}
