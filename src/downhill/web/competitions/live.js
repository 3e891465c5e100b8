/** One competition, kept up to date while it is on screen. */

import { persist } from "../api/retries.js";
import { competitions, poll } from "./api.js";
import { gameParts } from "./programme.js";

/** @import {Overview, Terms} from "./messages.js" */

const EVERY_MS = 3000;
/** A large field has longer answers, and more pages that ask for them. */
const MS_PER_ENTRANT = 100;

export class LiveCompetition {
  /** @param {string} id @param {AbortSignal} signal */
  static async load(id, signal) {
    const ask = () => Promise.all([competitions.overview(id), competitions.terms(id)]);
    const [overview, terms] = await persist(ask, signal);
    const parts = await persist(() => gameParts(overview.heading.game), signal);
    return new LiveCompetition(overview, terms, parts);
  }

  /** @param {Overview} overview @param {Terms} terms @param {import("../lobby/types.js").LobbyParts} parts */
  constructor(overview, terms, parts) {
    this.id = overview.heading.id;
    this.overview = overview;
    this.terms = terms;
    this.parts = parts;
    this.asked = 0;
    this.onNews = () => {};
  }

  /** Calls `show` now and after each refresh. @param {() => void} show @param {AbortSignal} signal */
  follow(show, signal) {
    this.onNews = () => signal.aborted || show();
    show();
    const pause = Math.max(EVERY_MS, MS_PER_ENTRANT * this.overview.entrants.length);
    return poll(() => this.refresh(), pause, signal);
  }

  async refresh() {
    const turn = ++this.asked;
    const overview = await competitions.overview(this.id);
    const amended = overview.amended !== this.overview.amended;
    const terms = amended ? await competitions.terms(this.id) : this.terms;
    // An answer that was overtaken would undo, on screen, what has just been done.
    if (turn !== this.asked) return;
    this.overview = overview;
    this.terms = terms;
    this.onNews();
  }

  /** Waits for a change, and then shows what it did. @param {Promise<unknown>} change */
  async after(change) {
    await change;
    await this.refresh().catch(() => {});
  }

  /** @param {number} number */
  entrant(number) {
    const found = this.overview.entrants.find((it) => it.number === number);
    if (!found) throw new Error(`There is no entrant ${number}.`);
    return found;
  }

  /** Returns what a round is raced on. @param {number} round From 1. */
  trackOf(round) {
    const { programme } = this.terms;
    return this.parts.name(programme[(round - 1) % programme.length]);
  }
}
