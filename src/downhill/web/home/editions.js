/** Choosing among a game's editions, after `listGames`. A game with only one shows none of it. */

import { GAMES } from "../games.js";
import { keep, recall } from "../storage/storage.js";
import { term } from "../ui/widgets.js";

/** Returns them newest first. @param {string} game */
const editionsOf = (game) => GAMES.get(game)?.editions ?? [];

/** @param {string} game */
export function newestEdition(game) {
  return editionsOf(game)[0]?.number ?? 1;
}

/** Returns the one last chosen on the game's front page, or else the newest. @param {string} game */
export function chosenEdition(game) {
  const kept = recall(`edition.${game}`, 0);
  return editionsOf(game).some(({ number }) => number === kept) ? kept : newestEdition(game);
}

/** Whoever chose the newest gets the next one too, when it comes. @param {string} game @param {number} edition */
export function keepEdition(game, edition) {
  keep(`edition.${game}`, edition === newestEdition(game) ? 0 : edition);
}

/** Returns a name such as "First edition", or "" in a game with only one. @param {string} game @param {number} edition */
export function editionName(game, edition) {
  const editions = editionsOf(game);
  return editions.length > 1 ? (editions.find((it) => it.number === edition)?.name ?? "") : "";
}

/** Returns a name such as "first edition", or "" for the newest. @param {string} game @param {number} [edition] */
export function olderEdition(game, edition = newestEdition(game)) {
  return edition === newestEdition(game) ? "" : editionName(game, edition).toLowerCase();
}

/**
 * @param {string} game
 * @param {number | undefined} edition Without one, the newest.
 * @param {((edition: number) => void) | null} change
 */
export function editionTerm(game, edition, change) {
  /** @type {[number, string][]} */
  const menu = editionsOf(game).map(({ number, name }) => [number, name]);
  return menu.length > 1 && term("Edition", menu, edition ?? newestEdition(game), change);
}
