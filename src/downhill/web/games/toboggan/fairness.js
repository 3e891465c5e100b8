/** Finding the DC that gives the party a chosen chance. */

import { numberBox } from "../../home/parts.js";
import { button, fill, html } from "../../ui/dom.js";
import { percent } from "../../ui/numbers.js";
import { requestButton } from "../../ui/widgets.js";
import { areValid } from "./setup/parts.js";
import { tools } from "./tools.js";

/**
 * @param {() => object} question The course, and the party or a scene.
 * @param {(dc: number) => void} use
 */
export function dcFinder(question, use) {
  let wanted = 70;
  const answer = html("p", { role: "status" });
  const box = numberBox("Chance wanted, %", wanted, [1, 99], (value) => {
    wanted = value;
  });
  /** @returns {Promise<void>} */
  async function find() {
    if (!areValid(box)) return;
    fill(answer, "Solving…");
    const put = structuredClone(question());
    const asked = tools.assess({ ...put, wanted: wanted / 100 });
    const { wanted: fitted } = await asked.finally(() => fill(answer));
    if (!fitted) return;
    const { dc, chance } = fitted;
    // The course or the party has changed meanwhile, so that answer is for another chase.
    if (JSON.stringify(put) !== JSON.stringify(question())) return find();
    const onclick = () => {
      use(dc);
      fill(answer);
    };
    const words = `At DC ${dc}, a sled makes it ${percent(chance)} of the time on average. `;
    fill(answer, words, button(`Use DC ${dc}`, onclick, "button small"));
  }
  const finder = requestButton(null, find, "Find the DC");
  const element = html("div", { class: "finder" }, box, finder, answer);
  return { element, forget: () => fill(answer) };
}
