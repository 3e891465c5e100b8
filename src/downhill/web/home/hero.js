/** The top of every game's front page. */

import { builderOf, frontPageOf, GAMES } from "../games.js";
import { jersey } from "../player/jersey.js";
import { me } from "../player/player.js";
import { myRaces } from "../storage/storage.js";
import { openRulebook } from "../table/rulebook.js";
import { button, html, sprite } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { chosenEdition } from "./editions.js";
import { resumeLinks, showRaces } from "./race-list.js";
import { chosenRules, rulesEditorOf } from "./rules-picker.js";

/**
 * @param {object} hero
 * @param {string} hero.game
 * @param {Element} [hero.art]
 * @param {[string, string]} hero.kicker A sprite, and what kind of game it is.
 * @param {[string, string]} hero.title In two colours.
 * @param {string} hero.pitch
 * @param {HTMLElement[]} hero.calls
 * @param {HTMLElement} hero.summary What the first call will start.
 */
export function hero({ game, art, kicker, title, pitch, calls, summary }) {
  const words = html(
    "div",
    { class: "hero-words" },
    html("p", { class: "kicker display" }, sprite(kicker[0]), kicker[1]),
    html("h1", null, title[0], html("span", null, title[1])),
    html("p", { class: "pitch" }, pitch),
    [resumeLinks(game), html("div", { class: "calls" }, calls), summary],
  );
  // Whoever has raced this game needs no pitch, and has races to see.
  const look = myRaces().some((race) => race.game === game) ? "hero returning" : "hero";
  return [masthead(game), html("div", { class: look }, art, words)];
}

/** Returns links to each game's front page or builder. @param {string} game @param {(game: string) => string} address */
export function gameTabs(game, address) {
  const games = [...GAMES.values()].filter((each) => address !== builderOf || each.has_builder);
  const tabs = games.map(({ id, name }) =>
    html("a", { class: "display", href: address(id), "aria-current": id === game && "page" }, name),
  );
  return html("nav", { class: "game-tabs", "aria-label": "Games" }, tabs);
}

/** Returns a link that opens the chosen house rules, or else new ones. @param {string} game */
function rulesEditorLink(game) {
  const address = () => rulesEditorOf(game, chosenRules(game));
  // Others may have been chosen since the page was drawn.
  const onclick = () => link.setAttribute("href", address());
  const title = "Change the rules, compare them in the lab, and print them";
  const props = { class: "button quiet", href: address(), title, onclick };
  /** @type {HTMLElement} */
  const link = html("a", props, icon("lab"), "Rules editor");
  return link;
}

/** @param {string} game */
function masthead(game) {
  const { has_builder, has_rules_editor, has_rulebook } = GAMES.get(game) ?? {};
  const showRules = () => openRulebook(game, chosenEdition(game));
  return html(
    "header",
    { class: "masthead" },
    gameTabs(game, frontPageOf),
    html(
      "div",
      { class: "buttons" },
      has_builder &&
        html("a", { class: "button quiet", href: builderOf(game) }, icon("edit"), "Builder"),
      has_rules_editor && rulesEditorLink(game),
      button([icon("flag"), "My races"], showRaces, "button quiet"),
      has_rulebook && button([icon("rules"), "Rules"], showRules, "button quiet"),
      html("a", { class: "button quiet", href: "#/competitions" }, icon("trophy"), "Leagues"),
      me()
        ? html("a", { class: "button quiet", href: "#/record" }, jersey(me()), "Record")
        : html("a", { class: "button quiet", href: "#/me" }, jersey(null), "Sign in"),
    ),
  );
}
