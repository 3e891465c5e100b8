/** The organiser's dialogs: entrants, results and deadlines. */

import { html } from "../ui/dom.js";
import { ordinal } from "../ui/numbers.js";
import { competitions } from "./api.js";
import { entrantsBox, field, formDialog, Menu, momentBox } from "./fields.js";
import { hasResult } from "./words.js";

/** @import {LiveCompetition} from "./live.js" */

/** @param {LiveCompetition} live */
export function addEntrants(live) {
  const { heading, entrants } = live.overview;
  const box = entrantsBox(
    () => heading.game,
    entrants.map((it) => it.name),
  );
  const late = heading.round > 0 && html("p", null, `They race from round ${heading.round + 1}.`);
  formDialog("Add entrants", "Add", () => live.after(competitions.add(live.id, box.read())), [
    late,
    box.element,
  ]);
}

/** @param {LiveCompetition} live @param {number} number */
export function editEntrant(live, number) {
  const [entrant, { format, round, phase }] = [live.entrant(number), live.overview.heading];
  const name = html("input", { type: "text", value: entrant.name, required: true, maxlength: 30 });
  const bonus = html("input", {
    type: "number",
    value: entrant.bonus,
    min: -1000,
    max: 1000,
    required: true,
  });
  const withdrawn = html("input", { type: "checkbox", checked: entrant.withdrawn });
  const free = html("input", { type: "checkbox" });
  const send = () => {
    const change = {
      name: name.value,
      bonus: bonus.valueAsNumber,
      // Only if it was changed here, since they may have withdrawn meanwhile.
      withdrawn: withdrawn.checked === entrant.withdrawn ? null : withdrawn.checked,
      free: free.checked,
    };
    return live.after(competitions.changeEntrant(live.id, number, change));
  };
  formDialog(entrant.name, "Save", send, [
    field("Name", name),
    format === "league" &&
      field("Extra points", bonus, "For a late entry, say. Below zero, a penalty."),
    phase !== "over" &&
      html(
        "label",
        null,
        withdrawn,
        round ? "Withdrawn: later rounds leave them out" : "Take them off the list",
      ),
    entrant.claimed && html("label", null, free, "Free this name, so that it can be claimed again"),
  ]);
}

/** @param {LiveCompetition} live @param {number} round @param {number} table Both from 1. */
export function typeResult(live, round, table) {
  const fixture = live.overview.rounds[round - 1].fixtures[table - 1];
  const known = hasResult(fixture);
  /** @type {(number | null | undefined)[]} */
  const places = [...fixture.starters.map((_, at) => at + 1), null];
  /** @param {number | null | undefined} place */
  const words = (place) => (place === undefined ? "Choose…" : place ? ordinal(place) : "No-show");
  const names = fixture.starters.map(({ entrant }) => live.entrant(entrant).name);
  const menus = fixture.starters.map(
    ({ place }, seat) => new Menu(names[seat], places, words, known ? place : undefined),
  );
  const send = () => {
    const missing = menus.findIndex((menu) => menu.value === undefined);
    if (missing >= 0) throw new Error(`Choose a place for ${names[missing]}.`);
    return live.after(
      competitions.typeResult(
        live.id,
        round,
        table,
        menus.map((menu) => menu.value ?? null),
      ),
    );
  };
  const replaces =
    fixture.status === "awaited" && fixture.table
      ? " This counts in place of the online race."
      : "";
  formDialog(`Round ${round}, table ${table}`, "Save result", send, [
    html("p", null, `For a tie, give the same place.${replaces}`),
    html(
      "div",
      { class: "places" },
      menus.map((menu) => menu.element),
    ),
  ]);
}

/** @param {LiveCompetition} live */
export function moveDeadlines(live) {
  const { rounds } = live.overview;
  const latest = rounds[rounds.length - 1];
  const [start, end] = [momentBox(latest.start_by), momentBox(latest.deadline)];
  const gathering = latest.fixtures.some((it) => it.phase === "lobby");
  const send = () => {
    const times = { start_by: gathering ? start.read() : null, deadline: end.read() };
    return live.after(competitions.moveDeadlines(live.id, rounds.length, times));
  };
  formDialog(`Round ${rounds.length}'s deadlines`, "Save", send, [
    gathering && field("Tables start by", start.box),
    field("Finish by", end.box, "In this device's time zone. Leave it empty for none."),
  ]);
}
