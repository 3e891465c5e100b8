/** The end of a race: the game's own results, and what to do next. */

import { api } from "./api.js";
import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { startRace } from "./races.js";
import { ownSeat } from "./review.js";
import { myRaces } from "./storage.js";

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./types.js").Standing[]} standings
 */
export function showEnding({ id, game, table }, standings) {
  const setup = myRaces().find((race) => race.id === id)?.setup;
  const again =
    setup &&
    html(
      "button",
      { type: "button", class: "button primary", onclick: () => startRace(setup) },
      "Race again",
    );
  const seat = ownSeat(table.players);
  const review = html(
    "a",
    { class: "button", href: `#/replay/${id}?review=${seat}` },
    icon("hint"),
    table.players[seat].bot ? "Review the race" : "Review my race",
  );
  const dialog = openDialog(
    { class: "ending", "aria-label": "Results" },
    iconButton("close", "Back to the board", () => dialog.close()),
    game.createResults(table, standings),
    html(
      "div",
      { class: "actions" },
      again,
      html("a", { class: again ? "button" : "button primary", href: "#/" }, "New race"),
      review,
      html("a", { class: "button", href: `#/replay/${id}` }, icon("play"), "Watch replay"),
      html(
        "a",
        { class: "button", href: api.recordUrl(id), download: true },
        icon("download"),
        "Download record",
      ),
    ),
  );
}
