/** A player's rating in each game. */

import { frontPageOf, GAMES } from "../games.js";
import { section } from "../home/parts.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted, percent } from "../ui/numbers.js";
import { nextAnchor, ratingChange, ratingText } from "./figures.js";
import { trendChart, trendLine } from "./trend.js";

/** @import {GameRecord, RatingFacts} from "./messages.js" */

const WHAT_COUNTS =
  "A race is rated if it has a rival, the standard rules, and no hint or undo. The bots' ratings never move.";

/** Returns a card for each game, which leads to its record. @param {GameRecord[]} games @param {string} shown */
export function gameCards(games, shown) {
  const cards = games.map(({ game, races, rating }) =>
    html(
      "a",
      { href: `#/record/${game}`, "data-game": game, "aria-current": game === shown && "page" },
      html("span", { class: "display name" }, GAMES.get(game)?.name),
      html("b", { class: "display" }, rating ? ratingText(rating) : "–"),
      html("small", null, races ? counted(races, "race") : "Not raced yet"),
      rating && trendLine(rating.trend),
    ),
  );
  return html(
    "section",
    null,
    html("nav", { class: "game-cards", "aria-label": "Ratings" }, cards),
  );
}

/** @param {GameRecord} record */
export function ratingSection(record) {
  const { rating, anchors } = record;
  const about = html("p", { class: "aside" }, WHAT_COUNTS);
  if (!rating) {
    const words = html("p", null, "No rated race yet. Your first will put you among the bots.");
    return section(
      "Rating",
      html("div", { class: "card invitation" }, words, about, calls(record)),
    );
  }
  const chart = trendChart(rating.trend, anchors, nextAnchor(anchors, rating.points));
  const side = html("div", { class: "facts" }, facts(record, rating), calls(record));
  return section("Rating", html("div", { class: "card rating" }, side, chart, about));
}

/** Returns the ways to race next. @param {Pick<GameRecord, "game" | "has_career">} record */
export function calls({ game, has_career }) {
  const race = { class: has_career ? "button" : "button primary", href: frontPageOf(game) };
  return html(
    "div",
    { class: "buttons" },
    has_career && html("a", { class: "button primary", href: "#/career" }, icon("flag"), "Career"),
    html("a", race, "New race"),
  );
}

/** @param {GameRecord} record @param {RatingFacts} rating */
function facts({ rated, wins, anchors }, rating) {
  const { points, trend, peak, provisional, settled } = rating;
  const { text, way } = ratingChange(trend[0], points);
  const target = nextAnchor(anchors, points);
  /** @type {(name: string, figure: string | number) => HTMLElement} */
  const figure = (name, value) =>
    html("div", null, html("dt", null, name), html("dd", { class: "display" }, value));
  return [
    html(
      "p",
      { class: "headline" },
      html("b", { class: "display" }, ratingText(rating)),
      html(
        "span",
        null,
        html("b", { class: `change ${way}` }, text),
        ` in ${counted(trend.length - 1, "race")}`,
      ),
    ),
    provisional &&
      html(
        "label",
        { class: "provisional" },
        "Provisional: it moves in big steps until it settles.",
        html("progress", { value: settled }),
      ),
    html(
      "p",
      null,
      target
        ? [
            `${counted(target.points - Math.round(points), "point")} to catch `,
            html("b", null, target.name),
            ".",
          ]
        : "No bot is rated above you.",
    ),
    html(
      "dl",
      null,
      figure("Peak", Math.round(peak)),
      figure("Rated", rated),
      figure("Won", percent(wins / Math.max(rated, 1))),
    ),
  ];
}
