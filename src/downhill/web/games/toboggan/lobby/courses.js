/** Choosing a course: a ready-made one, one's own, or a new one made for the party. */

import { api } from "../../../shell/api.js";
import { fill, html } from "../../../shell/dom.js";
import { icon } from "../../../shell/icons.js";
import { numberBox } from "../../../shell/lobby-parts.js";
import { messageOf } from "../../../shell/notices.js";
import { requestButton } from "../../../shell/online/widgets.js";
import { filePicker } from "../../../shell/races.js";
import { factsOf, thumbnail } from "./parts.js";

/** @import {Course, Driver} from "../types.js" */

const EXAMPLE = "title: My Hill\ndc: 10\n. . .\n| o .\n. | t\nr . .";

/** @param {Course[]} courses @param {Course} chosen @param {(course: Course) => void} choose */
export function courseCards(courses, chosen, choose) {
  return courses.map((course) =>
    html(
      "label",
      { class: "track" },
      html("input", {
        type: "radio",
        name: "course",
        class: "sr-only",
        checked: course === chosen,
        onchange: () => choose(course),
      }),
      html("span", { class: "picture", "aria-hidden": true }, thumbnail(course)),
      html("span", { class: "chosen display", "aria-hidden": true }, icon("tick"), "Chosen"),
      html("span", { class: "name display" }, course.name),
      html("span", { class: "facts" }, factsOf(course)),
      html("span", { class: "about" }, course.about),
    ),
  );
}

/** @param {string} text @param {() => Driver[]} party @param {(course: Course) => void} use */
export function ownCourse(text, party, use) {
  const editor = html(
    "textarea",
    { "aria-label": "Course text", placeholder: EXAMPLE, rows: 8, spellcheck: "false" },
    text,
  );
  const wish = { rows: 24, lanes: 4, chance: 70 };
  const avalanche = html("input", { type: "checkbox", checked: true });
  const [readNews, madeNews] = [0, 1].map(() => html("p", { role: "status" }));

  /** @param {string} tool @param {object} body @param {HTMLElement} news */
  async function ask(tool, body, news) {
    fill(news, "Working…");
    news.className = "";
    try {
      const course = await api.tool("toboggan", tool, body);
      // Pasted text is left as it was typed, comments and all.
      if (!(body instanceof File) || body.name !== "My course") editor.value = course.text;
      fill(news, `${course.name} is chosen.`);
      use(course);
    } catch (error) {
      fill(news, messageOf(error));
      news.className = "wrong";
    }
  }
  const read = () => ask("course", new File([editor.value], "My course"), readNews);
  const make = () =>
    ask(
      "generate",
      { ...wish, chance: wish.chance / 100, avalanche: avalanche.checked, party: party() },
      madeNews,
    );
  /** @param {string} label @param {keyof typeof wish} key @param {number[]} limits */
  const box = (label, key, limits) =>
    numberBox(label, wish[key], limits, (value) => Object.assign(wish, { [key]: value }));
  const opener = filePicker(".txt,.csv,.tsv,.xlsx", (file) => ask("course", file, readNews));
  return html(
    "div",
    { class: "panels" },
    html(
      "div",
      null,
      html("h3", null, "Your own"),
      html(
        "p",
        { class: "aside" },
        "Type it, or paste cells from a spreadsheet: . snow, o rough, x severe, r ramp, t tree, b boulder, and | where the box above goes on.",
      ),
      editor,
      html(
        "div",
        { class: "buttons" },
        requestButton(null, read, "Use this text"),
        html("label", { class: "button" }, icon("upload"), "Open a file", opener),
      ),
      readNews,
    ),
    html(
      "div",
      null,
      html("h3", null, "Make one for this party"),
      html(
        "p",
        { class: "aside" },
        "A new slope, with the DC that gives your sleds about this chance of making it with best play.",
      ),
      html(
        "div",
        { class: "driver" },
        box("Rows", "rows", [6, 80]),
        box("Lanes", "lanes", [2, 6]),
        box("Chance, %", "chance", [1, 99]),
      ),
      html("label", { class: "tick" }, avalanche, "With an avalanche"),
      requestButton(null, make, icon("shuffle"), "Generate"),
      madeNews,
    ),
  );
}
