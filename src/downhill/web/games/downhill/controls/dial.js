/** The dial: a ring for each gear, and a spoke for each effort. */

import { arrowKeys, check, confirmButton, factList, panel } from "../../../table/controls.js";
import { fill, html, svg } from "../../../ui/dom.js";
import { percent, signed, spanText } from "../../../ui/numbers.js";
import { polar } from "../../../ui/shapes.js";
import { cornerFacts, costFacts, dialName, hexes, spoken, title, tokenFacts } from "../wording.js";
import { dialNews, slingshotFacts } from "./rival-facts.js";
import { suggestedSetting } from "./suggestions.js";

/** @import {DialPrompt, Scene, Setting} from "../messages.js" */
/** @import {Decision, Fact, Table} from "../types.js" */

/** @typedef {DialPrompt["dials"][number]} Cell A setting, or a dial that is refused. */

/** The face is a slice of a large wheel: its outer radius, half its angle and each ring's depth. */
const RIM = 900;
const SPREAD = 0.208;
const RING = 38;
/** The share of the face that the gears' numbers take. */
const MARGIN = 0.075;

/** @param {DialPrompt} prompt @param {Decision} decision */
export function dialControls(prompt, { table, board, scene, rider, play }) {
  const settings = shownDials(prompt.dials);
  const columns = settings.filter(({ action }) => action.gear === 1).length;
  const readout = html("div", { class: "readout" });
  const confirm = confirmButton("Lock in", () => "refusal" in selected || play([selected.action]));
  const needle = svg("path", { class: "needle", d: `M0 ${3 * RING - RIM - 3}l7 13h-14z` });
  /** @type {Cell} */
  let selected = suggestedSetting(settings, rider);

  /** @param {Cell} setting */
  function preview(setting) {
    const heading = html("b", { class: "display" }, dialName(setting.action));
    fill(readout, heading, factList(facts(setting, table, scene)));
    if ("refusal" in setting) board.marks.clear();
    else board.marks.forecast(rider.hex, setting.forecast);
  }

  /** @param {Cell} setting */
  function select(setting) {
    selected = setting;
    const place = settings.indexOf(setting);
    check(cells, place);
    needle.style.rotate = `${bearing((place % columns) + 0.5, columns)}rad`;
    confirm.setAttribute("aria-disabled", String("refusal" in setting));
    preview(setting);
  }

  const cells = settings.map((setting, place) => {
    const cell = drawCell(setting, Math.floor(place / columns), place % columns, columns);
    const words = spoken(facts(setting, table, scene));
    cell.setAttribute("aria-label", `${dialName(setting.action)}. ${words}`);
    cell.addEventListener("click", () => {
      table.sound("click");
      select(setting);
    });
    cell.addEventListener("pointermove", ({ pointerType, movementX, movementY }) => {
      // In the narrow layout a longer readout would push the dial from under the pointer.
      const steady = !matchMedia("(max-width: 980px)").matches;
      if (pointerType === "mouse" && (movementX || movementY) && steady) preview(setting);
    });
    return cell;
  });
  arrowKeys(cells, columns);
  const face = svg(
    "svg",
    { class: "dial", viewBox: `-190 ${-RIM - 22} 380 161` },
    drawLegends(settings, columns, rider.gear),
    svg("g", { role: "radiogroup", "aria-label": "Gear and effort" }, cells),
    needle,
  );
  const holder = html(
    "div",
    {
      class: "face",
      onpointerleave: () => holder.isConnected && preview(selected),
      onfocusin: (/** @type {FocusEvent} */ { target }) =>
        select(settings[cells.indexOf(/** @type {SVGGElement} */ (target))] ?? selected),
    },
    face,
  );
  select(selected);

  const forecasts = settings.flatMap((it) => ("refusal" in it ? [] : it.forecast.path));
  board.frame([...board.ahead(rider.hex, 6), ...forecasts]);
  const words = {
    title: "Set your speed",
    lead: "Each number is your Velocity: the hexes you must ride.",
    keys: "← → effort · ↑ ↓ gear · Enter locks in",
  };
  const news = dialNews(table, scene, rider).map(({ text, tone }) =>
    html("span", { class: tone }, text, " "),
  );
  const bulletin = news.length > 0 && html("p", { class: "news" }, news);
  return panel(
    "dial",
    bulletin ? { ...words, lead: "" } : words,
    bulletin,
    holder,
    html("footer", null, readout, confirm),
  );
}

/** Returns the dials to draw, top gear first, with only one brake setting that is too hard. @param {Cell[]} dials */
function shownDials(dials) {
  const brakes = dials.filter((it) => it.action.effort === "brake" && !("refusal" in it));
  const hardest = Math.max(0, ...brakes.map(({ action }) => action.amount ?? 0));
  return dials
    .filter(({ action }) => action.effort !== "brake" || (action.amount ?? 0) <= hardest + 1)
    .toSorted((a, b) => b.action.gear - a.action.gear);
}

