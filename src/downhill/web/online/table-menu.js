/** Who is at the race, and what can be done with my seat. */

import { api } from "../api/api.js";
import { mayUnrank } from "../coach/ranking.js";
import { seatColours } from "../games.js";
import { notifySwitch } from "../notifications/switch.js";
import { openDialog } from "../ui/dialog.js";
import { header, html } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { attempt, redraw, requestButton, term } from "../ui/widgets.js";
import { presenceOf, standInButton } from "./presence.js";
import { lostSeatButton } from "./seat-votes.js";
import { invitation, moveSeatButton } from "./sharing.js";

/** @import {AutoAnswer} from "../api/messages.js" */
/** @import {TableSocket} from "../api/socket.js" */

/**
 * @param {TableSocket} socket
 * @param {AbortSignal} signal
 */
export function openTableMenu(socket, signal) {
  const { id, table } = socket;
  const [seat] = table.phase === "over" ? [] : table.you.seats;
  const people = html("ul", { class: "people" });
  const choices = html("div");
  /** @type {AutoAnswer[]} */
  let offered = [];
  let refusals = 0;

  /** @param {AutoAnswer} choice */
  const autoAnswerMenu = ({ id: key, label, values }) => {
    const standing = socket.table.you.standing[seat] ?? {};
    return term(label, Object.entries(values), standing[key], async (value) => {
      const change = { standing: { ...standing, [key]: value } };
      if (!(await attempt(api.changeSeat(id, seat, change)))) refusals++;
      show();
    });
  };

  function show() {
    const { seats, spectators, you } = socket.table;
    redraw(people, [seats, spectators], () => peopleRows(socket));
    redraw(choices, [offered, you.standing, refusals], () => offered.map(autoAnswerMenu));
  }

  const leave = async () => {
    if (!(await mayUnrank(id, "A bot's help", "Leave it to a bot"))) return;
    await api.changeSeat(id, seat, { away: true });
    dialog.close();
  };
  const move = !table.competition && moveSeatButton(() => table);
  const standIn = requestButton(null, leave, icon("bot"), "Leave it to a bot");
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = openDialog(
    { class: "table-menu", "aria-label": "Players and my seat" },
    header("At the table", close),
    people,
    seat !== undefined && [
      html("h3", null, "My seat"),
      choices,
      notifySwitch(),
      html("div", { class: "mine" }, move, standIn),
    ],
    seat === undefined &&
      table.you.host && [html("h3", null, "My seat as host"), html("div", { class: "mine" }, move)],
    html("h3", null, "Invite someone to watch"),
    invitation(table),
  );
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  signal.addEventListener("abort", () => dialog.close(), { signal: open.signal });
  socket.on(["table"], show, open.signal);
  show();
  if (seat === undefined) return;
  attempt(
    api.lobby(table.game).then(({ auto_answers }) => {
      offered = auto_answers;
      show();
    }),
  );
}

/** @param {TableSocket} socket */
function peopleRows(socket) {
  const { table } = socket;
  const { seats, spectators, you } = table;
  const rows = seats.map(
    (seat, place) =>
      seat &&
      html(
        "li",
        { style: { "--seat": seatColours(seats)[place] } },
        html("b", null, seat.name),
        html("small", null, you.seats.includes(place) && !seat.away ? "You" : presenceOf(seat)),
        standInButton(table, place),
        lostSeatButton(socket, place),
      ),
  );
  const watching = html("li", { class: "watching" }, icon("watching"), `${spectators} watching`);
  return [rows, spectators > 0 && watching];
}
