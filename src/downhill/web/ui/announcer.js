/** What a screen reader hears. Events come faster than speech, so they go out in short batches. */

import { html } from "./dom.js";

/** @import {Note, Player} from "../api/messages.js" */

const BATCH_MS = 1500;
const MOST_IN_A_BATCH = 5;
const BATCHES_KEPT = 4;

const region = html("div", { class: "sr-only", role: "log", "aria-live": "polite" });
document.body.append(region);

/** @type {{text: string, vital: boolean}[]} */
let waiting = [];
let timer = 0;

/**
 * Queue an event. A bot's bookkeeping is left to the feed.
 * @param {Note} note
 * @param {Player[]} players
 */
export function announce({ text, seat, tone }, players) {
  const player = seat === undefined ? null : players[seat];
  const byPerson = player !== null && !player.bot;
  if (tone === "detail" && !byPerson) return;
  const vital = tone === "heading" || tone === "bad" || (byPerson && tone === "good");
  waiting.push({ text: player ? `${player.name} ${text}` : text, vital });
  timer ||= setTimeout(flush, BATCH_MS);
}

/**
 * Speak now, after the events that led here.
 * @param {string} text
 */
export function say(text) {
  flush();
  speak(text);
}

function flush() {
  const lines = waiting.length > MOST_IN_A_BATCH ? waiting.filter((line) => line.vital) : waiting;
  const texts = lines.slice(-MOST_IN_A_BATCH).map((line) => line.text);
  if (texts.length) speak(texts.join(". "));
  clearTimeout(timer);
  timer = 0;
  waiting = [];
}

/** @param {string} text */
function speak(text) {
  region.append(html("p", null, text));
  if (region.childElementCount > BATCHES_KEPT) region.firstElementChild?.remove();
}
