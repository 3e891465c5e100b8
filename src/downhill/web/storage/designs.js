/** The tracks and courses that have been built or opened on this device. */

import { api } from "../api/api.js";
import { showWarnings } from "../ui/file-warnings.js";
import { confirmFirst, toast } from "../ui/notices.js";
import { keep, lasts, recall } from "./storage.js";

/** @import {FilePreview} from "../builder/messages.js" */
/** @typedef {{id: string, name: string, facts: string, text: string, thumbnail: string, problems: number, about?: string, changed?: number}} Design */

/** Returns a game's designs, the latest first. @param {string} game */
export function designsOf(game) {
  return recall(`designs.${game}`, /** @type {Design[]} */ ([]));
}

/** @param {string} game @param {string | undefined} id */
export function designWith(game, id) {
  return designsOf(game).find((design) => design.id === id);
}

/** Returns a file's name without asking the server. @param {string} text A file as the builder writes it. */
export function nameIn(text) {
  const [, plain, quoted] = text.match(/^(?:title: (.*)|name = "(.*)")$/m) ?? [];
  return plain ?? quoted?.replace(/\\(.)/g, "$1") ?? "The host's own";
}

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((it) => it.toString(36)).join("");
}

/**
 * @param {string} game
 * @param {string} id
 * @param {FilePreview} preview
 */
export function saveDesign(game, id, { name, facts, text, thumbnail, problems, fields }) {
  const about = String(fields.find(({ key }) => key === "about")?.value ?? "");
  const changed = Date.now();
  const design = { id, name, about, facts, text, thumbnail, problems: problems.length, changed };
  keep(`designs.${game}`, [design, ...others(game, id)]);
}

/** Whether there was room for them all. @param {string} game */
export function areSaved(game) {
  return lasts(`designs.${game}`);
}

/**
 * Check a file, show its warnings, and keep it unless its twin is here already.
 * @param {string} game
 * @param {File} file
 * @param {boolean} [leaving] Whether another screen follows, which would close the warnings unread.
 */
export async function importDesign(game, file, leaving = false) {
  const preview = await api.openTrack(game, file);
  const id = designsOf(game).find(({ text }) => text === preview.text)?.id ?? newId();
  saveDesign(game, id, preview);
  if (!areSaved(game)) toast(`There is no room to keep ${preview.name} once this page closes.`);
  const [design] = designsOf(game);
  const read = showWarnings(preview);
  if (leaving) await read;
  return design;
}

/**
 * Returns the latest version of the design that a front page has chosen.
 * @param {string} game
 * @param {{id?: string, name: string, text?: string} | null} chosen With no id, it was opened from a file and kept nowhere else.
 */
export async function currentDesign(game, chosen) {
  if (!chosen || chosen.id) return designWith(game, chosen?.id) ?? null;
  return importDesign(game, new File([chosen.text ?? ""], chosen.name)).catch((error) => {
    if (error.status !== 400) throw error;
    return null;
  });
}

/** @param {string} game @param {Design} design @returns {Promise<boolean>} Whether it went. */
export async function removeDesign(game, { id, name }) {
  const warning = "It will be gone from this device. Files and links that you made still open.";
  if (!(await confirmFirst(`Remove ${name}?`, warning, "Remove"))) return false;
  keep(`designs.${game}`, others(game, id));
  return true;
}

/** @param {string} game @param {string} id */
function others(game, id) {
  return designsOf(game).filter((design) => design.id !== id);
}
