/** The notice at a race that waits because every person is away. */

import { api } from "../api/api.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { redraw, requestButton } from "../ui/widgets.js";

/** @import {TableInfo} from "../api/messages.js" */

/**
 * @param {import("../table/stage.js").Stage} stage
 * @param {import("../api/socket.js").TableSocket} socket
 */
export function announcePauses({ main, signal }, socket) {
  const notice = html("section", { class: "paused", "aria-label": "Paused", role: "status" });
  function show() {
    const { paused, you } = socket.table;
    notice.hidden = !paused;
    redraw(notice, [paused, you], () => paused && choices(socket.table));
  }
  main.append(notice);
  socket.on(["table"], show, signal);
  show();
}

/** @param {TableInfo} table */
function choices(table) {
  const { id, you } = table;
  const label = [icon("bot"), "Let bots finish"];
  const finish = requestButton({ class: "button small" }, () => api.finish(id), label);
  return [
    html("h2", null, "Paused"),
    html("p", null, "Everyone is away, so the race waits for someone to come back."),
    (you.host || you.seats.length > 0) &&
      html("div", null, you.seats.length > 0 && returnButton(table), finish),
  ];
}

/** @param {TableInfo} table */
export function returnButton({ id, you }) {
  const back = () =>
    Promise.all(you.seats.map((seat) => api.changeSeat(id, seat, { away: false })));
  return requestButton({ class: "button primary small" }, back, "Take my seat back");
}
