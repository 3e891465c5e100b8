/** Everything that has happened, by round and rider. Each line opens its rule. */

import { html } from "../ui/dom.js";

/** @import {Note, Player} from "../api/messages.js" */

/** Colour is never the only cue. @type {Record<string, string>} */
const MARKS = { good: "✓", bad: "✕" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowDown: 1 };
const NEAR_THE_END_PX = 40;

export class Feed extends HTMLElement {
  #players;
  #colours;
  #openRule;
  /** @type {{seat: number | undefined, list: HTMLElement} | null} */
  #group = null;
  #following = true;
  #scrollQueued = false;
  #resizes = new ResizeObserver(() => this.#follow());

  /**
   * @param {Player[]} players
   * @param {string[]} colours
   * @param {((rule: string) => void) | null} openRule Null in a game with no rulebook.
   */
  constructor(players, colours, openRule) {
    super();
    this.#players = players;
    this.#colours = colours;
    this.#openRule = openRule;
    this.role = "group";
    this.ariaLabel = `Race feed.${openRule ? " Arrow keys pick a line, and Enter opens its rule." : ""}`;
    this.tabIndex = 0;
    if (openRule) this.addEventListener("keydown", (event) => this.#browse(event));
    let lastTop = 0;
    this.addEventListener("scroll", () => {
      const below = this.scrollHeight - this.scrollTop - this.clientHeight;
      // New lines also leave a gap below; only scrolling up means that somebody is reading.
      if (below < NEAR_THE_END_PX) this.#following = true;
      else if (this.scrollTop < lastTop) this.#following = false;
      lastTop = this.scrollTop;
    });
  }

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {Note[]} notes The whole story so far. */
  retell(notes) {
    this.replaceChildren();
    this.#group = null;
    this.#following = true;
    for (const note of notes) this.tell(note);
  }

  /** @param {Note} note */
  tell({ text, seat, rule, tone = "plain" }) {
    if (tone === "heading") {
      this.append(html("h2", null, text));
      this.#group = null;
    } else {
      const mark = MARKS[tone] && html("span", { "aria-hidden": true }, `${MARKS[tone]} `);
      const onclick = () => this.#openRule?.(rule ?? "");
      const props = { type: "button", tabindex: -1, title: "Read the rule", "data-tone": tone };
      const line = this.#openRule
        ? html("button", { ...props, onclick }, mark, text)
        : html("p", { "data-tone": tone }, mark, text);
      this.#listFor(seat).append(html("li", null, line));
    }
    this.#follow();
  }

  /** @param {number | undefined} seat */
  #listFor(seat) {
    if (this.#group && this.#group.seat === seat) return this.#group.list;
    const list = html("ul");
    const name = seat !== undefined && html("b", null, this.#players[seat].name);
    const style = seat === undefined ? null : { "--seat": this.#colours[seat] };
    this.append(html("div", { class: "feed-group", style }, name, list));
    this.#group = { seat, list };
    return list;
  }

  #follow() {
    if (this.#scrollQueued) return;
    this.#scrollQueued = true;
    requestAnimationFrame(() => {
      this.#scrollQueued = false;
      if (this.#following) this.scrollTop = this.scrollHeight;
    });
  }

  /**
   * The feed is one tab stop, not hundreds.
   * @param {KeyboardEvent} event
   */
  #browse(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    event.stopPropagation();
    const lines = [...this.querySelectorAll("button")];
    const here = lines.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    (here < 0 ? lines.at(-1) : lines[here + ARROWS[event.key]])?.focus();
  }
}

customElements.define("race-feed", Feed);
