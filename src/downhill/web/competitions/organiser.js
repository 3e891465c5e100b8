/** The organiser's panel: what the competition waits for, and what can be done about it. */

import { serverTime } from "../api/request.js";
import { button, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { confirmFirst } from "../ui/notices.js";
import { counted } from "../ui/numbers.js";
import { redraw, requestButton } from "../ui/widgets.js";
import { competitions } from "./api.js";
import { addEntrants, moveDeadlines } from "./dialogs.js";
import { unclaimedNames } from "./entry.js";
import { moment } from "./words.js";

/** @import {LiveCompetition} from "./live.js" */

const FEWEST_ENTRANTS = 4;
/** Puts a deadline in the past, even if the page has the server's time a little wrong. */
const MARGIN_SECONDS = 10;

/** @param {LiveCompetition} live */
export function organiserPanel(live) {
  const [status, tools] = [html("p"), html("div", { class: "buttons" })];
  const element = html(
    "section",
    { class: "call desk", "aria-label": "Organiser" },
    html("div", null, html("h2", null, "Organiser"), status),
    tools,
  );

  function show() {
    const { heading, rounds, closed } = live.overview;
    element.hidden = !heading.organiser;
    if (element.hidden) return;
    const words = waitingFor(live);
    redraw(status, words, () => words);
    const gathering = rounds.at(-1)?.fixtures.some((it) => it.phase === "lobby") ?? false;
    redraw(tools, [heading, closed, gathering], () => toolButtons(live, gathering));
  }

  return { element, show };
}

/** @param {LiveCompetition} live */
function waitingFor(live) {
  const { overview, terms } = live;
  const { heading, rounds, held, opens_at } = overview;
  const next = `Round ${heading.round + 1}`;
  if (heading.phase === "over") return "It is over. Any result can still be corrected.";
  if (heading.phase === "racing") {
    const fixtures = rounds.at(-1)?.fixtures ?? [];
    const deleted = fixtures.findIndex((it) => it.status === "deleted");
    if (deleted >= 0)
      return `Table ${deleted + 1} was deleted. Race it again, type its result in, or end the round.`;
    const awaited = fixtures.filter((it) => it.status === "awaited").length;
    const follows = terms.opens === "when-done" && heading.round < heading.length;
    return `Waiting for ${counted(awaited, "table")}.${follows ? ` ${next} then opens by itself.` : ""}`;
  }
  if (held) return `${held} ${next} waits for you.`;
  if (heading.phase === "entries" && heading.field < FEWEST_ENTRANTS)
    return `It takes ${FEWEST_ENTRANTS} entrants to begin. Share the link, or add some.`;
  if (opens_at !== null)
    return opens_at ? `${next} opens ${moment(opens_at)}.` : `${next} is opening.`;
  const unclaimed = unclaimedNames(live).length;
  return `${next} waits for you.${unclaimed && !terms.cardboard ? ` ${counted(unclaimed, "name")} still to be claimed.` : ""}`;
}

/** @param {LiveCompetition} live @param {boolean} gathering Whether any table is still a lobby. */
function toolButtons(live, gathering) {
  const { id } = live;
  const { phase, round, field } = live.overview.heading;
  /** @type {(label: string, warning: string, request: () => Promise<unknown>) => HTMLElement} */
  const drastic = (label, warning, request) =>
    requestButton(
      { class: "button small", "data-key": label },
      async () => (await confirmFirst(`${label}?`, warning, label)) && live.after(request()),
      label,
    );
  /** @type {(label: string, open: (live: LiveCompetition) => unknown) => HTMLElement} */
  const opener = (label, open) =>
    button(label, () => open(live), "button small", { "data-key": label });
  const past = () => serverTime() - MARGIN_SECONDS;
  const deadline = () => live.overview.rounds.at(-1)?.deadline ?? null;
  const draw = {
    class: "button primary",
    "data-key": "draw",
    disabled: !round && field < FEWEST_ENTRANTS,
  };
  return [
    (phase === "entries" || phase === "between") &&
      requestButton(
        draw,
        () => live.after(competitions.openRound(id)),
        icon("shuffle"),
        `Open round ${round + 1}`,
      ),
    !live.overview.closed && opener("Add entrants", addEntrants),
    phase === "racing" && [
      gathering &&
        drastic("Start the tables", "Bots start for whoever isn't there, until they come.", () =>
          competitions.moveDeadlines(id, round, { start_by: past(), deadline: deadline() }),
        ),
      opener("Deadlines", moveDeadlines),
      drastic(
        "End the round",
        "Bots finish for whoever is offline, and the rest get a minute a decision. A race with no table gets no result.",
        () => competitions.moveDeadlines(id, round, { start_by: null, deadline: past() }),
      ),
    ],
    round > 0 &&
      drastic(
        `Take back round ${round}`,
        "Its draw, its results and its unfinished tables go for good. You can then draw it again.",
        () => competitions.takeBack(id, round),
      ),
    html(
      "a",
      { class: "button small", href: `#/competitions/${id}/settings`, "data-key": "settings" },
      "Settings",
    ),
  ];
}
