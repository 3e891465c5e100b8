/** Downhill, as the shell sees it. */

import { html } from "../../shell/dom.js";
import { startRace } from "../../shell/races.js";

export { createView } from "./view.js";

export async function createLobby() {
  const players = ["You", "Ana", "Ben"].map((name, seat) => ({
    name,
    bot: seat ? "rookie" : null,
  }));
  const onclick = () => startRace({ game: "downhill", players, options: {} });
  return html("button", { class: "button primary", onclick }, "Race now");
}

export const createResults = () => html("h2", null, "Finished");

/** @param {{kind: string}} prompt */
export const worthASecondThought = (prompt) => prompt.kind === "move";
