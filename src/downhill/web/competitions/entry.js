/** What the visitor should do next: enter, go to their table, or wait. */

import { listOf } from "../online/presence.js";
import { ensurePlayer, me } from "../player/player.js";
import { button, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirmFirst } from "../ui/notices.js";
import { counted, ordinal } from "../ui/numbers.js";
import { redraw, requestButton } from "../ui/widgets.js";
import { competitions } from "./api.js";
import { requestForm } from "./fields.js";
import { deadlineLines, moment } from "./words.js";

/** @import {LiveCompetition} from "./live.js" */

/** @param {LiveCompetition} live */
export function entryPanel(live) {
  const name = html("input", {
    type: "text",
    required: true,
    maxlength: 30,
    pattern: ".*\\S.*",
    placeholder: "Your name",
    autocomplete: "nickname",
    "aria-label": "Your name",
  });
  const [lead, names] = [html("p"), html("div", { class: "buttons names" })];
  async function enter() {
    await ensurePlayer(name.value);
    await live.after(competitions.enter(live.id, name.value));
  }
  const row = html(
    "div",
    { class: "buttons" },
    name,
    html("button", { class: "button primary" }, "Enter"),
  );
  const form = requestForm(enter, [html("h2", null, "Take part"), lead, names, row]);
  form.classList.add("call");
  const [winner, mine] = [html("div", { class: "call champion" }), html("div", { class: "call" })];

  // Beside a list, any other name would tempt its owner to enter twice.
  const listed = unclaimedNames(live);
  const usual = me()?.name ?? "";
  if (!listed.length || listed.includes(usual)) name.value = usual;

  /** @param {string} chosen */
  function choose(chosen) {
    name.value = chosen;
    row.querySelector("button")?.focus();
  }

  function show() {
    const { heading, closed } = live.overview;
    const free = unclaimedNames(live);
    const isOpen = live.terms.open_entry && !closed;
    form.hidden = heading.you !== null || heading.phase === "over" || !(isOpen || free.length);
    const words = [
      free.length && `Choose your name${isOpen ? ", or type a new one" : ""}.`,
      isOpen && heading.round && "A new entrant races from the next round.",
    ]
      .filter(Boolean)
      .join(" ");
    redraw(lead, words, () => words);
    redraw(names, free, () =>
      free.map((it) => button(it, () => choose(it), "name", { "data-key": it })),
    );
    const champions = winners(live);
    winner.hidden = !champions;
    redraw(winner, champions, () => [icon("trophy"), html("h2", null, champions)]);
    const news = heading.you === null ? null : situation(live, heading.you);
    mine.hidden = !news;
    redraw(mine, news, () => news && notice(live, news));
  }

  return { element: html("div", { class: "calls" }, winner, mine, form), show };
}

/** @param {LiveCompetition} live */
export function unclaimedNames({ overview: { entrants } }) {
  return entrants.filter((it) => !it.bot && !it.claimed && !it.withdrawn).map((it) => it.name);
}

/** Returns who has won, in words, or "" until it is over. @param {LiveCompetition} live */
export function winners(live) {
  const { heading, standings } = live.overview;
  const best = standings.filter((row) => row.rank === 1 && !row.out);
  if (heading.phase !== "over" || !best.length || best.length > 3) return "";
  const names = listOf(best.map((row) => live.entrant(row.entrant).name));
  return `${names} ${best.length === 1 ? "wins" : "share the win"}`;
}

/**
 * @param {LiveCompetition} live
 * @param {number} you
 * @returns {{title: string, lines: string[], table?: string | null, mayWithdraw?: boolean}}
 */
function situation(live, you) {
  const { heading, rounds, standings, opens_at } = live.overview;
  const { name, withdrawn } = live.entrant(you);
  const row = standings.find((it) => it.entrant === you);
  const points = heading.format === "league" ? `, with ${counted(row?.points ?? 0, "point")}` : "";
  const place = `${ordinal(row?.rank ?? 1)} of ${standings.length}${points}`;
  if (withdrawn)
    return { title: "You have withdrawn", lines: ["The organiser can bring you back."] };
  if (heading.phase === "over")
    return { title: `Well raced, ${name}`, lines: [`You finished ${place}.`] };
  if (row?.out) return { title: "You are out", lines: [`You are ${place}.`] };
  const round = rounds.at(-1);
  const at =
    round?.fixtures.findIndex((it) => it.starters.some(({ entrant }) => entrant === you)) ?? -1;
  const fixture = round?.fixtures[at];
  if (round && fixture?.status === "awaited") {
    const rivals = fixture.starters
      .filter((it) => it.entrant !== you)
      .map((it) => live.entrant(it.entrant).name);
    const lines = [
      `${live.trackOf(heading.round)}, against ${listOf(rivals)}.`,
      ...deadlineLines(round),
    ];
    return {
      title: `${name}, you are at table ${at + 1}`,
      lines,
      table: fixture.table,
      mayWithdraw: true,
    };
  }
  const next = `Round ${heading.round + 1} opens`;
  const wait = opens_at
    ? `${next} ${moment(opens_at)}.`
    : heading.phase === "racing"
      ? "The round isn't over yet."
      : `${next} when the organiser is ready.`;
  const title = row?.scores.some(Boolean) ? `You are ${place}` : `You are in, ${name}`;
  return { title, lines: [wait], mayWithdraw: true };
}

/** @param {LiveCompetition} live @param {ReturnType<typeof situation>} news */
function notice(live, { title, lines, table, mayWithdraw }) {
  async function withdraw() {
    const { you } = live.overview.heading;
    const effect =
      "Your results stay. A bot takes any seat of yours, and later rounds leave you out.";
    if (you !== null && (await confirmFirst("Withdraw?", effect, "Withdraw")))
      await live.after(competitions.changeEntrant(live.id, you, { withdrawn: true }));
  }
  return [
    html(
      "div",
      null,
      html("h2", null, title),
      lines.map((line) => html("p", null, line)),
    ),
    html(
      "div",
      { class: "buttons" },
      table &&
        html(
          "a",
          { class: "button primary", href: `#/table/${table}`, "data-key": "table" },
          "Go to my table",
        ),
      mayWithdraw &&
        requestButton({ class: "button quiet", "data-key": "withdraw" }, withdraw, "Withdraw"),
    ),
  ];
}
