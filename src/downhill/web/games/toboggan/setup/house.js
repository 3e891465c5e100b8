/** The numbers that house rules put in place of a course's own. */

import { api } from "../../../rules/api.js";

/** @param {string | undefined} text A rules file's. @returns {Promise<Partial<import("../messages.js").Settings>>} */
export async function houseSettings(text) {
  if (!text) return {};
  const { changes } = await api.open("toboggan", new File([text], "House rules"), 1);
  const { dexterity, skill, edge, passengers, ...settings } = changes;
  return settings;
}
