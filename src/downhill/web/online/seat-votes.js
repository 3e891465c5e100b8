/** Getting a lost seat back: asking the table for it, and the vote that follows. */

import { api } from "../api/api.js";
import { ensurePlayer } from "../player/player.js";
import { raceWith, rememberRace } from "../storage/storage.js";
import { html } from "../ui/dom.js";
import { confirmFirst, toast } from "../ui/notices.js";
import { redraw, requestButton } from "../ui/widgets.js";

/** @import {TableInfo, VoteInfo} from "../api/messages.js" */
/** @import {TableSocket} from "../api/socket.js" */

/** Whether a seat could be one that this device has lost. @param {TableInfo} table @param {number} place */
export function mayBeMine({ local, phase, seats, you }, place) {
  const seat = seats[place];
  if (local || phase === "over" || you.seats.length || you.host || !seat) return false;
  return !(seat.bot || seat.gone || seat.unclaimed || seat.online);
}

/**
 * Returns the button by which someone with no seat asks for an absent person's, if it applies.
 * @param {TableSocket} socket
 * @param {number} place
 */
export function lostSeatButton(socket, place) {
  const { id, seats } = socket.table;
  const seat = seats[place];
  if (!seat || !mayBeMine(socket.table, place)) return null;
  async function ask(name = seat?.name) {
    const text = `The others vote on it, and the race is then unrated. If you have your recovery code or another device, signing in is better: it brings back everything.`;
    if (!(await confirmFirst(`Are you ${name}?`, text, "Ask the table"))) return;
    await ensurePlayer(name);
    const { secret } = await api.askForSeat(id, place);
    rememberRace(id, { secrets: [secret ?? "", ...(raceWith(id)?.secrets ?? [])] });
    socket.hello();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }
  const props = { class: "button small", "aria-label": `I am ${seat.name}` };
  return requestButton(props, () => ask(), "That's me");
}

/** Shows any vote that this device has a part in, whichever of the table's screens is up. @param {TableSocket} socket @param {AbortSignal} signal */
export function announceVotes(socket, signal) {
  const notice = html("section", { class: "paused vote", "aria-label": "Vote", role: "status" });
  /** @type {VoteInfo | null} */
  let earlier = null;
  function show() {
    const { vote, you } = socket.table;
    if (earlier?.you === "asked" && !vote)
      toast(
        you.seats.length
          ? "The seat is yours again."
          : "The vote ended without giving you the seat.",
      );
    earlier = vote;
    const shown = vote?.you && vote.you !== "agreed" ? vote : null;
    if (!shown) notice.remove();
    else if (!notice.isConnected) document.body.append(notice);
    redraw(notice, shown, () => shown && ballot(socket.table, shown));
  }
  socket.on(["table"], show, signal);
  signal.addEventListener("abort", () => notice.remove());
  show();
}

/** @param {TableInfo} table @param {VoteInfo} vote */
function ballot({ id, seats }, { seat, ayes, needed, you }) {
  const name = seats[seat]?.name;
  /** @param {string} label @param {boolean} agree */
  const answer = (label, agree) =>
    requestButton(
      { class: agree ? "button primary small" : "button small" },
      () => api.vote(id, agree),
      label,
    );
  /** @type {(title: string, text: string, ...buttons: HTMLElement[]) => HTMLElement[]} */
  const card = (title, text, ...buttons) => [
    html("h2", null, title),
    html("p", null, text),
    html("div", null, buttons),
  ];
  if (you === "asked")
    return card(
      "The table is voting",
      `${ayes} of the ${needed} needed so far. Tell them that it is you.`,
      answer("Take it back", false),
    );
  if (you === "hold")
    return card(
      "Is this you?",
      "Someone is asking the table for your seat.",
      answer("No, keep my seat", false),
    );
  const text = `Someone on a new device says that they are ${name}, and have lost their seat. They would see ${name}'s hand, so ask first.`;
  return card(`Is this ${name}?`, text, answer("No", false), answer("Yes, give it back", true));
}
