/** The game master's panel. Every ruling goes on the record. */

import { openDialog } from "../../shell/dialog.js";
import { html, sprite } from "../../shell/dom.js";
import { icon, iconButton } from "../../shell/icons.js";
import { button, numberBox } from "../../shell/lobby-parts.js";
import { showError } from "../../shell/notices.js";
import { percent } from "../../shell/numbers.js";
import { exportButtons } from "./exports.js";
import { dcFinder } from "./fairness.js";
import { FATES } from "./sleds.js";
import { FINISH } from "./types.js";

/** @import {Table} from "../../shell/types.js" */
/** @import {Scene, Sled} from "./types.js" */
/** @typedef {(rulings: object[]) => Promise<void>} Rule */

/** The server has each number's own limits, and explains them. */
const ANY = [-100, 1000];

/** @param {Table} table @param {Scene} scene @param {number[]} chances */
export function openMasterPanel(table, scene, chances) {
  const { board } = table;
  let busy = false;
  /** @type {Rule} */
  async function rule(rulings) {
    if (busy) return;
    busy = true;
    try {
      if (rulings.length) await table.rule(rulings);
      dialog.close();
    } catch (error) {
      showError("That ruling wasn't made", error);
    }
    busy = false;
  }
  /** @param {Record<string, number>} values */
  const amend = (values) =>
    rule(
      Object.entries(values)
        .filter(([setting, value]) => value !== scene.settings[setting])
        .map(([setting, value]) => ({ do: "amend", setting, value })),
    );
  const { dc, structure: _, ...consequences } = board.labels;
  const display = { class: "button small", href: `#/table/${table.id}?display`, target: "_blank" };
  const dialog = openDialog(
    { class: "master", "aria-label": "Game master" },
    html(
      "header",
      null,
      html("h2", null, "Game master"),
      iconButton("close", "Close", () => dialog.close()),
    ),
    html("h3", null, "Sleds"),
    scene.sleds.map((sled) => sledRulings(table, sled, chances[sled.seat], rule)),
    html("h3", null, "Difficulty"),
    numbersForm({ dc }, scene.settings, "Set the DC", amend),
    dcFinder(
      () => ({ options: { track_file: board.course }, scene }),
      (dc) => amend({ dc }),
    ).element,
    html(
      "details",
      null,
      html("summary", null, "Consequences"),
      numbersForm(consequences, scene.settings, "Change them", amend),
    ),
    html("h3", null, "The course"),
    html(
      "div",
      { class: "buttons" },
      html("a", display, icon("screen"), "Open a shared display"),
      exportButtons(() => ({ name: board.title, svg: board.svg, text: board.course })),
    ),
  );
}

/** @param {Table} table @param {Sled} sled @param {number | undefined} chance @param {Rule} rule */
function sledRulings({ board, players, colours }, sled, chance, rule) {
  const { seat, box, status } = sled;
  const { lane = 1, front: row = box === FINISH ? board.rows : 0 } = board.boxes[box] ?? {};
  const labels = {
    ...{ lane: "Lane", row: "Row", speed: "Speed", structure: "Structure" },
    ...{ carried: "Penalty carried", dexterity: "Dexterity", skill: "Skill" },
  };
  const { name } = players[seat];
  const outlook = chance !== undefined && `${percent(chance)} to make it`;
  return html(
    "section",
    { "aria-label": name, style: { "--seat": colours[seat] } },
    html("b", null, sprite("sled"), " ", name, " ", html("small", null, FATES[status] ?? outlook)),
    status === "running" &&
      numbersForm({ modifier: "Next check" }, { modifier: sled.favour }, "Add", (values) =>
        rule([{ do: "favour", seat, ...values }]),
      ),
    sled.turns > 0 && button("Take back turn", () => rule([{ do: "takeback", seat }])),
    html(
      "details",
      null,
      html("summary", null, "Correct this sled"),
      numbersForm(labels, { ...sled, lane, row }, "Correct", (values) =>
        rule([{ do: "correct", seat, ...values }]),
      ),
    ),
  );
}

/**
 * @param {Record<string, string>} labels
 * @param {Record<string, any>} from
 * @param {string} verb
 * @param {(values: Record<string, number>) => void} submit
 */
function numbersForm(labels, from, verb, submit) {
  const keys = Object.keys(labels);
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const boxes = [...form.querySelectorAll("input")];
    submit(Object.fromEntries(keys.map((key, place) => [key, boxes[place].valueAsNumber])));
  };
  const boxes = keys.map((key) => numberBox(labels[key], from[key], ANY));
  const form = html("form", { onsubmit }, boxes, html("button", { class: "button" }, verb));
  return form;
}
