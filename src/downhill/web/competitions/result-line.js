/** What a table's result means for the competition that drew it. */

import { listOf } from "../online/presence.js";
import { fill, html } from "../ui/dom.js";
import { counted, ordinal } from "../ui/numbers.js";
import { competitions } from "./api.js";

/** Returns an element for the results, which fills itself in. @param {string} id The competition's. @param {string} table */
export function resultLine(id, table) {
  const line = html("p", { class: "competition-result", role: "status" });
  competitions.billing(id, table).then(
    ({ heading, round, no_shows, score }) => {
      const points =
        heading.format === "league" && score ? `, for ${counted(score.points, "point")}` : "";
      const own = score?.place ? `You are ${ordinal(score.place)}${points}.` : "";
      const absent = no_shows.length
        ? `A bot raced for ${listOf(no_shows)}, which scores nothing.`
        : "";
      fill(line, html("b", null, `${heading.name}, round ${round}.`), ` ${own} ${absent}`);
    },
    // The standings have the same news.
    () => line.remove(),
  );
  return line;
}
