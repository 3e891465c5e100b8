/** Downhill, as the shell sees it. */

import { legByLeg } from "../../table/legs.js";
import { ladderNews } from "./levels/news.js";
import { createResults as podiumAndLedger } from "./results.js";
import { coached } from "./tutorial.js";
import { TableView } from "./view.js";

/** @import {Prompt, Scene} from "./messages.js" */
/** @import {Table} from "./types.js" */

export { createBuilderParts } from "./builder.js";
export { entryPicture } from "./entry-picture.js";
export { createFrontPage } from "./front-page.js";
export { createLobbyParts } from "./online-lobby.js";

/** @param {Table} table @param {import("./types.js").Standing[]} standings */
export function createResults(table, standings) {
  const [results, news] = [podiumAndLedger(table, standings), ladderNews(table, standings)];
  if (news) results.append(news);
  return results;
}
export { scoreboard } from "./scoreboard.js";

/** @param {Table} table */
export function createView(table) {
  if (table.board.legs.length > 1) {
    const legOf = (/** @type {Scene} */ scene) => scene.meet.leg;
    return legByLeg((leg) => viewOfLeg(table, leg), legOf, "legbegan");
  }
  const view = new TableView(table);
  return table.board.tutorial ? coached(view, table) : view;
}

/** @param {Table} table @param {number} leg */
function viewOfLeg(table, leg) {
  if (!leg) return new TableView(table);
  const mountain = table.board.later_mountains[leg - 1] ?? table.board.mountain;
  return new TableView({ ...table, board: { ...table.board, mountain }, par: table.parOf(leg) });
}

/** @param {Prompt} prompt */
export function worthASecondThought(prompt) {
  return prompt.kind === "move";
}

/**
 * Returns the prompt as a whole room may see it. Only contact and the paddock need no hand.
 * @param {Prompt} prompt
 * @param {string} name
 */
export function inTheOpen(prompt, name) {
  const open =
    prompt.kind === "paddock" || (prompt.kind === "question" && prompt.about === "contact");
  return open ? { ...prompt, hand: [], title: `${name}: ${prompt.title}` } : null;
}

/** @param {Scene} scene */
export function isBreak(scene) {
  return scene.phase === "paddock";
}