/** @param {Setting} setting @param {Table} table @returns {Fact[]} */
function speedFacts({ velocities, forecast, draft }, table) {
  const icon = "icon-velocity";
  if (draft) {
    const { slingshot } = draft;
    const dial = `${table.players[draft.rival].name}'s dial decides (now ${forecast.velocity})`;
    const reach = `${slingshot} more with no contact, so ${hexes(draft.velocity[1] + slingshot)} at most`;
    const gain = table.board.rivalry ? reach : `+${slingshot}`;
    /** @type {(Fact | false)[]} */
    const facts = [
      { text: `Ride ${spanText(draft.velocity)}: ${dial}`, icon },
      slingshot > 0 && { text: `Slingshot: up to ${gain}`, tone: "good" },
      draft.stamina[1] > 0 && { text: `${signed(draft.stamina[1])} Stamina if they fall` },
    ];
    return facts.filter((fact) => fact !== false);
  }
  const sure = `${hexes(forecast.velocity)} (${title(forecast.band)})`;
  const spread = velocities.map(([velocity, chance]) => `${velocity} (${percent(chance)})`);
  const text = `Ride ${velocities.length === 1 ? sure : spread.join(", ")}`;
  return [{ text, icon }, ...slingshotFacts(forecast, table)];
}

/** @param {Cell} setting @param {Table} table @param {Scene} scene @returns {Fact[]} */
function facts(setting, table, scene) {
  if ("refusal" in setting) return [{ text: setting.refusal, tone: "bad" }];
  const { mishaps, forecast, control_dice: dice } = setting;
  return [
    ...speedFacts(setting, table),
    ...costFacts(setting),
    ...Object.entries(mishaps).map(
      ([mishap, chance]) =>
        /** @type {Fact} */ ({ text: `${title(mishap)} ${percent(chance)}`, tone: "bad" }),
    ),
    ...cornerFacts(forecast),
    ...tokenFacts(forecast, scene),
    ...(dice ? [{ text: `${dice} Control ${dice === 1 ? "die" : "dice"}` }] : []),
  ];
}

/** Radians from upright. @param {number} column @param {number} columns */
function bearing(column, columns) {
  return SPREAD * (2 * (MARGIN + ((1 - MARGIN) * column) / columns) - 1);
}

/** @param {string | number} words @param {number} angle @param {number} radius @param {string} kind */
function legend(words, angle, radius, kind) {
  const transform = `rotate(${(angle * 180) / Math.PI}) translate(0 ${-radius})`;
  return svg("text", { class: kind, transform }, words);
}

/** @param {Cell} setting @param {number} row @param {number} column @param {number} columns */
function drawCell(setting, row, column, columns) {
  const [outer, inner] = [RIM - row * RING - 1.5, RIM - (row + 1) * RING + 1.5];
  const [left, right] = [bearing(column, columns) + 0.0016, bearing(column + 1, columns) - 0.0016];
  const middle = (left + right) / 2;
  const corners = [
    polar(left, outer),
    polar(right, outer),
    polar(right, inner),
    polar(left, inner),
  ];
  const cell = svg(
    "g",
    { role: "radio", "aria-disabled": "refusal" in setting },
    svg("polygon", { points: corners.join(" ") }),
  );
  if ("refusal" in setting) return cell;
  const { velocities, forecast, mishaps, draft } = setting;
  cell.dataset.band = forecast.band;
  const rolled = draft ? draft.velocity[0] < draft.velocity[1] : velocities.length > 1;
  const dicey = forecast.corners.some(
    ({ this_move, optional, strain }) =>
      this_move && !optional && (strain === "roll" || strain === "wall"),
  );
  const figure = `${forecast.velocity}${rolled ? "?" : ""}`;
  cell.append(legend(figure, middle, inner + 11, rolled ? "rolled" : "speed"));
  if (dicey || mishaps.overheat) cell.append(legend("▲", middle, outer - 9, "alert"));
  if (draft && forecast.slingshot)
    cell.append(legend(`+${forecast.slingshot}`, middle, inner + 2, "extra"));
  return cell;
}

/** @param {Cell[]} settings @param {number} columns @param {number} gear */
function drawLegends(settings, columns, gear) {
  const efforts = settings.slice(0, columns).map(({ action }) => action);
  const side = -SPREAD * (1 - MARGIN);
  const names = [...new Set(efforts.map(({ effort }) => effort))].map((name) => {
    const first = efforts.findIndex(({ effort }) => effort === name);
    const count = efforts.filter(({ effort }) => effort === name).length;
    const radius = RIM + (efforts[first].amount ? 12 : 5);
    return legend(name, bearing(first + count / 2, columns), radius, `effort ${name}`);
  });
  const amounts = efforts.map(({ amount }, column) =>
    legend(amount ?? "", bearing(column + 0.5, columns), RIM + 2, "amount"),
  );
  const gears = [3, 2, 1].map((own, row) =>
    legend(own, side, RIM - row * RING - 26, own === gear ? "gear engaged" : "gear"),
  );
  const heading = legend("Gear", side, RIM + 5, "effort");
  return svg("g", { "aria-hidden": true }, heading, names, amounts, gears);
}
