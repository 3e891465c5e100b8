/** A shared display before the start: how to join, and who has. */

import { api } from "../api/api.js";
import { persist } from "../api/retries.js";
import { listGames, loadGame, seatColours } from "../games.js";
import { setTitle } from "../online/attention.js";
import { listOf } from "../online/presence.js";
import { loopbackCaution } from "../online/sharing.js";
import { fill, html, sprite } from "../ui/dom.js";

/** @import {SeatInfo, TableInfo} from "../api/messages.js" */

/**
 * @param {import("../api/socket.js").TableSocket} socket
 * @param {HTMLElement} content
 * @param {AbortSignal} signal
 */
export async function showGathering(socket, content, signal) {
  const { id, game: gameId, invite } = socket.table;
  const load = () => Promise.all([loadGame(gameId), api.lobby(gameId), listGames()]);
  const [game, offer] = await persist(load, signal);
  const parts = await game.createLobbyParts?.(offer);
  signal.throwIfAborted();
  const heading = html("h1");
  const seats = html("ol", { class: "tv-rows", "aria-label": "Seats" });
  const news = html("p", { class: "tv-turn", role: "status" });
  const call = html("h2");

  function show() {
    const { table } = socket;
    const name = parts?.name(table.options) ?? offer.name;
    setTitle(`${name} · Downhill`);
    fill(heading, name);
    const colours = seatColours(table.seats.filter((seat) => seat !== null));
    fill(
      seats,
      table.seats.map((seat) => seatRow(seat, seat && colours.shift())),
    );
    fill(news, waitingText(table));
    fill(call, table.seats.includes(null) ? "Scan to join" : "Scan to watch");
  }

  const code = html("img", { src: api.qrUrl(id), alt: "Invite link as a QR code" });
  const kicker = html("p", { class: "display" }, offer.name);
  fill(
    content,
    html(
      "div",
      { class: "tv-gathering" },
      html("section", null, html("header", null, kicker, heading), seats, news),
      html(
        "section",
        { class: "tv-join" },
        call,
        code,
        html("p", null, invite),
        loopbackCaution(invite),
      ),
    ),
  );
  socket.on(["table"], () => socket.table.phase === "lobby" && show(), signal);
  show();
}

/** @param {SeatInfo | null} seat @param {string | null} [colour] */
function seatRow(seat, colour) {
  const state = seat && (seat.bot ? "Bot" : seat.ready ? "Ready" : "Not ready");
  return html(
    "li",
    { class: !seat && "out", style: seat && { "--seat": colour } },
    sprite("plain-pawn"),
    html("b", { class: "tv-name" }, seat?.name ?? "Open seat"),
    html("b", { class: "tv-score display", "data-ready": seat?.ready }, state),
  );
}

/** @param {TableInfo} table */
function waitingText({ seats }) {
  const late = seats.flatMap((seat) => (seat && !seat.ready && !seat.away ? seat.name : []));
  if (late.length) return `Waiting for ${listOf(late)}`;
  return seats.some(Boolean) ? "Ready to start" : "Waiting for players";
}
