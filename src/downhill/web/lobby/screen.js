/** A table's lobby: who is coming, on what terms, and whether they are ready. */

import { api } from "../api/api.js";
import { homePage, listGames, loadGame, useSprites } from "../games.js";
import { notifySwitch } from "../notifications/switch.js";
import { setTitle } from "../online/attention.js";
import { Chat } from "../online/chat.js";
import { listOf, REMOVED } from "../online/presence.js";
import { invitation, moveSeatButton } from "../online/sharing.js";
import { rememberRace } from "../storage/storage.js";
import { openRulebook } from "../table/rulebook.js";
import { fill, header, html, sprite } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { attempt, redraw, requestButton } from "../ui/widgets.js";
import { unclaimedNames } from "./characters.js";
import { competitionParts } from "./competition.js";
import { joinForm, seatList } from "./seats.js";
import { settingTerms } from "./terms.js";

/** @import {Offer, TableInfo} from "../api/messages.js" */
/** @import {TableSocket} from "../api/socket.js" */

/**
 * @param {TableSocket} socket
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function showLobby(socket, main, signal) {
  const { id, game: gameId, competition } = socket.table;
  const [game, offer] = await Promise.all([loadGame(gameId), api.lobby(gameId), listGames()]);
  const parts = await (game.createLobbyParts ?? plainLobbyParts)(offer);
  const drawn = competition ? await competitionParts(competition, id, signal) : null;
  signal.throwIfAborted();
  useSprites(offer.sprites);
  const heading = html("h1");
  const join = joinForm(socket, parts);
  const removed = html("p", { class: "removed", role: "alert" }, REMOVED);
  const seats = html("div");
  const watching = html("p", { class: "watching" });
  const terms = html("div", { class: "terms" });
  const news = html("p", { role: "status" });
  const calls = html("div", { class: "calls" });
  const mine = html(
    "div",
    { class: "mine" },
    notifySwitch(),
    !drawn && moveSeatButton(() => socket.table),
  );
  const chat = new Chat(socket, signal, () => chat.focus());
  let refusals = 0;

  /** Send a change, and if it is refused, draw the terms as they were. @param {object} change */
  async function amend(change) {
    if (await attempt(api.amend(id, change))) return;
    refusals++;
    show();
  }

  function show() {
    const { table } = socket;
    const { options, settings, you } = table;
    const name = parts.name(options);
    fill(heading, name);
    setTitle(`${name} · Downhill`);
    rememberRace(id, { title: name, names: table.seats.flatMap((seat) => seat?.name ?? []) });
    join.hidden = you.seats.length > 0 || !table.seats.includes(null);
    join.classList.toggle("claiming", unclaimedNames(table).length > 0);
    if (you.host) parts.keepParty?.(table.seats.filter((seat) => seat !== null));
    const member = you.host || you.seats.length > 0;
    mine.hidden = !member;
    removed.hidden = !you.removed;
    const others = table.spectators - (member ? 0 : 1);
    fill(watching, others > 0 && [icon("watching"), ` ${others} watching`]);
    const hosts = you.host && !drawn;
    redraw(terms, [options, settings, you.host, refusals], () => [
      html("div", null, parts.terms(options, hosts ? (options) => amend({ options }) : null)),
      settingTerms(
        settings,
        offer.has_coach,
        parts.takeBacks?.(options),
        hosts ? (settings) => amend({ settings }) : null,
      ),
    ]);
    // After the terms, since a game's seats may show what follows from them.
    redraw(seats, [table.seats, you], () => seatList(socket, parts, offer.bots));
    const status = drawn ? drawnStatusText(table) : statusText(table);
    redraw(news, status, () => status);
    redraw(calls, [table.seats, you, table.terms], () => startButtons(table));
  }

  socket.on(["table"], () => socket.table.phase === "lobby" && show(), signal);
  show();
  const home = html("a", { class: "tool", href: homePage(), "aria-label": "Home" }, icon("home"));
  const showRules = () =>
    openRulebook(gameId, socket.table.options.edition, { table: socket.table.id });
  const rules = offer.has_rulebook && iconButton("rules", "Rules", showRules);
  const kind = html("p", { class: "display" }, drawn?.title ?? "Online race");
  const title = html("div", null, kind, heading);
  const riders = section("riders", "Riders", watching, seats, mine);
  const invite = section(
    "invite",
    drawn ? "Invite spectators" : "Invite friends",
    null,
    invitation(socket.table),
  );
  const columns = [
    html(
      "div",
      null,
      drawn?.notice,
      removed,
      join,
      riders,
      section("race", "The race", null, terms),
    ),
    html("div", null, invite, chat.element),
  ];
  const page = html(
    "div",
    { class: socket.table.you.host && !drawn ? "room hosting" : "room" },
    html("header", null, home, title, rules),
    html("div", { class: "columns" }, columns),
    html("div", { class: "gate" }, html("div", null, chat.button, news, calls)),
  );
  fill(main, page);
  main.dataset.state = "lobby";
  if (chat.hasDraft) chat.focus();
}

