/** A stay at one table, on one socket: its lobby, its race, and the way to its rematch. */

import { ApiError } from "./api.js";
import { goToRematch } from "./ending.js";
import { toast } from "./notices.js";
import { markTurn } from "./online/attention.js";
import { keepCompany } from "./online/company.js";
import { persist } from "./online/patience.js";
import { announcePauses } from "./online/pause.js";
import { REMOVED } from "./online/presence.js";
import { showRoom } from "./online/room.js";
import { Wire } from "./online/wire.js";
import { Session } from "./session.js";
import { Stage } from "./stage.js";
import { noteRace } from "./storage.js";

/** @import {Seating} from "./online/types.js" */

/**
 * @param {Seating} table
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {Promise<never>} Rejects if the table can't be shown any longer.
 */
export function visitTable(table, main, signal) {
  const wire = new Wire(table, signal);
  let screen = new AbortController();
  let showing = "";
  let wasOver = false;
  let earlier = table;
  signal.addEventListener("abort", () => screen.abort());
  return new Promise((_, reject) => {
    function follow() {
      const { id, phase, you } = wire.table;
      noteRace(id, { phase });
      const wanted = phase === "lobby" ? "lobby" : `race:${you.seats}:${you.host}`;
      // A game master can take back the turn that ended it.
      const reopened = wasOver && phase === "playing";
      wasOver = phase === "over";
      if (movedAway(earlier, wire.table))
        toast("Your seat has moved to another device. You can still watch.");
      earlier = wire.table;
      if (wanted === showing && !reopened) return;
      if (you.removed && phase === "playing") toast(REMOVED);
      showing = wanted;
      screen.abort();
      screen = new AbortController();
      const { signal } = screen;
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      const shown =
        phase === "lobby"
          ? persist(() => showRoom(wire, main, signal), signal)
          : showRace(wire, main, signal);
      shown.catch((error) => {
        // The seat has moved away, and the socket is about to say so.
        if (error instanceof ApiError && error.status === 403) wire.hello();
        else if (!signal.aborted) reject(error);
      });
    }
    wire.on(["table"], follow, signal);
    wire.on(
      ["ending"],
      () => {
        const phase = wire.ending?.status === 404 ? "missing" : "damaged";
        noteRace(wire.id, { phase, myTurn: false });
        markTurn(wire.id, "", false);
        reject(wire.ending);
      },
      signal,
    );
    follow();
  });
}

/**
 * Whether this device has lost its seat, or the host's part, though they are still at the table.
 * @param {Seating} before
 * @param {Seating} after
 */
function movedAway(before, { you, seats }) {
  if (you.host || you.seats.length || you.removed) return false;
  return before.you.host || before.you.seats.some((seat) => seats[seat] && !seats[seat].gone);
}

/**
 * @param {Wire} wire
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
async function showRace(wire, main, signal) {
  const { local } = wire.table;
  const stage = await persist(() => Stage.load(wire.table, main, signal), signal);
  if (!local) keepCompany(stage, wire);
  announcePauses(stage, wire);
  await new Session(stage, wire).run();
  // Whoever comes to the finish after the call sees the results first, with a button to follow.
  if (local) return;
  const called = wire.table.rematch;
  const followRematch = () => {
    const { id, rematch } = wire.table;
    if (!rematch || rematch === called) return;
    toast("Rematch! The last race's results are in My races.");
    goToRematch(id, rematch);
  };
  wire.on(["table"], followRematch, signal);
}
