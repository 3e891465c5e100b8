/** Telling everyone at a table when a weaker bot has had to play for a seated one. */

import { actions, closer, openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/** @import {SeatInfo, TableInfo} from "../api/messages.js" */

/** @type {Record<keyof SeatInfo["stand_in_causes"], string>} */
const CAUSES = {
  late: "took too long",
  crash: "crashed",
  illegal: "chose an illegal move",
  unknown: "is a bot that this server doesn't have",
  allowance: "ran out of server time",
};
const TITLE = "Stand-ins";

/**
 * Remarks on each new cause, and keeps a button under the toolbar that lists them all.
 * @param {import("./stage.js").Stage} stage
 * @param {import("../api/socket.js").TableSocket} socket
 */
export function announceStandIns({ toolbar, signal }, socket) {
  const button = html("button", { class: "stand-ins", onclick: () => list(socket.table) });
  const told = new Set();
  function show() {
    const all = standIns(socket.table);
    if (!all.length) return;
    if (!button.isConnected) toolbar.parentElement?.append(button);
    const total = all.reduce((sum, { times }) => sum + times, 0);
    button.textContent = `Stand-ins have made ${decisions(total)}`;
    const news = all.filter(({ why }) => !told.has(why));
    if (news.length) toast(news.map(({ why }) => `${why}, so a weaker bot stood in.`).join(" "));
    for (const { why } of news) told.add(why);
  }
  socket.on(["table"], show, signal);
  show();
}

/** @param {TableInfo} table */
function standIns({ seats }) {
  return seats.flatMap((seat) =>
    Object.entries(seat?.stand_in_causes ?? {}).map(([cause, times]) => ({
      why: `${seat?.name} ${CAUSES[/** @type {keyof typeof CAUSES} */ (cause)]}`,
      times,
    })),
  );
}

/** @param {number} count */
function decisions(count) {
  return `${count} ${count === 1 ? "decision" : "decisions"}`;
}

/** @param {TableInfo} table */
function list(table) {
  const items = standIns(table).map(({ why, times }) =>
    html("li", null, `${why}: ${decisions(times)}`),
  );
  openDialog(
    { class: "notice", "aria-label": TITLE },
    html("h2", null, TITLE),
    html("p", null, "When a bot can't decide, a weaker one decides for it, so the race goes on."),
    html("ul", { class: "changes" }, items),
    actions(closer("OK")),
  );
}
