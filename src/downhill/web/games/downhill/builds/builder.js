/** The athlete builder: a name, colours, a ride, and perks within the budget. */

import { api } from "../../../api/api.js";
import { download, fileButton } from "../../../home/races.js";
import { LONGEST_NAME } from "../../../home/seats.js";
import { keep, recall } from "../../../storage/storage.js";
import { openDialog } from "../../../ui/dialog.js";
import { button, fill, header, html, useStyles } from "../../../ui/dom.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { showError } from "../../../ui/notices.js";
import { asToml, portrait, priceOf } from "./picks.js";

/** @import {Build, PerkText} from "../messages.js" */
/** @import {Lobby} from "../types.js" */
/** @import {Pick} from "./picks.js" */

/** @type {Build} */
const BLANK = { name: "", ride: "bike", perks: [], colours: ["#143d8f", "#ffe14d"] };

const saved = () => recall("builds", /** @type {Build[]} */ ([]));
/** @param {string} name */
const others = (name) => saved().filter((build) => build.name !== name);

/**
 * @param {Lobby} lobby
 * @param {Pick | null} current
 * @param {(build: Build) => void} use
 */
export async function openBuilder(lobby, current, use) {
  await useStyles(new URL("builder.css", import.meta.url));
  new Builder(lobby, use).edit(
    current && typeof current !== "string" ? current : (saved()[0] ?? BLANK),
  );
}

class Builder {
  #build = BLANK;
  #savedList = html("ul", { class: "shelf", "aria-label": "Saved builds" });
  #fields = html("div", { class: "fields" });
  #preview = html("span", { class: "preview" });
  #bill = html("p", { class: "bill", role: "status" });
  #ride = html("button", { class: "button primary" }, "Save and ride");
  #share = html("button", { type: "button", class: "button" }, icon("download"), "Share");

  /** @param {Lobby} lobby @param {(build: Build) => void} use */
  constructor(lobby, use) {
    this.lobby = lobby;
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      use(this.#save());
      dialog.close();
    };
    this.#share.onclick = () => {
      if (!form.reportValidity()) return;
      const build = this.#save();
      download(`${build.name}.toml`, new Blob([asToml(build)]));
    };
    const opener = fileButton("Open", ".toml", (file) => this.#open(file));
    const footer = html("footer", null, this.#bill, opener, this.#share, this.#ride);
    const form = html("form", { onsubmit }, this.#savedList, this.#fields, footer);
    const close = iconButton("close", "Close the builder", () => dialog.close());
    const props = { class: "athlete-builder", "aria-label": "Build an athlete" };
    const dialog = openDialog(props, header("Build an athlete", close), form);
  }

  /** @param {Build} from */
  edit(from) {
    const { rides, perks } = this.lobby;
    const build = structuredClone({ ...BLANK, ...from });
    build.perks = build.perks.filter((id) => id in perks);
    this.#build = build;
    const name = html("input", {
      type: "text",
      value: build.name,
      required: true,
      pattern: ".*\\S.*",
      maxlength: LONGEST_NAME,
      oninput: () => Object.assign(build, { name: name.value.trim() }),
    });
    const colours = ["Suit", "Trim"].map((label, place) => {
      const box = html("input", { type: "color", value: build.colours[place] });
      box.addEventListener("input", () => {
        build.colours[place] = box.value;
        this.#change({});
      });
      return html("label", null, label, box);
    });
    /** @param {string} id */
    const toggled = (id) =>
      build.perks.includes(id) ? build.perks.filter((it) => it !== id) : [...build.perks, id];
    fill(
      this.#fields,
      html("div", { class: "looks" }, this.#preview, html("label", null, "Name", name), colours),
      group("Ride", "radio", rides, [build.ride], (ride) => this.#change({ ride })),
      group("Perks", "checkbox", perks, build.perks, (id) => this.#change({ perks: toggled(id) })),
    );
    this.#change({});
    this.#showSaved();
    name.focus();
  }

  /** @param {Partial<Build>} change */
  #change(change) {
    const build = Object.assign(this.#build, change);
    const [spent, { budget }] = [priceOf(this.lobby, build), this.lobby];
    const over = spent > budget;
    fill(this.#preview, portrait(build));
    fill(
      this.#bill,
      html("b", { class: "display" }, `${spent} of ${budget}`),
      over
        ? ` Over budget by ${spent - budget}: drop something.`
        : ` spent, ${budget - spent} left`,
    );
    this.#bill.classList.toggle("over", over);
    this.#ride.disabled = this.#share.disabled = over;
  }

  #save() {
    const build = structuredClone(this.#build);
    keep("builds", [build, ...others(build.name)]);
    this.#showSaved();
    return build;
  }

  #showSaved() {
    const items = saved().map((build) => {
      const forget = () => {
        keep("builds", others(build.name));
        this.#showSaved();
        this.#fields.querySelector("input")?.focus();
      };
      const edit = button([portrait(build), build.name], () => this.edit(build), "button small");
      return html("li", null, edit, iconButton("remove", `Forget ${build.name}`, forget));
    });
    const fresh = button([icon("add"), "New"], () => this.edit(BLANK), "button small");
    fill(this.#savedList, items, html("li", null, fresh));
    this.#savedList.hidden = !items.length;
  }

  /** @param {File} file */
  async #open(file) {
    try {
      this.edit(await api.tool("downhill", "build", file));
    } catch (error) {
      showError("That build can't be used", error);
    }
  }
}

/**
 * @param {string} legend
 * @param {"radio" | "checkbox"} type
 * @param {Record<string, PerkText>} parts
 * @param {string[]} chosen
 * @param {(id: string) => void} choose
 */
function group(legend, type, parts, chosen, choose) {
  const cards = Object.entries(parts).map(([id, { name, text, price }]) =>
    html(
      "label",
      null,
      html("input", {
        type,
        name: legend,
        checked: chosen.includes(id),
        onchange: () => choose(id),
      }),
      html("span", null, html("b", null, name), " ", html("small", null, text)),
      html("span", { class: "price display" }, html("span", { class: "sr-only" }, "costs "), price),
    ),
  );
  return html("fieldset", null, html("legend", { class: "display" }, legend), cards);
}
