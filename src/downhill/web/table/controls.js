/** The pieces that every phase's controls are made of. */

import { header, html, sprite } from "../ui/dom.js";

/** @import {Child} from "../ui/dom.js" */
/** @typedef {{text: string, tone?: "good" | "warn" | "bad" | "", icon?: string}} Fact */

/**
 * A phase's controls. Enter confirms from any choice in them.
 * @param {string} kind
 * @param {{title: string, lead?: string, keys: string}} words
 * @param {Child[]} children
 */
export function panel(kind, { title, lead, keys }, ...children) {
  const element = html(
    "section",
    { class: "prompt", "data-prompt": kind, "aria-label": title, onkeydown },
    header(title, lead && html("p", null, lead)),
    ...children,
    html("p", { class: "keys", "aria-hidden": true }, keys),
  );
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter") return;
    // A held key must not answer the next decision too.
    if (event.repeat) return event.preventDefault();
    if (!(event.target instanceof Element) || !event.target.matches("[role=radio], .card")) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (element.querySelector("[data-confirm]"))?.click();
  }
  return element;
}

/** @param {string} words @param {() => void} onclick */
export function confirmButton(words, onclick) {
  return html("button", { class: "button primary confirm", "data-confirm": true, onclick }, words);
}

/** @param {Fact[]} facts */
export function factList(facts) {
  return facts.map(({ text, tone, icon }) =>
    html("span", { class: `fact ${tone ?? ""}` }, icon && sprite(icon), text),
  );
}

/**
 * Let the arrow keys move the focus among some items, which are laid out in rows.
 * @param {(HTMLElement | SVGElement)[]} items
 * @param {number} [columns] Without this, all four arrows go along the list and wrap round.
 */
export function arrowKeys(items, columns) {
  const down = columns ?? 1;
  /** @type {Record<string, number>} */
  const strides = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -down, ArrowDown: down };
  items.forEach((item, place) => {
    item.addEventListener("keydown", (event) => {
      const stride = strides[/** @type {KeyboardEvent} */ (event).key];
      if (!stride) return;
      event.preventDefault();
      items[columns ? place + stride : (place + stride + items.length) % items.length]?.focus();
    });
  });
}

/** Check one radio of a group, and make it the group's tab stop. @param {Element[]} radios @param {number} chosen */
export function check(radios, chosen) {
  radios.forEach((radio, place) => {
    radio.setAttribute("aria-checked", String(place === chosen));
    radio.setAttribute("tabindex", place === chosen ? "0" : "-1");
  });
}

/** The item that scores highest. @template T @param {T[]} items @param {(item: T) => number} score */
export function best(items, score) {
  return items.reduce((leader, item) => (score(item) > score(leader) ? item : leader));
}

/** A radio that is chosen as soon as it has the focus. @param {string | number} main @param {string} small @param {string} spoken @param {() => void} choose */
export function chip(main, small, spoken, choose) {
  const onfocus = () => button.ariaChecked === "true" || choose();
  const props = { type: "button", role: "radio", "aria-label": spoken, onclick: onfocus, onfocus };
  const face = [html("b", { class: "display" }, main), html("small", null, small)];
  const button = html("button", props, face);
  return button;
}
