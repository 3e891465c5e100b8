/** What a lobby says of the competition that drew its table. */

import { competitions, poll } from "../competitions/api.js";
import { deadlineLines, throughWords } from "../competitions/words.js";
import { html, useStyles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { redraw } from "../ui/widgets.js";

const EVERY_MS = 20_000;

/**
 * Returns a line for the heading, and a notice whose deadlines stay up to date.
 * @param {string} id The competition's.
 * @param {string} table
 * @param {AbortSignal} signal
 */
export async function competitionParts(id, table, signal) {
  await useStyles(new URL("competition.css", import.meta.url));
  const title = html("span", null, "Competition");
  const lines = html("div");
  const back = html(
    "a",
    { class: "button", href: `#/competitions/${id}` },
    icon("trophy"),
    "Standings",
  );
  const notice = html("section", { class: "drawn", "aria-label": "Competition" }, lines, back);

  async function refresh() {
    const billing = await competitions.billing(id, table);
    const { heading, round, through } = billing;
    title.textContent = `${heading.name} · Round ${round} of ${heading.length}`;
    const said = [
      through && throughWords(through, round === heading.length),
      ...deadlineLines(billing),
      !heading.you && "If one of these names is yours, claim it beside the standings.",
    ].filter(Boolean);
    redraw(lines, said, () => [
      html("h2", null, `Round ${round}, table ${billing.table}`),
      said.map((line) => html("p", null, line)),
    ]);
  }

  // The table is still worth showing if its competition can't be had.
  await refresh().catch(() => {});
  poll(refresh, EVERY_MS, signal).catch(() => {});
  return { title, notice };
}
