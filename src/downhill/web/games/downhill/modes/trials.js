/** Time Attack beyond one run: ghosts, the leaderboard and trying again. */

import { api } from "../../../api/api.js";
import { startRace } from "../../../home/races.js";
import { forgetRace } from "../../../storage/storage.js";
import { scoreTable } from "../../../table/results.js";
import { button, html } from "../../../ui/dom.js";
import { showError } from "../../../ui/notices.js";
import { clock } from "../../../ui/times.js";
import { title } from "../wording.js";

/** @import {Targets} from "../messages.js" */
/** @import {Table} from "../types.js" */
/** @import {Leader} from "../../../api/messages.js" */

/**
 * Starts the same run again. One that was given up is deleted, and Back skips it.
 * @param {Table} table
 * @param {string} [ghost] The table of a run to ride against, in place of the last ghost.
 */
export async function retry({ id }, ghost) {
  try {
    const { game, options, settings, seats, phase, you } = await api.table(id);
    if (!options.mode) throw new Error("This run came from a file. Start one on the front page.");
    const players = seats.flatMap((it) => (it ? { name: it.name, bot: null, pick: it.pick } : []));
    const rival = ghost && { ghost: await api.record(ghost) };
    const givenUp = phase !== "over" && you.host;
    const again = { game, players, options: { ...options, ...rival } };
    const { take_backs } = settings;
    await startRace({ ...again, settings: { take_backs } }, { replace: givenUp });
    if (!givenUp || location.hash.endsWith(id)) return;
    await api.remove(id);
    forgetRace(id);
  } catch (error) {
    showError("The run can't start", error);
  }
}

/** @param {Targets["medals"]} medals @param {string | null} [earned] */
export function medalList(medals, earned) {
  return html(
    "ul",
    { class: "medals", "aria-label": "Medal times" },
    Object.entries(medals).map(([medal, time]) =>
      html(
        "li",
        { "data-medal": medal, class: medal === earned && "earned" },
        `${title(medal)} `,
        html("b", null, clock(time)),
        medal === earned && " ✓",
      ),
    ),
  );
}

/**
 * @param {Leader[]} leaders
 * @param {((leader: Leader) => void) | null} chase
 * @param {string} [own] A table whose row stands out.
 */
export function leaderTable(leaders, chase, own) {
  if (!leaders.length) return html("p", { class: "aside" }, "No ranked run yet. Be the first.");
  const rows = leaders.map((leader, place) => {
    const { table, name, pick: athlete, time, tiebreak: style } = leader;
    const props = { "aria-label": `Race ${name}'s ghost` };
    return html(
      "tr",
      { class: table === own && "own" },
      html("th", { scope: "row" }, `${place + 1}. ${name}`, html("small", null, athlete)),
      html("td", { class: "display" }, clock(time)),
      html("td", null, style),
      html("td", null, chase && button("Chase", () => chase(leader), "button small", props)),
    );
  });
  return scoreTable("leaders", "Leaderboard", ["Rider", "Time", "Style", "Ghost"], rows);
}
