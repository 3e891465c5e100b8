/** Head-to-head: how a player has fared against each person and each bot. */

import { section } from "../home/parts.js";
import { jersey } from "../player/jersey.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import {Rival, Rivals} from "./messages.js" */
/** @typedef {(bot: string | null) => Element | null} Face */

const LETTERS = { ahead: "W", level: "T", behind: "L" };
const NOBODY = {
  People: "Race a friend online, and your score against them is kept here.",
  Bots: "No rated race against a bot yet.",
};

/** Returns the section, or null before any rated race. @param {Rivals} rivals @param {Face} [face] */
export function rivalsSection({ people, bots }, face) {
  if (!people.length && !bots.length) return null;
  /** @type {(title: keyof typeof NOBODY, rivals: Rival[]) => HTMLElement} */
  const panel = (title, rivals) =>
    html(
      "div",
      { class: "card" },
      html("h3", null, title),
      rivals.length
        ? html(
            "ul",
            null,
            rivals.map((rival) => rivalRow(rival, face)),
          )
        : html("p", { class: "aside" }, NOBODY[title]),
    );
  const panels = [panel("People", people), panel("Bots", bots)];
  return section("Head to head", html("div", { class: "head-to-head" }, panels));
}

/** @param {Rival} rival @param {Face} [face] */
function rivalRow({ name, colours, bot, points, ahead, level, behind, form }, face) {
  const facts = [points !== null && `Rated ${points}`, level > 0 && `${level} tied`];
  const latest = html(
    "span",
    { class: "latest", role: "img", "aria-label": `Latest: ${form.join(", ")}` },
    form.map((meeting) => html("i", { class: meeting }, LETTERS[meeting])),
  );
  const score = { class: "display", role: "img", "aria-label": `${ahead} ahead, ${behind} behind` };
  const shares = { "grid-template-columns": `${ahead}fr ${level}fr ${behind}fr` };
  return html(
    "li",
    null,
    colours ? jersey(colours) : (face?.(bot) ?? icon("bot")),
    html("p", null, html("b", null, name), html("small", null, facts.filter(Boolean).join(" · "))),
    latest,
    html("b", score, `${ahead}–${behind}`),
    html("span", { class: "shares", style: shares }, html("i"), html("i"), html("i")),
  );
}
