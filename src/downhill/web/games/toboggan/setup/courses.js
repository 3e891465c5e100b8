/** More courses: one that is typed, or one made for the party. */

import { numberBox } from "../../../home/parts.js";
import { fill, html } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { messageOf } from "../../../ui/notices.js";
import { requestButton } from "../../../ui/widgets.js";
import { tools } from "../tools.js";
import { areValid } from "./parts.js";

/** @import {Driver} from "../messages.js" */

const EXAMPLE = "title: My Hill\ndc: 10\n. . .\n| o .\n. | t\nr . .";

/** @param {() => Driver[]} party @param {(file: File) => Promise<{name: string}>} use */
export function ownCourse(party, use) {
  const editor = html("textarea", {
    "aria-label": "Course text",
    placeholder: EXAMPLE,
    rows: 8,
    spellcheck: "false",
  });
  const wish = { rows: 24, lanes: 4, chance: 70 };
  const avalanche = html("input", { type: "checkbox", checked: true });
  const tick = html("label", { class: "tick" }, avalanche, "With an avalanche");
  const [readNews, madeNews] = [0, 1].map(() => html("p", { role: "status" }));

  /** @param {() => Promise<string>} write @param {HTMLElement} news */
  async function adopt(write, news) {
    fill(news, "Working…");
    news.className = "";
    try {
      const { name } = await use(new File([await write()], "My course"));
      fill(news, `${name} is chosen.`);
    } catch (error) {
      fill(news, messageOf(error));
      news.className = "wrong";
    }
  }
  async function generate() {
    const asked = { ...wish, chance: wish.chance / 100, avalanche: avalanche.checked };
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return (await tools.generate({ ...asked, party: party(), seed })).text;
  }
  const read = () => adopt(async () => editor.value, readNews);
  const make = async () => areValid(boxes) && adopt(generate, madeNews);
  /** @param {string} label @param {keyof typeof wish} key @param {number[]} limits */
  const box = (label, key, limits) =>
    numberBox(label, wish[key], limits, (value) => Object.assign(wish, { [key]: value }));
  const boxes = html(
    "div",
    { class: "driver" },
    box("Rows", "rows", [6, 80]),
    box("Lanes", "lanes", [2, 6]),
    box("Chance, %", "chance", [1, 99]),
  );
  const typed = panel(
    "Type one",
    "Or paste cells from a spreadsheet: . snow, o rough, x severe, r ramp, t tree, b boulder, and | where the box above goes on.",
    [editor, requestButton(null, read, "Use this text"), readNews],
  );
  const made = panel(
    "Make one for this party",
    "A new slope, with the DC that gives your sleds about this chance of making it with best play.",
    [boxes, tick, requestButton(null, make, icon("shuffle"), "Generate"), madeNews],
  );
  return html("div", { class: "panels" }, typed, made);
}

/** @param {string} title @param {string} about @param {HTMLElement[]} controls */
function panel(title, about, controls) {
  return html("div", null, html("h3", null, title), html("p", { class: "aside" }, about), controls);
}
