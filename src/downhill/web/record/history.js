/** A player's finished races, a page at a time. */

import { section } from "../home/parts.js";
import { listOf } from "../online/presence.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { ordinal } from "../ui/numbers.js";
import { WHEN } from "../ui/times.js";
import { requestButton } from "../ui/widgets.js";
import { recordApi } from "./api.js";
import { ratingChange } from "./figures.js";

/** @import {History, PastRace} from "./messages.js" */

/** @param {string} game @param {History} first */
export function historySection(game, first) {
  const list = html("ol", { class: "past-races" }, first.races.map(raceRow));
  let { next } = first;
  const older = requestButton({ hidden: next === null }, showOlder, "Older races");

  async function showOlder() {
    const page = await recordApi.history(game, next ?? undefined);
    const rows = page.races.map(raceRow);
    list.append(...rows);
    next = page.next;
    older.hidden = next === null;
    rows[0]?.focus();
  }

  return section("History", list, older);
}

/** @param {PastRace} race */
function raceRow(race) {
  const { title, at, place, seats, finished, summary, rivals, unrated, stage } = race;
  const against = rivals.length ? `against ${listOf(rivals)}` : "alone";
  return html(
    "li",
    { tabindex: -1, "data-place": finished && seats > 1 && place },
    html(
      "p",
      { class: "place" },
      html("b", { class: "display" }, finished && seats > 1 ? ordinal(place) : "–"),
      seats > 1 && html("small", null, `of ${seats}`),
    ),
    html(
      "div",
      { class: "what" },
      html("h3", null, title, stage && [" ", html("span", { class: "tag" }, "Career")]),
      html("small", null, `${WHEN.format(at * 1000)}, ${against}`),
      unrated && html("small", null, `Unrated. ${unrated}`),
    ),
    html("p", { class: "summary" }, summary),
    points(race),
    html("div", { class: "buttons" }, links(race)),
  );
}

/** @param {PastRace} race */
function points({ rating_before: before, rating_after: after }) {
  if (before === null || after === null) return null;
  const { text, way } = ratingChange(before, after);
  const change = html("b", { class: `change ${way}` }, text);
  return html("p", { class: "points" }, change, html("small", null, `to ${Math.round(after)}`));
}

/** @param {PastRace} race */
function links({ table, seat, title }) {
  if (!table) return html("small", null, "Replay deleted");
  /** @type {(label: string, mark: Element, query: string) => HTMLElement} */
  const link = (label, mark, query) =>
    html(
      "a",
      {
        class: "button quiet",
        href: `#/replay/${table}${query}`,
        "aria-label": `${label} ${title}`,
      },
      mark,
      html("span", null, label),
    );
  return [link("Replay", icon("play"), ""), link("Review", icon("hint"), `?review=${seat}`)];
}
