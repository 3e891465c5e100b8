/** A player's record in each game: rating, where time is lost, head-to-head and history. */

import { persist } from "../api/retries.js";
import { FRONT_PAGE, GAMES } from "../games.js";
import { clubPage, pageHeading } from "../player/club-page.js";
import { jersey } from "../player/jersey.js";
import { me } from "../player/player.js";
import { html, useStyles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted } from "../ui/numbers.js";
import { recordApi } from "./api.js";
import { gameCareer } from "./career-parts.js";
import { historySection } from "./history.js";
import { lossesSection } from "./losses.js";
import { calls, gameCards, ratingSection } from "./rating.js";
import { rivalsSection } from "./rivals.js";

/** @import {Me} from "../player/messages.js" */
/** @import {GameRecord} from "./messages.js" */

const STYLES = ["record", "screen", "rating", "losses", "head-to-head", "history"];

const PROMISES = /** @type {const} */ ([
  ["trophy", "A rating", "One for each game, on a scale where every bot has a fixed place."],
  ["hint", "Where time is lost", "The coach adds up your races, and finds what to work on."],
  ["people", "Head to head", "Your score against each friend and each rival."],
  ["clock", "Every race", "With its place, its time and its replay."],
]);

/** @type {import("../player/club-page.js").Screen} */
export async function show(main, { path }, signal) {
  const player = me();
  const [content] = await Promise.all([
    player ? persist(() => recordOf(player, path[0], signal), signal) : invitation(),
    ...STYLES.map((name) => useStyles(new URL(`${name}.css`, import.meta.url))),
  ]);
  const page = await clubPage("record", "Your record", ...content);
  signal.throwIfAborted();
  main.replaceChildren(page);
}

/** @param {Me} player @param {string | undefined} asked A game. @param {AbortSignal} signal */
async function recordOf(player, asked, signal) {
  const { games, latest } = await recordApi.profile();
  if (!latest) return invitation(player);
  const wanted = asked && GAMES.has(asked) ? asked : latest;
  const record = games.find(({ game }) => game === wanted) ?? games[0];
  const races = games.reduce((sum, each) => sum + each.races, 0);
  return [
    pageHeading(player.name, `${counted(races, "race")}. Only you can see this.`, jersey(player)),
    gameCards(games, record.game),
    html("div", { "data-game": record.game }, await gameSections(record, signal)),
  ];
}

/** @param {GameRecord} record @param {AbortSignal} signal */
async function gameSections(record, signal) {
  const { game, races, has_career } = record;
  if (!races) return [ratingSection(record)];
  const [losses, rivals, history, art] = await Promise.all([
    recordApi.losses(game),
    recordApi.rivals(game),
    recordApi.history(game),
    has_career ? gameCareer(game).then(({ loadArt }) => loadArt()) : null,
  ]);
  return [
    ratingSection(record),
    lossesSection(game, losses, signal),
    rivalsSection(rivals, art?.face),
    historySection(game, history),
  ];
}

/** Returns what stands in for a record before the first finished race. @param {Me} [player] */
function invitation(player) {
  const promises = PROMISES.map(([mark, title, text]) =>
    html("li", { class: "card" }, icon(mark), html("h2", null, title), html("p", null, text)),
  );
  const about = "It begins with the first race that you finish. There is no sign-up.";
  const signIn = ["Raced on another device? ", html("a", { href: "#/me" }, "Sign in"), "."];
  return [
    pageHeading("Your record", about, jersey(player ?? null)),
    html(
      "section",
      { class: "invitation", "aria-label": "What a record holds" },
      calls({ game: FRONT_PAGE, has_career: true }),
      html("ul", { class: "promises" }, promises),
      !player && html("p", null, signIn),
    ),
  ];
}
