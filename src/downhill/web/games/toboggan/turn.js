/** A sled's turn: choose a speed, tap a route, read the check, and roll. */

import { arrowKeys, best, check, chip, confirmButton, panel } from "../../shell/controls.js";
import { fill, html } from "../../shell/dom.js";
import { confirmFirst } from "../../shell/notices.js";
import { percent, signed } from "../../shell/numbers.js";

/** @import {Table} from "../../shell/types.js" */
/** @import {Slope} from "./slope.js" */
/** @import {Route, Sled, Speed} from "./types.js" */

/** How much ground is worth the risk of a point of structure, in the first suggestion. */
const ROWS_FOR_A_POINT = 8;

/** @param {Table} table @param {Slope} slope @param {Sled} sled @param {any} prompt */
export function turnControls(table, slope, sled, prompt) {
  /** @type {Speed[]} */
  const speeds = prompt.speeds;
  const appeal = (/** @type {Route} */ { row, risk, moves }) =>
    moves.length ? row - ROWS_FOR_A_POINT * risk : -Infinity;
  let speed = best(speeds, ({ routes }) => appeal(best(routes, appeal)));
  let route = speed.routes[0];
  const routeList = html("div", {
    class: "chips routes",
    role: "radiogroup",
    "aria-label": "Route",
  });
  const sums = html("div", { class: "sums" });
  const confirm = confirmButton("", () => go());
  const face = html("input", {
    ...{ type: "number", inputmode: "numeric", min: 1, max: prompt.die, required: true },
    "aria-label": `Your d${prompt.die}`,
    placeholder: `d${prompt.die}`,
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    go(face.valueAsNumber);
  };
  const typed = html(
    "form",
    { class: "typed", onsubmit },
    face,
    html("button", { class: "button" }, "Use my roll"),
  );

  /** @param {number} [face] */
  function go(face) {
    table.sound("click");
    table.play(route.check ? [...route.actions, { do: "roll", face }] : route.actions);
  }

  /** @param {Route} next */
  function chooseRoute(next) {
    route = next;
    const place = speed.routes.indexOf(route);
    check([...routeList.children], place);
    routeList.children[place].scrollIntoView({ block: "nearest", inline: "nearest" });
    slope.offer(sled, speed.routes, route);
    fill(sums, working(route, prompt));
    fill(confirm, route.check ? `Roll d${prompt.die}` : "Stay still");
    typed.hidden = !(prompt.real_dice && route.check);
  }

  /** @param {Speed} next */
  function chooseSpeed(next) {
    speed = next;
    check(speedChips, speeds.indexOf(speed));
    const chips = speed.routes.map((each) => {
      const odds = each.check ? percent(each.check.passes) : "No check";
      const warning = each.buried ? "buried" : each.check?.boulder ? "boulder" : "";
      const spoken = `To ${each.place}: ${odds} ${warning}`;
      return chip(`${warning && "✕ "}${odds}`, each.place, spoken, () => chooseRoute(each));
    });
    arrowKeys(chips);
    fill(routeList, chips);
    chooseRoute(best(speed.routes, appeal));
  }

  const speedChips = speeds.map((each) => {
    const cost = each.modifier ? signed(each.modifier) : "free";
    return chip(each.speed, cost, `Speed ${each.speed}: ${cost}`, () => chooseSpeed(each));
  });
  arrowKeys(speedChips);
  // A second tap on a box gives the next way there.
  slope.onPick = (box) => {
    const there = speed.routes.filter(({ end }) => end === box);
    if (there.length) return chooseRoute(there[(there.indexOf(route) + 1) % there.length]);
    const other = speeds.find(({ routes }) => routes.some(({ end }) => end === box));
    if (!other) return;
    chooseSpeed(other);
    slope.onPick?.(box);
  };
  const abandon = async () => {
    if (await confirmFirst("Abandon the run?", "This sled won't make it.", "Abandon"))
      table.play([{ do: "abandon" }]);
  };
  const element = panel(
    "turn",
    {
      title: `${table.players[sled.seat].name}'s turn`,
      lead: "Pick a speed, then a lit box. Each shows its chance to pass.",
      keys: "← → choose · Tab next row · Enter rolls",
    },
    html(
      "div",
      { class: "row" },
      html("b", null, "Speed"),
      html("div", { class: "chips", role: "radiogroup", "aria-label": "Speed" }, speedChips),
    ),
    html("div", { class: "row" }, html("b", null, "Route"), routeList),
    sums,
    html("footer", null, typed, confirm),
    prompt.may_abandon && html("button", { class: "rule", onclick: abandon }, "Abandon the run"),
  );
  chooseSpeed(speed);
  return element;
}

/** Every modifier, the number needed, and what each roll brings. @param {Route} route @param {any} prompt */
function working({ check, buried }, { bonus, dc, die }) {
  if (!check)
    return html(
      "p",
      null,
      buried
        ? "The avalanche will bury you here."
        : "Standing still takes no check, and anything carried over lapses.",
    );
  /** @type {[string, number][]} */
  const parts = [["Dexterity + skill − 1", bonus], ...check.parts];
  const needs =
    check.need > die ? "Can't pass" : check.need <= 1 ? "Can't fail" : `Needs ${check.need}+`;
  const modifiers = parts.map(([cause, amount]) =>
    html("li", null, html("span", null, cause), " ", html("b", null, signed(amount))),
  );
  const outcomes = check.outcomes.map(({ rolls: [low, high], chance, text, tone }) =>
    html(
      "li",
      { class: tone },
      html("b", null, low === high ? low : `${low}–${high}`),
      html("span", null, text),
      html("b", null, percent(chance)),
    ),
  );
  return [
    html("ul", { class: "modifiers", "aria-label": "Modifiers" }, modifiers),
    html(
      "p",
      { class: "needs", role: "status" },
      html("b", { class: "display" }, needs),
      ` d${die} ${signed(bonus + check.modifier)} against DC ${dc}`,
    ),
    html("ul", { class: "outcomes", "aria-label": "Outcomes" }, outcomes),
  ];
}
