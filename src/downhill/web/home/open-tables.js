/** The lobbies on this server that anyone may join. */

import { ApiError, request } from "../api/request.js";
import { GAMES } from "../games.js";
import { listOf } from "../online/presence.js";
import { myRaces } from "../storage/storage.js";
import { header, html } from "../ui/dom.js";
import { counted } from "../ui/numbers.js";
import { span } from "../ui/times.js";
import { redraw } from "../ui/widgets.js";

/** @import {OpenTable} from "../player/messages.js" */

const EVERY_MS = 15_000;

/** Returns a section that is hidden while there are none. */
export function openTables() {
  const list = html("ul", { class: "races" });
  const section = html(
    "section",
    { "aria-label": "Open tables", hidden: true },
    header("Open tables"),
    list,
  );
  async function refresh() {
    try {
      /** @type {OpenTable[]} */
      const all = document.hidden ? [] : await request("/_api/open-tables");
      const tables = all.filter(({ id }) => !myRaces().some((race) => race.id === id && race.mine));
      section.hidden = tables.length === 0;
      redraw(list, tables, () => tables.map(row));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }
  const timer = setInterval(refresh, EVERY_MS);
  window.addEventListener("hashchange", () => clearInterval(timer), { once: true });
  refresh();
  return section;
}

/** @param {OpenTable} table */
function row({ id, game, names, free, clock, house_rules }) {
  const seats = html("span", { class: "state" }, `${counted(free, "seat")} free`);
  const facts = [
    names.length ? `With ${listOf([...names])}` : "Nobody has sat down yet",
    clock ? `${span(clock)} a decision` : "No clock",
    house_rules && "House rules",
  ];
  return html(
    "li",
    null,
    html(
      "div",
      null,
      html("h3", null, GAMES.get(game)?.name, " ", seats),
      html("p", null, facts.filter(Boolean).join(" · ")),
    ),
    html("a", { class: "button primary", href: `#/table/${id}`, "data-key": id }, "Join"),
  );
}
