/** Finding a game's part of the page. */

import { parseSvg, stylesLoaded } from "./ui/dom.js";

export const FRONT_PAGE = "downhill";
export const SEAT_COLOURS = ["#ff5a1f", "#19b5ff", "#c86bff", "#ffffff", "#ff4fa3", "#3ddc84"];
/** @type {Record<string, string>} */
export const GAMES = { downhill: "Downhill", toboggan: "Toboggan", road: "Road Race" };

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
 * The page takes on its colours.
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
 * @param {string} sheet
 */
export function useSprites(sheet) {
  const sprites = parseSvg(sheet);
  sprites.id = "sprites";
  document.getElementById("sprites")?.remove();
  document.body.append(sprites);
}
