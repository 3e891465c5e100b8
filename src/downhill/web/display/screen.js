/** A table on a screen that a whole room sees. It joins as a stranger, so it is sent no secret. */

import { api } from "../api/api.js";
import { persist } from "../api/retries.js";
import { TableSocket } from "../api/socket.js";
import { inheritRace, raceWith } from "../storage/storage.js";
import { button, html, useStyles } from "../ui/dom.js";
import { enterDisplay, fillScreen, keepDisplay, leaveDisplay } from "./address.js";
import { showGathering } from "./gathering.js";
import { showRace } from "./race.js";

const CONTROLS_SHOWN_MS = 2500;
/** The player's cookie goes with every request, so the server's answer may say more. */
const NOBODY = { host: false, seats: [], removed: false, standing: {} };

/**
 * @param {string} id
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @returns {Promise<never>} Rejects if the table can't be shown any longer.
 */
export async function showDisplay(id, main, signal) {
  const [table] = await Promise.all([
    persist(() => api.table(id, []), signal),
    useStyles(new URL("display.css", import.meta.url)),
  ]);
  signal.throwIfAborted();
  keepDisplay(id);
  keepAwake(signal);
  const socket = new TableSocket({ ...table, you: NOBODY }, signal, { stranger: true });
  const content = html("div", null, html("p", { class: "loading display" }, "Loading…"));
  main.replaceChildren(html("div", { class: "tv" }, content, controls(id, signal)));
  main.dataset.state = "display";
  let screen = new AbortController();
  /** @type {typeof showRace | null} */
  let showing = null;
  signal.addEventListener("abort", () => screen.abort());
  return new Promise((_, reject) => {
    function follow() {
      const { phase, rematch } = socket.table;
      if (rematch && rematch !== table.rematch) return followRematch(id, rematch);
      const show = phase === "lobby" ? showGathering : showRace;
      if (show === showing) return;
      showing = show;
      screen.abort();
      screen = new AbortController();
      const { signal } = screen;
      show(socket, content, signal).catch((error) => signal.aborted || reject(error));
    }
    socket.on(["table"], follow, signal);
    socket.on(["ending"], () => reject(socket.ending), signal);
    follow();
  });
}

/** @param {string} id @param {string} rematch */
function followRematch(id, rematch) {
  // Leaving the display later has to find this device's seat at the new table.
  if (raceWith(id)) inheritRace(id, rematch);
  enterDisplay(rematch);
}

/** Returns the two buttons, which show only while someone is at the mouse or keyboard. @param {string} id @param {AbortSignal} signal */
function controls(id, signal) {
  const element = html(
    "div",
    { class: "tv-controls" },
    document.fullscreenEnabled && button("Full screen", fillScreen, "button small fill"),
    button("Leave the display", () => leaveDisplay(id), "button small"),
  );
  let timer = 0;
  const wake = () => {
    element.classList.add("awake");
    clearTimeout(timer);
    timer = setTimeout(() => element.classList.remove("awake"), CONTROLS_SHOWN_MS);
  };
  for (const type of ["pointermove", "pointerdown"]) addEventListener(type, wake, { signal });
  wake();
  return element;
}

/** Nobody touches a display, so it would dim. A browser drops the lock whenever the tab is hidden. @param {AbortSignal} signal */
function keepAwake(signal) {
  async function lock() {
    if (document.hidden || !("wakeLock" in navigator)) return;
    const held = await navigator.wakeLock.request().catch(() => null);
    if (signal.aborted) held?.release();
    else signal.addEventListener("abort", () => held?.release());
  }
  document.addEventListener("visibilitychange", lock, { signal });
  lock();
}
