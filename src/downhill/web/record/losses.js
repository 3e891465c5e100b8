/** Where time is lost: the coach's reviews of recent races, added up by kind of decision. */

import { section } from "../home/parts.js";
import { button, fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { messageOf } from "../ui/notices.js";
import { counted } from "../ui/numbers.js";
import { recordApi } from "./api.js";
import { amountText } from "./figures.js";

/** @import {Loss, Losses, WorstMoment} from "./messages.js" */

const TITLE = "Where time is lost";
/** The fewest races in which the older half is worth comparing with the newer. */
const FEWEST_TO_COMPARE = 6;

/**
 * Returns the section, or null with no race to review. It fills in as each review comes.
 * @param {string} game
 * @param {Losses} losses
 * @param {AbortSignal} signal
 */
export function lossesSection(game, losses, signal) {
  if (!losses.waiting && !losses.totals.length) return null;
  const [sums, status] = [html("div"), html("p", { class: "aside", role: "status" })];
  const element = section(TITLE, html("div", { class: "card losses" }, sums, status));

  async function reviewAll() {
    try {
      for (show(); losses.waiting && !signal.aborted; show())
        losses = await recordApi.reviewNext(game);
    } catch (error) {
      fill(status, `${messageOf(error)} `, button("Try again", reviewAll, "link"));
    }
  }

  function show() {
    const { waiting, totals, unit } = losses;
    const focused = sums.querySelector(":focus")?.getAttribute("data-key");
    fill(sums, totals.length > 0 && [verdict(losses), lossList(losses)]);
    for (const link of sums.querySelectorAll("a")) if (link.dataset.key === focused) link.focus();
    fill(status, waiting > 0 && `The coach is reviewing ${counted(waiting, "recent race")}…`);
    if (unit === "chance") element.querySelector("h2")?.replaceChildren("Where chances are lost");
  }

  reviewAll();
  return element;
}

/** @param {Losses} losses */
function verdict({ totals, unit, decisions: [costliest] }) {
  const mean = (/** @type {number[]} */ some) =>
    amountText(some.reduce((sum, each) => sum + each) / some.length, unit);
  const races = totals.length === 1 ? "your last race" : `your last ${totals.length} races`;
  const half = Math.floor(totals.length / 2);
  return html(
    "div",
    { class: "verdict" },
    html(
      "p",
      null,
      `In ${races}, your decisions cost `,
      html("b", null, mean(totals)),
      unit === "chance" && " of your chance of making it",
      totals.length > 1 && (unit === "chance" ? ", on average" : " a race"),
      totals.length >= FEWEST_TO_COMPARE &&
        `: ${mean(totals.slice(0, half))} in the first ${half}, and ${mean(totals.slice(-half))} in the last ${half}`,
      ".",
    ),
    costliest.worst &&
      html("p", null, html("b", null, `Work on ${costliest.name.toLowerCase()}. `), costliest.tip),
  );
}

/** @param {Losses} losses */
function lossList({ decisions, dice, unit }) {
  const all = dice ? [...decisions, dice] : decisions;
  const most = Math.max(...all.map(({ mean }) => Math.abs(mean)), Number.EPSILON);
  /** @param {Loss} loss */
  function row(loss) {
    const { name, tip, mean, worst } = loss;
    const luck = loss === dice && (mean < 0 ? "gained" : "lost");
    return html(
      "li",
      { class: luck, style: { "--share": Math.abs(mean) / most } },
      html("b", { title: tip }, name),
      html("span", { class: "bar" }),
      html("span", { class: "amount" }, amountText(mean, unit), luck && html("small", null, luck)),
      worst && worstLink(name, worst, unit),
    );
  }
  return html("ul", null, all.map(row));
}

/** @param {string} name @param {WorstMoment} worst @param {Losses["unit"]} unit */
function worstLink(name, { table, title, seat, leg, lost, round, frame, moment, what }, unit) {
  const place = `at=${frame}&review=${seat}&leg=${leg}${moment === null ? "" : `&moment=${moment}`}`;
  const when = `${unit === "s" ? "round" : "turn"} ${round} of ${title}`;
  return html(
    "a",
    { href: `#/replay/${table}?${place}`, "data-key": name },
    icon("play"),
    html("span", null, `Worst: ${amountText(lost, unit)} in ${when}`, html("small", null, what)),
  );
}