/** Returns the lobby of a game that has nothing to choose. @param {Offer} offer @returns {import("./types.js").LobbyParts} */
function plainLobbyParts({ name, about }) {
  return {
    name: () => name,
    terms: () => html("p", { class: "aside" }, about),
    pick: () => html("span", { class: "portrait" }, sprite("plain-pawn")),
    newcomer: (seats) => ({ name: `Seat ${seats.length + 1}`, pick: null }),
  };
}

/**
 * @param {string} area
 * @param {string} title
 * @param {HTMLElement | null} aside
 * @param {HTMLElement[]} content
 */
function section(area, title, aside, ...content) {
  return html(
    "section",
    { class: `room-${area}`, "aria-label": title },
    header(title, aside),
    content,
  );
}

/** Returns the people on other devices who hold up the start. @param {TableInfo} table */
function unready({ seats, you }) {
  return seats.flatMap((seat, place) =>
    seat && !seat.bot && !seat.ready && !seat.away && !you.seats.includes(place) ? seat.name : [],
  );
}

/** @param {TableInfo} table */
function statusText(table) {
  const { seats, you } = table;
  const [late, free] = [unready(table), unclaimedNames(table)];
  if (free.length && !you.seats.length && !you.host) return "Claim a character, or stay and watch.";
  if (free.length)
    return `Waiting for ${listOf(free)} to be claimed${you.host ? " or removed" : ""}.`;
  if (!you.seats.length && !you.host)
    return seats.includes(null)
      ? "Take a seat, or stay and watch."
      : "It's full, but you can watch.";
  if (late.length) return `Waiting for ${listOf(late)} to be ready.`;
  if (!seats.some((seat, place) => seat && !seat.bot && !you.seats.includes(place)))
    return "Send the link to your friends.";
  return you.host || you.seats.every((seat) => seats[seat]?.ready)
    ? "Ready to start."
    : "Everyone else is ready.";
}

/** As `statusText`, at a competition's table. @param {TableInfo} table */
function drawnStatusText(table) {
  const late = unready(table);
  if (late.length) return `Waiting for ${listOf(late)} to be ready.`;
  return table.you.host || table.you.seats.length ? "Ready to start." : "About to start.";
}

/**
 * Returns Ready and Start. Anyone seated may start once all are ready, so no host holds them up.
 * @param {TableInfo} table
 */
function startButtons(table) {
  const { id, seats, you, terms } = table;
  const ready = you.seats.every((seat) => seats[seat]?.ready);
  const possible = !unready(table).length && !unclaimedNames(table).length && seats.some(Boolean);
  /** @param {boolean} ready */
  const declare = (ready) =>
    Promise.all(you.seats.map((seat) => api.changeSeat(id, seat, { ready, terms })));
  const start = () => declare(true).then(() => api.start(id));
  const look = ready || (you.host && !table.competition) ? "button" : "button primary";
  const seated = you.seats.length > 0;
  // A competition's entrants may come days apart, so the last one mustn't leave it unstarted.
  const leads = you.host || (seated && possible && Boolean(table.competition));
  return [
    seated &&
      !(leads && possible) &&
      requestButton(
        { class: look, "data-key": "ready" },
        () => declare(!ready),
        ready ? "Not ready" : "I'm ready",
      ),
    (leads || (seated && ready && possible)) &&
      requestButton(
        { class: "button primary", "data-key": "start", disabled: !possible },
        start,
        "Start the race",
      ),
  ];
}
