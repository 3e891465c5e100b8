/** The frame of the screens that span races: the record, the career, competitions and the player. */

import { frontPageOf } from "../games.js";
import { gameTabs } from "../home/hero.js";
import { setTitle } from "../online/attention.js";
import { fill, html, useStyles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { jersey } from "./jersey.js";
import { me, playerNews } from "./player.js";

/**
 * What such a screen's `screen.js` exports as `show`.
 * @callback Screen
 * @param {HTMLElement} main
 * @param {{path: string[], query: URLSearchParams}} address What follows the screen's name.
 * @param {AbortSignal} signal Aborts when the visitor leaves.
 * @returns {Promise<void>}
 */

/**
 * Returns the page, once its styles have come. It has the front page's `section` and `panels`.
 * @param {"record" | "career" | "competitions" | "me"} tab
 * @param {string} title The window's.
 * @param {import("../ui/dom.js").Child[]} content Begin with a `pageHeading`.
 */
export async function clubPage(tab, title, ...content) {
  await useStyles(new URL("club-page.css", import.meta.url));
  setTitle(title);
  delete document.body.dataset.game;
  /** @type {(id: typeof tab, mark: Element, label: string) => HTMLElement} */
  const link = (id, mark, label) =>
    html(
      "a",
      { class: "button quiet", href: `#/${id}`, "aria-current": id === tab && "page" },
      mark,
      label,
    );
  const own = link("me", jersey(null), "");
  const showOwn = () => fill(own, jersey(me()), me() ? "You" : "Sign in");
  const stop = () => playerNews.removeEventListener("change", showOwn);
  playerNews.addEventListener("change", showOwn);
  window.addEventListener("hashchange", stop, { once: true });
  showOwn();
  const links = [
    link("record", icon("clock"), "Record"),
    link("career", icon("flag"), "Career"),
    link("competitions", icon("trophy"), "Leagues"),
    own,
  ];
  const nav = html("nav", { class: "buttons", "aria-label": "Club" }, links);
  const masthead = html("header", { class: "masthead" }, gameTabs("", frontPageOf), nav);
  return html("div", { class: "lobby club" }, masthead, ...content);
}

/**
 * @param {import("../ui/dom.js").Child} title
 * @param {import("../ui/dom.js").Child} [about] A line under it.
 * @param {Element} [art] Goes before both.
 */
export function pageHeading(title, about, art) {
  const words = html("div", null, html("h1", null, title), about && html("p", null, about));
  return html("div", { class: "page-heading" }, html("div", null, art, words));
}
