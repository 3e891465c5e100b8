/** Downhill, as the shell sees it. */

import { legByLeg } from "./modes/legs.js";
import { coached } from "./tutorial.js";
import { createView as createRaceView } from "./view.js";

export { createBuilderParts } from "./builder.js";
export { createLobby } from "./lobby.js";
export { createResults } from "./results.js";
export { createRoomParts } from "./room.js";

/** @param {import("../../table/types.js").Table} table */
export function createView(table) {
  if (table.board.legs.length > 1) return legByLeg(table, createRaceView);
  const view = createRaceView(table);
  return table.board.tutorial ? coached(view, table) : view;
}

/** @param {{kind: string}} prompt */
export function worthASecondThought(prompt) {
  return prompt.kind === "move";
}

/**
 * Contact and the paddock turn on nothing in the hand, so anyone can answer with everyone looking.
 * @param {{kind: string, about?: string, title: string}} prompt
 * @param {string} name
 */
export function inTheOpen(prompt, name) {
  if (prompt.about !== "contact" && prompt.kind !== "paddock") return null;
  return { ...prompt, hand: [], title: `${name}: ${prompt.title}` };
}

/** @param {import("./types.js").Scene} scene */
export function isBreak(scene) {
  return scene.phase === "paddock";
}
