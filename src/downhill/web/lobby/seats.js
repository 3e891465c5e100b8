/** The seats in a table's lobby, and the way into one. */

import { api } from "../api/api.js";
import { seatColours } from "../games.js";
import { takeSeat } from "../online/claims.js";
import { presenceOf, standInButton } from "../online/presence.js";
import { lostSeatButton } from "../online/seat-votes.js";
import { rememberRace, secretsFor } from "../storage/storage.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { attempt, nameBox, oneAtATime, requestButton } from "../ui/widgets.js";
import { characterAdder, characterName, claimButton } from "./characters.js";

/** @import {SeatInfo} from "../api/messages.js" */
/** @import {LobbyParts} from "./types.js" */
/** @import {TableSocket} from "../api/socket.js" */

/**
 * @param {TableSocket} socket
 * @param {LobbyParts} parts
 */
export function joinForm(socket, parts) {
  const name = nameBox("Your name");
  const join = oneAtATime(async () => {
    const { id, table } = socket;
    const { pick } = parts.newcomer(table.seats.filter((seat) => seat !== null));
    const held = secretsFor(id).length;
    const refusal = await takeSeat(id, { name: name.value.trim(), pick });
    if (refusal) toast(refusal);
    if (secretsFor(id).length > held) form.hidden = true;
    socket.hello();
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    join();
  };
  const form = html(
    "form",
    { class: "join", onsubmit },
    html("h2", null, "Join the race"),
    html("p", { class: "aside" }, "Claim your character below, or join as someone new."),
    name,
    html("button", { class: "button primary" }, "Take a seat"),
  );
  return form;
}

/**
 * @param {TableSocket} socket
 * @param {LobbyParts} parts
 * @param {{id: string, about: string}[]} bots
 */
export function seatList(socket, parts, bots) {
  const { id, seats, you, competition } = socket.table;
  const seated = seats.filter((seat) => seat !== null);
  const open = seats.length - seated.length;

  /**
   * @param {SeatInfo} seat
   * @param {number} place
   */
  function row(seat, place) {
    const mine = you.seats.includes(place);
    const hostEdits = you.host && seat.prepared && !competition;
    const taken = seated.filter((other) => other !== seat).map((other) => other.pick);
    /** @param {any} pick */
    const choose = (pick) => attempt(api.changeSeat(id, place, { pick }));
    const whom = seat.prepared && !seat.unclaimed ? `${seat.name}'s player` : seat.name;
    const label = mine ? "Leave my seat" : `Remove ${whom}`;
    const remove = requestButton(
      { class: "tool", title: label, "aria-label": label, "data-key": label },
      async () => {
        await api.stand(id, place);
        if (mine && you.seats.length === 1) rememberRace(id, { secrets: [] });
      },
      icon("close"),
    );
    const ready = Boolean(seat.ready || seat.bot || seat.away);
    return html(
      "li",
      // The start closes up the open seats, so this is the colour that the seat will race in.
      { style: { "--seat": seatColours(seated)[seated.indexOf(seat)] } },
      html(
        "div",
        { class: "who" },
        hostEdits ? characterName(id, place, seat.name) : html("b", null, seat.name),
        html("small", null, mine ? "You" : presenceOf(seat)),
        standInButton(socket.table, place),
        lostSeatButton(socket, place),
      ),
      seat.unclaimed && !competition
        ? claimButton(socket, seat.name)
        : html(
            "span",
            { class: ready ? "mark ready" : "mark" },
            ready ? [icon("tick"), "Ready"] : "Not ready",
          ),
      (mine || you.host) && !competition && remove,
      parts.pick(seat, taken, mine || hostEdits || (you.host && seat.bot) ? choose : null),
    );
  }

  /** @param {{id: string, about: string}} bot */
  const adder = ({ id: bot, about }) =>
    requestButton(
      { title: about, "aria-label": `Add a bot: ${bot}`, "data-key": bot },
      () => api.sit(id, { ...parts.newcomer(seated), bot }),
      bot,
    );
  const rivals = parts.rivals?.adder(seated, (player) => attempt(api.sit(id, player)));
  const plain = bots.filter((bot) => !parts.rivals?.bots.includes(bot.id));
  return html(
    "ul",
    { class: "roster" },
    seats.map((seat, place) => seat && row(seat, place)),
    open > 0 &&
      html(
        "li",
        { class: "vacant" },
        html("p", null, open === 1 ? "1 open seat" : `${open} open seats`),
        you.host &&
          html(
            "div",
            null,
            parts.keepParty && characterAdder(id, parts.newcomer(seated)),
            rivals,
            html("span", null, rivals || parts.keepParty ? "or a bot" : "Add a bot"),
            plain.map(adder),
          ),
      ),
  );
}
