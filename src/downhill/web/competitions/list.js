/** The competitions that this device's player organises or has entered. */

import { persist } from "../api/retries.js";
import { GAMES } from "../games.js";
import { clubPage, pageHeading } from "../player/club-page.js";
import { fill, header, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted, ordinal } from "../ui/numbers.js";
import { competitions } from "./api.js";
import { progress } from "./words.js";

const HOW = {
  "Share one link":
    "People enter from their phones, with no sign-up. Bots can make up the numbers.",
  "Rounds run themselves":
    "Each is drawn so that you meet new rivals. Nobody who stays away holds up a deadline.",
  "Standings keep themselves":
    "Results flow in, or are typed in from cardboard. Put them on a TV, or take a CSV.",
};

/** @param {HTMLElement} main @param {AbortSignal} signal */
export async function showList(main, signal) {
  const mine = await persist(competitions.mine, signal);
  const create = html(
    "a",
    { class: "button primary", href: "#/competitions/new" },
    icon("add"),
    "New competition",
  );
  const none = html(
    "li",
    { class: "none" },
    "None yet. Make one, or open the link that your organiser sent.",
  );
  const list = html("ul", { class: "races" }, mine.length ? mine.map(row) : none);
  const panels = Object.entries(HOW).map(([title, text]) =>
    html("div", null, html("h3", null, title), html("p", null, text)),
  );
  const page = await clubPage(
    "competitions",
    "Leagues and knockouts",
    pageHeading("Leagues and knockouts", "For 4 to 200 entrants, in one evening or over a season."),
    html("section", null, header("My competitions", create), list),
    !mine.length && html("section", null, html("div", { class: "panels" }, panels)),
  );
  fill(main, page);
}

/** @param {import("./messages.js").Listing} listing */
function row({ heading, rank, table }) {
  const { id, name, game, format, field, organiser } = heading;
  const facts = [
    `${GAMES.get(game)?.name} ${format}`,
    counted(field, "entrant"),
    rank && `You are ${ordinal(rank)}`,
    organiser && "You organise it",
  ];
  return html(
    "li",
    { class: table && "my-turn" },
    html(
      "div",
      null,
      html("h3", null, name, " ", html("span", { class: "state" }, progress(heading))),
      html("p", null, facts.filter(Boolean).join(" · ")),
    ),
    table && html("a", { class: "button primary", href: `#/table/${table}` }, "My table"),
    html(
      "a",
      { class: "button", href: `#/competitions/${id}`, "aria-label": `Open ${name}` },
      "Open",
    ),
  );
}
