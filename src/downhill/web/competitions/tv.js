/** The standings for a whole room: large, with no controls, and turning its own pages. */

import { fillScreen } from "../display/address.js";
import { setTitle } from "../online/attention.js";
import { fill, html } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { redraw } from "../ui/widgets.js";
import { competitions } from "./api.js";
import { winners } from "./entry.js";
import { LiveCompetition } from "./live.js";
import { fixtureCard } from "./rounds.js";
import { standingsTable } from "./standings.js";
import { moment, progress } from "./words.js";

const PAGE_MS = 10_000;
const ROWS = 16;
const FEW_ROWS = 8;
const TABLES = 4;
const ROUNDS = 6;

/** @param {string} id @param {HTMLElement} main @param {AbortSignal} signal */
export async function showTv(id, main, signal) {
  const live = await LiveCompetition.load(id, signal);
  signal.throwIfAborted();
  const [title, standings, side] = [html("div"), html("div"), html("div")];
  const code = html("img", {
    src: competitions.qrUrl(id),
    alt: "The competition's link as a QR code",
  });
  const corner = html("img", { src: code.src, alt: code.alt });
  const top = html(
    "header",
    null,
    title,
    corner,
    iconButton("screen", "Fill the screen", fillScreen),
  );
  const screen = html("div", { class: "league-tv" }, top, standings, side);
  fill(main, screen);
  setTitle(live.overview.heading.name);
  let turns = 0;

  /** @template Item @param {Item[]} items @param {number} most */
  function pageOf(items, most) {
    const pages = Math.ceil(items.length / most) || 1;
    const [page, size] = [turns % pages, Math.ceil(items.length / pages)];
    const mark = pages > 1 && html("p", { class: "page" }, `Page ${page + 1} of ${pages}`);
    return { items: items.slice(page * size, (page + 1) * size), mark };
  }

  function show() {
    const { heading, rounds, entrants, invite } = live.overview;
    const { round, phase } = heading;
    corner.hidden = !round;
    const deadline = phase === "racing" && rounds[round - 1].deadline;
    const line = [
      winners(live) || progress(heading),
      phase === "racing" && live.trackOf(round),
      deadline && `Deadline ${moment(deadline)}`,
    ]
      .filter(Boolean)
      .join(" · ");
    redraw(title, [heading.name, line], () => [
      html("h1", null, heading.name),
      html("p", null, line),
    ]);
    const rows = pageOf(live.overview.standings, ROWS);
    // A small field fills the screen as a large one does.
    screen.dataset.size = rows.items.length <= FEW_ROWS ? "few" : "many";
    screen.dataset.phase = phase;
    redraw(standings, [rows.items, entrants, heading], () => [
      standingsTable(live, { rows: rows.items, lastRounds: ROUNDS }),
      rows.mark,
    ]);
    const fixtures = rounds.at(-1)?.fixtures ?? [];
    const tables = pageOf(
      fixtures.map((_, at) => at + 1),
      TABLES,
    );
    redraw(side, [tables.items, fixtures, entrants, round], () =>
      round
        ? [
            html(
              "ul",
              { class: "fixtures" },
              tables.items.map((n) => fixtureCard(live, round, n)),
            ),
            tables.mark,
          ]
        : html(
            "div",
            { class: "scan" },
            html("h2", null, "Scan to take part"),
            code,
            html("p", null, invite),
          ),
    );
  }

  const turning = setInterval(() => {
    turns++;
    show();
  }, PAGE_MS);
  signal.addEventListener("abort", () => clearInterval(turning));
  await live.follow(show, signal);
}
