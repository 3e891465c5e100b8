/** Finding a game's part of the page. */

import { api } from "./api/api.js";
import { parseSvg, stylesLoaded } from "./ui/dom.js";

export const FRONT_PAGE = "downhill";
export const SEAT_COLOURS = ["#ff5a1f", "#19b5ff", "#c86bff", "#ffffff", "#ff4fa3", "#3ddc84"];
/** The games on offer, by id, after `listGames`. @type {Map<string, import("./api/messages.js").Offer>} */
export const GAMES = new Map();

/**
 * Returns each seat's colour: the one that its player likes if it is free, or else its own, or else any.
 * @param {({colour?: string | null} | null)[]} seats
 */
export function seatColours(seats) {
  const free = new Set(SEAT_COLOURS);
  const take = (/** @type {string | null | undefined} */ colour) =>
    colour && free.delete(colour) ? colour : null;
  return seats
    .map((seat) => take(seat?.colour))
    .map((colour, place) => colour ?? take(SEAT_COLOURS[place]))
    .map((colour) => colour ?? take([...free][0]) ?? SEAT_COLOURS[0]);
}

/** Ask the server which games it offers, unless it has said already. */
export async function listGames() {
  if (GAMES.size === 0) for (const offer of await api.games()) GAMES.set(offer.id, offer);
}

/** @param {string} game */
export function frontPageOf(game) {
  return game === FRONT_PAGE ? "#/" : `#/${game}`;
}

/** Returns the front page of the game that is on screen. */
export function homePage() {
  return frontPageOf(document.body.dataset.game ?? FRONT_PAGE);
}

/** @param {string} game @param {string} [design] Its id, or "new". Without one, the latest. */
export function builderOf(game, design) {
  return `#/build/${game}${design ? `/${design}` : ""}`;
}

/**
 * Returns what a game's `index.js` exports, and gives the page that game's colours.
 * @param {string} id
 * @returns {Promise<import("./table/types.js").Game>}
 */
export async function loadGame(id) {
  document.body.dataset.game = id;
  const game = await import(`./games/${id}/index.js`);
  // Its modules don't wait for their own styles, since Safari mishandles a top-level await.
  await stylesLoaded();
  return game;
}

/**
 * Put a game's sprite sheet in the page, for `sprite` to draw from.
 * @param {string} [sheet] A game may have none.
 */
export function useSprites(sheet) {
  if (!sheet) return;
  const sprites = parseSvg(sheet);
  sprites.id = "sprites";
  document.getElementById("sprites")?.remove();
  document.body.append(sprites);
}
