/** One line on how the mode stands: the stage, the next cut, or the gap to the ghost. */

import { fill, html } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { clock, gap } from "../../../ui/times.js";
import { legName } from "./series.js";
import { retry } from "./trials.js";

/** @import {Table} from "../../../table/types.js" */
/** @import {Meet} from "../types.js" */

export class Strip {
  element = html("section", { class: "meet", "aria-label": "The mode" });
  #news = html("div");

  /** @param {Table} table */
  constructor(table) {
    const { mode, name } = table.board.meet;
    const rule = { class: "display", type: "button", onclick: () => table.openRule(mode) };
    const again = { class: "button small", type: "button", onclick: () => retry(table) };
    const mayRetry = mode === "time-attack" && table.mine.length > 0;
    this.table = table;
    this.element.hidden = mode === "race";
    fill(
      this.element,
      html("button", rule, name),
      this.#news,
      mayRetry && html("button", again, icon("retry"), "Retry"),
    );
  }

  /** @param {Meet} meet */
  show(meet) {
    const { board, players } = this.table;
    if (meet.table) fill(this.#news, `${legName(this.table, meet.leg)} · ${board.name}`);
    else if (meet.splits) fill(this.#news, splits(board, meet.splits));
    else if (meet.cut === undefined || meet.in_danger === undefined) fill(this.#news);
    else {
      const danger = html("b", { class: "danger" }, `${players[meet.in_danger].name} in danger`);
      fill(this.#news, `Cut after ${board.sectors[meet.cut].name} · `, danger);
    }
  }
}

/** @param {any} board @param {number[]} times */
function splits({ meet, sectors }, times) {
  const { ghost, medals, goal } = meet.trial;
  const targets = [
    ghost && `Ghost: ${ghost.name}, ${clock(ghost.time)}`,
    `Gold ${clock(medals.gold)}`,
    goal && `Goal: under ${clock(goal)}`,
  ];
  const chips = times.map((seconds, sector) => {
    const behind = seconds - (ghost?.splits[sector] ?? seconds);
    const look = { class: `chip ${behind > 0 ? "behind" : "ahead"}`, title: sectors[sector].name };
    return html("li", look, ghost ? gap(behind) : clock(seconds));
  });
  return [
    html("p", null, targets.filter(Boolean).join(" · ")),
    html("ol", { class: "splits", "aria-label": "Gap at each sector" }, chips),
  ];
}
