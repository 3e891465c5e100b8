/** Starting races and opening records. */

import { api } from "../api/api.js";
import { ensurePlayer, YOU } from "../player/player.js";
import { rememberRace, settings } from "../storage/storage.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { showError } from "../ui/notices.js";

/** @import {NewTable} from "../api/messages.js" */
/** @import {Me} from "../player/messages.js" */

export const TRACK_FILES = ".toml,.txt,.csv,.tsv,.xlsx";

let opening = false;

/**
 * Start a race on this screen alone, which needs no lobby.
 * @param {NewTable | Promise<NewTable>} setup
 * @param {{replace?: boolean}} [how] With `replace`, Back skips the screen that is up.
 */
export function startRace(setup, { replace = false } = {}) {
  /** @param {Me} player */
  async function open({ name }) {
    const { players = [], ...rest } = await setup;
    const named = players.map((seat) =>
      seat.name === YOU && !seat.bot ? { ...seat, name } : seat,
    );
    return api.open({ ...rest, players: named, start: true });
  }
  return enter("table", "The race can't start", open, replace);
}

/**
 * Open a lobby for friends to join. A host with a pick, whose name is known, is seated at once.
 * @param {string} game
 * @param {object} options
 * @param {any} pick
 */
export function hostRace(game, options, pick) {
  const players = settings.name && pick ? [{ name: settings.name, bot: null, pick }] : [];
  return enter("table", "The table can't open", () => api.open({ game, players, options }));
}

/** Open a lobby whose people are characters for players to claim. @param {NewTable} setup */
export function hostParty({ players = [], ...setup }) {
  const party = players.map((player) => ({ ...player, prepared: !player.bot }));
  return enter("table", "The table can't open", () => api.open({ ...setup, players: party }));
}

/** @param {string} id A finished race's. @param {import("../api/messages.js").NewPractice} moment */
export function startPractice(id, moment) {
  return enter("table", "That can't be tried again", () => api.practise(id, moment));
}

/** @param {File} file */
export function openRecord(file) {
  return enter("replay", "That record didn't open", () => api.upload(file));
}

/**
 * @param {"table" | "replay"} screen
 * @param {string} failure
 * @param {(player: Me) => Promise<import("../api/messages.js").Opened>} open
 */
async function enter(screen, failure, open, replace = false) {
  if (opening) return;
  opening = true;
  try {
    const { id, host_secret, seat_secrets } = await open(await ensurePlayer());
    const secrets = seat_secrets.filter((each) => each !== null);
    rememberRace(id, {
      host: host_secret,
      secrets,
      ...(screen === "replay" && { imported: true }),
    });
    location[replace ? "replace" : "assign"](`#/${screen}/${id}`);
  } catch (error) {
    showError(failure, error);
  } finally {
    opening = false;
  }
}

/** @param {string} label @param {string} accept @param {(file: File) => void} onFile */
export function fileButton(label, accept, onFile, look = "button") {
  const input = html("input", { type: "file", class: "sr-only", accept });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = "";
    if (file) onFile(file);
  });
  return html("label", { class: look }, icon("upload"), label, input);
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  html("a", { href: URL.createObjectURL(content), download: name }).click();
}
