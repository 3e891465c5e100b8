/** A stay at one table, on one socket: its lobby, its race, and the way to its rematch. */

import { ApiError } from "../api/request.js";
import { persist } from "../api/retries.js";
import { TableSocket } from "../api/socket.js";
import { showLobby } from "../lobby/screen.js";
import { markTurn } from "../online/attention.js";
import { announcePauses } from "../online/pause.js";
import { REMOVED } from "../online/presence.js";
import { announceVotes } from "../online/seat-votes.js";
import { showStatusBar } from "../online/status-bar.js";
import { noteRace, raceWith } from "../storage/storage.js";
import { toast } from "../ui/notices.js";
import { goToRematch } from "./ending.js";
import { Session } from "./session.js";
import { Stage } from "./stage.js";
import { announceStandIns } from "./stand-ins.js";

/** @import {TableInfo} from "../api/messages.js" */

/**
 * @param {TableInfo} table
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {Promise<never>} Rejects if the table can't be shown any longer.
 */
export function visitTable(table, main, signal) {
  const socket = new TableSocket(table, signal);
  let screen = new AbortController();
  let showing = "";
  let wasOver = false;
  let earlier = table;
  signal.addEventListener("abort", () => screen.abort());
  return new Promise((_, reject) => {
    function follow() {
      const { id, phase, you, seats } = socket.table;
      noteRace(id, { phase });
      // They change when a player is deleted.
      const names = seats.map((seat) => seat?.name);
      const wanted = phase === "lobby" ? "lobby" : `race:${you.seats}:${you.host}:${names}`;
      // A game master can take back the turn that ended it.
      const reopened = wasOver && phase === "playing";
      wasOver = phase === "over";
      // With a claim under way, it is another tab here that is taking the seat.
      if (movedAway(earlier, socket.table) && !raceWith(id)?.claim)
        toast("Your seat has moved to another device. You can still watch.");
      earlier = socket.table;
      if (wanted === showing && !reopened) return;
      if (you.removed && phase === "playing") toast(REMOVED);
      showing = wanted;
      screen.abort();
      screen = new AbortController();
      const { signal } = screen;
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      const shown =
        phase === "lobby"
          ? persist(() => showLobby(socket, main, signal), signal)
          : showRace(socket, main, signal);
      shown.catch((error) => {
        // The seat has moved away, and the socket is about to say so.
        if (error instanceof ApiError && error.status === 403) socket.hello();
        else if (!signal.aborted) reject(error);
      });
    }
    function end() {
      const phase = socket.ending?.status === 404 ? "missing" : "damaged";
      noteRace(socket.id, { phase, myTurn: false });
      markTurn(socket.id, "", false);
      reject(socket.ending);
    }
    socket.on(["table"], follow, signal);
    socket.on(["ending"], end, signal);
    announceVotes(socket, signal);
    follow();
  });
}

/**
 * Whether this device has lost its seat, or the host's part, though they are still at the table.
 * @param {TableInfo} before
 * @param {TableInfo} after
 */
function movedAway(before, { you, seats }) {
  if (you.host || you.seats.length || you.removed) return false;
  return before.you.host || before.you.seats.some((seat) => seats[seat] && !seats[seat].gone);
}

/**
 * @param {TableSocket} socket
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
async function showRace(socket, main, signal) {
  const { local } = socket.table;
  const stage = await persist(
    (failures) => Stage.load(socket.table, main, signal, { failures }),
    signal,
  );
  if (!local) showStatusBar(stage, socket);
  announcePauses(stage, socket);
  announceStandIns(stage, socket);
  await new Session(stage, socket).run();
  // Whoever comes to the finish after the call sees the results first, with a button to follow.
  if (local) return;
  const called = socket.table.rematch;
  const followRematch = () => {
    const { id, rematch } = socket.table;
    if (!rematch || rematch === called) return;
    toast("Rematch! The last race's results are in My races.");
    goToRematch(id, rematch);
  };
  socket.on(["table"], followRematch, signal);
}
