/** A competition's own page, which is the one link that everybody gets. */

import { GAMES } from "../games.js";
import { notifySwitch } from "../notifications/switch.js";
import { loopbackCaution } from "../online/sharing.js";
import { clubPage, pageHeading } from "../player/club-page.js";
import { copy } from "../ui/clipboard.js";
import { button, fill, header, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted } from "../ui/numbers.js";
import { span } from "../ui/times.js";
import { redraw } from "../ui/widgets.js";
import { competitions } from "./api.js";
import { entryPanel } from "./entry.js";
import { LiveCompetition } from "./live.js";
import { organiserPanel } from "./organiser.js";
import { roundsSection } from "./rounds.js";
import { standingsTable } from "./standings.js";
import { progress } from "./words.js";

/** @param {string} id @param {HTMLElement} main @param {AbortSignal} signal */
export async function showCompetition(id, main, signal) {
  const live = await LiveCompetition.load(id, signal);
  const { name, game, format } = live.overview.heading;
  const [title, about, caption] = [html("span"), html("span"), html("h2")];
  const [entry, organiser, rounds] = [entryPanel(live), organiserPanel(live), roundsSection(live)];
  const table = html("div", {
    class: "scroller",
    tabindex: 0,
    role: "group",
    "aria-label": "Table of standings",
  });
  const facts = html("div", { class: "facts" });
  const tv = { class: "button small", href: `#/competitions/${id}/tv`, target: "_blank" };
  const csv = { class: "button small", href: competitions.csvUrl(id), download: `${name}.csv` };
  const exports = html(
    "div",
    { class: "buttons" },
    html("a", tv, icon("screen"), "Show on a TV"),
    html("a", csv, icon("download"), "CSV"),
  );
  const standings = html(
    "section",
    { "aria-label": "Standings" },
    html("header", null, caption, exports),
    table,
  );
  const aside = html(
    "aside",
    null,
    html("section", { "aria-label": "Invite" }, header("Invite"), invitation(live)),
    html(
      "section",
      { "aria-label": "How it works" },
      header("How it works"),
      facts,
      notifySwitch(),
    ),
  );
  const body = html("div", null, entry.element, organiser.element, rounds.element, standings);
  const page = await clubPage(
    "competitions",
    name,
    pageHeading(title, about),
    html("div", { class: "competition" }, body, aside),
  );
  signal.throwIfAborted();
  document.body.dataset.game = game;
  fill(main, page);

  function show() {
    const { heading, entrants, standings, amended } = live.overview;
    const line = [
      `${GAMES.get(game)?.name} ${format}`,
      progress(heading),
      counted(heading.field, "entrant"),
    ];
    redraw(title, heading.name, () => heading.name);
    redraw(about, line, () => line.join(" · "));
    redraw(caption, heading.round > 0, () => (heading.round ? "Standings" : "Entrants"));
    for (const part of [entry, organiser, rounds]) part.show();
    redraw(table, [heading, entrants, standings], () => standingsTable(live));
    redraw(facts, [heading, amended], () => factList(live));
  }

  await live.follow(show, signal);
}

/** @param {LiveCompetition} live */
function invitation({ id, overview: { invite } }) {
  const box = html("input", {
    type: "text",
    readonly: true,
    value: invite,
    "aria-label": "Invite link",
  });
  box.addEventListener("focus", () => box.select());
  const outcome = html("span", { "aria-live": "polite" }, "Copy");
  const onCopy = async () => fill(outcome, (await copy(invite)) ? "Copied" : "Copy it by hand");
  return html(
    "div",
    { class: "sharing" },
    html("img", { src: competitions.qrUrl(id), alt: "Invite link as a QR code" }),
    box,
    html("div", null, button([icon("link"), outcome], onCopy)),
    loopbackCaution(invite),
  );
}

/** @param {LiveCompetition} live */
function factList(live) {
  const { points, dropped, deadline, table_size, cardboard, settings } = live.terms;
  const { format, length, round, phase } = live.overview.heading;
  const rules = [
    `Tables of up to ${table_size}, raced ${cardboard ? "on cardboard" : "online"}.`,
    format === "league"
      ? `Points by place: ${points.slice(0, Math.max(table_size, 3)).join(", ")}. A no-show scores nothing. Level points go by most wins, then second places.`
      : "The best at each table go through. A no-show is out.",
    format === "league" &&
      dropped > 0 &&
      `Your best ${length - dropped} of ${length} rounds count.`,
    deadline && `Each round has ${span(deadline)}.`,
    !cardboard && settings.clock && `Each decision has ${span(settings.clock)}.`,
  ];
  const tracks = Array.from({ length }, (_, at) =>
    html(
      "li",
      { "aria-current": at + 1 === round && phase === "racing" && "step" },
      html("span", null, `Round ${at + 1}`),
      html("b", null, live.trackOf(at + 1)),
    ),
  );
  return [html("ol", null, tracks), rules.filter(Boolean).map((rule) => html("p", null, rule))];
}
