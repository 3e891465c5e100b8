/** The notice at a race that waits because every person is away. */

import { api } from "../api.js";
import { html } from "../dom.js";
import { icon } from "../icons.js";
import { redraw, requestButton } from "./widgets.js";

/** @import {Seating} from "./types.js" */

/**
 * @param {import("../stage.js").Stage} stage
 * @param {import("./wire.js").Wire} wire
 */
export function announcePauses({ main, signal }, wire) {
  const notice = html("section", { class: "paused", "aria-label": "Paused", role: "status" });
  function show() {
    const { paused, you } = wire.table;
    notice.hidden = !paused;
    redraw(notice, [paused, you], () => paused && choices(wire.table));
  }
  main.append(notice);
  wire.on(["table"], show, signal);
  show();
}

/** @param {Seating} table */
function choices(table) {
  const { id, you } = table;
  return [
    html("h2", null, "Paused"),
    html("p", null, "Everyone is away, so the race waits for someone to come back."),
    (you.host || you.seats.length > 0) &&
      html(
        "div",
        null,
        you.seats.length > 0 && returnButton(table),
        requestButton(
          { class: "button small" },
          () => api.finish(id),
          icon("bot"),
          "Let bots finish",
        ),
      ),
  ];
}

/** @param {Seating} table */
export function returnButton({ id, you }) {
  const back = () =>
    Promise.all(you.seats.map((seat) => api.changeSeat(id, seat, { away: false })));
  return requestButton({ class: "button primary small" }, back, "Take my seat back");
}
