/** All of an edition's rules: a group at a time, the changes alone, or what a search finds. */

import { keep, recall } from "../storage/storage.js";
import { button, html } from "../ui/dom.js";
import { GroupPanel } from "./group.js";

/** @import {Editing} from "./types.js" */

const CHANGES = "Your changes";
const UNCHANGED = "Nothing differs from the standard rules yet. Pick a group, or search.";

export class Sheet {
  #news = html("p", { class: "news", role: "status" });
  #problem = html("p", { class: "wrong", role: "alert" });
  #search = html("input", {
    type: "search",
    placeholder: "Search the rules",
    "aria-label": "Search the rules",
    oninput: () => this.#show(),
  });

  /** @param {Editing} editing */
  constructor(editing) {
    this.draft = editing.draft;
    this.groups = editing.form.groups.map((group) => new GroupPanel(editing, group));
    const titles = [CHANGES, ...editing.form.groups.map(({ title }) => title)];
    const last = recall(this.#viewKey, "");
    this.view = titles.includes(last) ? last : titles[1];
    this.tabs = titles.map((title) => {
      const count = html("span", { class: "count" });
      return { title, count, element: button([title, count], () => this.#choose(title), "") };
    });
    const tabs = this.tabs.map(({ element }) => element);
    const panels = this.groups.map(({ element }) => element);
    this.element = html(
      "div",
      { class: "rules-sheet" },
      html(
        "div",
        { class: "rules-index" },
        this.#search,
        html("nav", { "aria-label": "Groups" }, tabs),
      ),
      html("div", { class: "groups" }, this.#problem, this.#news, panels),
    );
    this.#show();
    this.update();
    // Once it is on the page. On a phone, the tabs run off the side.
    const current = this.element.querySelector("[aria-current]");
    requestAnimationFrame(() => current?.scrollIntoView({ block: "nearest", inline: "center" }));
  }

  get #viewKey() {
    return `rules-view.${this.draft.game}`;
  }

  /** Shows the changes, and goes to the first that is at fault. */
  showChanges() {
    this.#choose(CHANGES);
    /** @type {HTMLElement | null} */ (this.element.querySelector("[aria-invalid]"))?.focus();
  }

  /** Brings the values and marks up to date. What is shown stays, so nothing moves while in use. */
  update() {
    for (const group of this.groups) group.update();
    const counts = this.groups.map(({ changes }) => changes);
    const total = counts.reduce((sum, count) => sum + count, 0);
    this.tabs.forEach(({ count }, place) => {
      count.textContent = String([total, ...counts][place] || "");
      count.classList.toggle("at-fault", this.groups[place - 1]?.isWrong ?? false);
    });
    this.#problem.textContent = this.draft.checked.problems[""] ?? "";
  }

  /** @param {string} title */
  #choose(title) {
    this.view = title;
    keep(this.#viewKey, title);
    this.#search.value = "";
    this.#show();
  }

  #show() {
    const words = this.#search.value.trim();
    for (const { title, element } of this.tabs) {
      element.ariaCurrent = !words && title === this.view ? "true" : null;
    }
    this.#news.textContent = words ? this.#showMatches(words) : this.#showView();
    window.scrollTo(0, Math.min(window.scrollY, this.#restingScroll));
  }

  /** How far the page can be scrolled with the top of the sheet in sight. */
  get #restingScroll() {
    return (
      this.element.offsetTop - Number.parseFloat(getComputedStyle(this.element).scrollMarginTop)
    );
  }

  /** Returns what to say of the view. */
  #showView() {
    if (this.view === CHANGES) return this.#filter((group) => group.showChanges()) ? "" : UNCHANGED;
    for (const panel of this.groups) {
      panel.element.hidden = panel.group.title !== this.view;
      if (!panel.element.hidden) panel.showAll();
    }
    return "";
  }

  /** Returns what to say of the search. Idle effects are only found if nothing else is. @param {string} words */
  #showMatches(words) {
    const found =
      this.#filter((group) => group.showMatches(words, false)) ||
      this.#filter((group) => group.showMatches(words, true));
    return found ? `${found} found.` : "No rule mentions that. Try fewer or other words.";
  }

  /** Hides the groups that have nothing to show, and returns how much the rest have. @param {(group: GroupPanel) => number} show */
  #filter(show) {
    let total = 0;
    for (const group of this.groups) {
      const count = show(group);
      group.element.hidden = !count;
      total += count;
    }
    return total;
  }
}
