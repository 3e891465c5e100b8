/** The Print dialog's lists. Each box is made once, so it keeps its tick and the focus. */

import { recall } from "../storage/storage.js";
import { fill, html } from "../ui/dom.js";

/** Returns a checkbox in its label. @param {string} words @param {boolean} checked */
export function tick(words, checked) {
  const box = html("input", { type: "checkbox", checked });
  const note = html("small");
  return { box, note, label: html("label", null, box, html("span", null, words), note) };
}

/** The kit's parts, each with its pages. */
export class PartList {
  element = html("fieldset", null, html("legend", null, "Parts"));
  /** @type {Map<string, ReturnType<typeof tick>>} */
  #ticks = new Map();

  /** Returns their ids, once they are known. */
  chosen() {
    if (!this.#ticks.size) return undefined;
    return [...this.#ticks].filter(([, { box }]) => box.checked).map(([id]) => id);
  }

  /** @param {import("../builder/messages.js").PartCount[]} parts */
  show(parts) {
    for (const { id, name, pages } of parts) {
      const row = this.#ticks.get(id) ?? tick(name, true);
      if (!this.#ticks.has(id)) this.element.append(row.label);
      this.#ticks.set(id, row);
      row.box.disabled = !pages;
      fill(row.note, pages ? `${pages} page${pages === 1 ? "" : "s"}` : "nothing");
    }
  }
}

/** Those to play as who have pieces of their own: the rules' own, and this device's builds. */
export class PickList {
  #list = html("div");
  element = html(
    "details",
    { hidden: true },
    html("summary", null, "Only for some riders"),
    this.#list,
  );
  /** @type {[unknown, ReturnType<typeof tick>][]} */
  #ticks = [];
  #shown = "{}";

  chosen() {
    return this.#ticks.filter(([, { box }]) => box.checked).map(([pick]) => pick);
  }

  /** @param {Record<string, string>} picks Their names, by id. */
  show(picks) {
    if (this.#shown === JSON.stringify(picks)) return;
    this.#shown = JSON.stringify(picks);
    const builds = recall("builds", /** @type {{name: string}[]} */ ([])).filter((it) => it?.name);
    /** @type {[unknown, string][]} */
    const named = Object.entries(picks);
    for (const build of builds) named.push([build, build.name]);
    const before = JSON.stringify(this.chosen());
    const wasChosen = (/** @type {unknown} */ pick) => before.includes(JSON.stringify(pick));
    this.#ticks = named.map(([pick, name]) => [pick, tick(name, wasChosen(pick))]);
    fill(
      this.#list,
      this.#ticks.map(([, { label }]) => label),
    );
    this.element.hidden = false;
  }
}
