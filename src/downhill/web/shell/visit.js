/** A stay at one table, on one socket: its lobby, its race, and the way to its rematch. */

import { ApiError } from "./api.js";
import { goToRematch } from "./ending.js";
import { toast } from "./notices.js";
import { keepCompany } from "./online/company.js";
import { persist } from "./online/patience.js";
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
  signal.addEventListener("abort", () => screen.abort());
  return new Promise((_, reject) => {
    function follow() {
      const { id, phase, you } = wire.table;
      noteRace(id, { phase });
      const wanted = phase === "lobby" ? "lobby" : `race:${you.seats}`;
      // A game master can take back the turn that ended it.
      const reopened = wasOver && phase === "playing";
      wasOver = phase === "over";
      if (wanted === showing && !reopened) return;
      if (wanted === "race:" && showing.startsWith("race:") && wanted !== showing)
        toast("Your seat has moved to another device. You can still watch.");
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
    wire.on(["ending"], () => reject(wire.ending), signal);
    follow();
  });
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
  await new Session(stage, wire).run();
  // Whoever comes to the finish after the call sees the results first, with a button to follow.
  if (local || wire.table.rematch) return;
  const followRematch = () => {
    const { id, rematch } = wire.table;
    if (!rematch) return;
    toast("Rematch! The last race's results are in My races.");
    goToRematch(id, rematch);
  };
  wire.on(["table"], followRematch, signal);
}
