/** The other people at a race: who it waits for, the clock, each seat's mark, and the chat. */

import { serverTime } from "../api/request.js";
import { button, fill, html } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { clock, span } from "../ui/times.js";
import { redraw } from "../ui/widgets.js";
import { markTurn } from "./attention.js";
import { Chat } from "./chat.js";
import { returnButton } from "./pause.js";
import { listOf, presenceOf } from "./presence.js";
import { mayBeMine } from "./seat-votes.js";
import { openTableMenu } from "./table-menu.js";

/** @import {IconName} from "../ui/icons.js" */
/** @import {Stage} from "../table/stage.js" */
/** @import {SeatInfo} from "../api/messages.js" */
/** @import {TableSocket} from "../api/socket.js" */

const HURRY_SECONDS = 10;

/**
 * @param {Stage} stage
 * @param {TableSocket} socket
 */
export function showStatusBar(stage, socket) {
  const { signal } = stage;
  const { statusBar, chat: chatSlot, marks } = stage.table.parts;
  const news = html("p", { class: "news" });
  const timer = html("span", { class: "timer", role: "timer", "aria-label": "Turn clock" });
  const watching = html("small");
  const menu = iconButton("people", "Players and my seat", () => openTableMenu(socket, signal));
  menu.append(watching);
  /** @param {boolean} open */
  const showChat = (open) => {
    chatSlot.hidden = !open;
    chat.button.ariaExpanded = String(open);
  };
  const chat = new Chat(socket, signal, () => {
    showChat(Boolean(chatSlot.hidden));
    if (!chatSlot.hidden) chat.focus();
  });
  chatSlot.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    showChat(false);
    chat.button.focus();
  });
  showChat(false);
  fill(chatSlot, chat.element);
  fill(statusBar, news, timer, menu, chat.button);
  statusBar.hidden = false;
  if (chat.hasDraft) {
    showChat(true);
    chat.focus();
  }

  function show() {
    const { id, table, state } = socket;
    const seats = table.seats.filter((seat) => seat !== null);
    const awaited = (state?.deciders ?? []).filter((at) => !seats[at].bot && !seats[at].away);
    const mine = awaited.some((seat) => table.you.seats.includes(seat));
    const absent = table.you.seats.filter((seat) => seats[seat].away && table.phase !== "over");
    const deciders = awaited.map((seat) => seats[seat]);
    const words = headline(socket, deciders, mine);
    const stoodIn = absent.length > 0 && !table.paused;
    const mayBeLost = seats.some((_, place) => mayBeMine(table, place));
    const lost = () => button("Lost your seat?", () => openTableMenu(socket, signal), "link");
    redraw(news, [stoodIn, words, mayBeLost], () =>
      stoodIn ? returnButton(table) : [mayBeLost && lost(), mayBeLost && " ", words],
    );
    statusBar.classList.toggle("my-turn", mine);
    if (state) markTurn(id, stage.table.board.name, mine);
    fill(watching, table.spectators > 0 && [icon("watching"), table.spectators]);
    menu.setAttribute("aria-description", `${table.spectators} watching`);
    seats.forEach((seat, place) => {
      const [name, label] = markOf(seat, awaited.includes(place), awaited.length > 0 && !!state);
      marks[place].dataset.mark = table.phase === "over" ? "" : (name ?? "");
      marks[place].title = label;
      fill(marks[place], name && [icon(name), html("span", { class: "sr-only" }, label)]);
    });
    tick();
  }

  function tick() {
    const deadline = socket.state?.deadline;
    timer.hidden = !deadline;
    if (!deadline) return;
    const left = Math.max(deadline - serverTime(), 0);
    timer.classList.toggle("hurry", left < HURRY_SECONDS);
    fill(timer, icon("clock"), left < 3600 ? clock(left) : span(left));
  }

  const ticking = setInterval(tick, 500);
  signal.addEventListener("abort", () => clearInterval(ticking));
  socket.on(["table", "state"], show, signal);
  show();
}

/**
 * @param {TableSocket} socket
 * @param {SeatInfo[]} awaited
 * @param {boolean} mine
 */
function headline({ table }, awaited, mine) {
  if (table.phase === "over") return "Race over";
  if (table.paused) return "Paused";
  if (mine) return "Your turn";
  const names = awaited.map(({ name, online }) => (online ? name : `${name} (offline)`));
  if (names.length) return `Waiting for ${listOf(names)}`;
  return table.you.seats.length || table.you.host ? "" : "You're watching";
}

/**
 * @param {SeatInfo} seat
 * @param {boolean} awaited
 * @param {boolean} waiting Whether the table waits for anyone.
 * @returns {[IconName | null, string]}
 */
function markOf(seat, awaited, waiting) {
  if (seat.bot || seat.away) return ["bot", presenceOf(seat)];
  if (!seat.online) return ["away", presenceOf(seat)];
  if (awaited) return ["clock", "Deciding"];
  return waiting ? ["tick", "Ready"] : [null, ""];
}
