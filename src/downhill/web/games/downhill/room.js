/** Downhill's part of an online table's lobby: the mountain, house rules and athletes. */

import { houseRulesTerm, trackName, trackTerm } from "../../lobby/room-options.js";
import { html, sprite, useStyles } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { term } from "../../ui/widgets.js";
import { openBuilder } from "./builds/builder.js";
import { athleteOf, portrait } from "./builds/picks.js";
import { nextSeat } from "./lobby-choices.js";
import { runsTerm } from "./lobby-modes.js";
import { cardOf, finalTerm, RANDOM } from "./lobby-tracks.js";

/** @import {RoomParts, Seat as SeatInfo} from "../../lobby/types.js" */
/** @import {Lobby} from "./lobby-choices.js" */

/** @type {[boolean, string][]} */
const FINISHES = [
  [false, "Stragglers' times are projected"],
  [true, "Everyone rides to the line"],
];

/**
 * @param {Lobby} lobby
 * @returns {Promise<RoomParts>}
 */
export async function createRoomParts(lobby) {
  await useStyles(new URL("room.css", import.meta.url));
  const offered = [...[...lobby.tracks, ...lobby.trials].map(cardOf), RANDOM];
  const tracks = { game: "downhill", label: "Mountain", offered, usual: "devils-ridge" };
  return {
    name(options) {
      const mode = modeMenu(lobby).find(([id]) => id === options.mode && id !== "race")?.[1];
      const track = trackName(tracks, options);
      return [mode, options.mode !== "world-cup" && track].filter(Boolean).join(": ") || "A race";
    },
    terms: (options, change) => [
      term(
        "Mode",
        modeMenu(lobby),
        options.mode ?? "race",
        change && ((mode) => change({ ...options, mode })),
      ),
      options.mode === "world-cup"
        ? finalTerm(
            lobby,
            options.final_file,
            change && ((final_file) => change({ ...options, final_file })),
          )
        : trackTerm(tracks, options, change),
      options.mode === "heats" &&
        runsTerm(options.runs ?? 2, change && ((runs) => change({ ...options, runs }))),
      !["time-attack", "elimination"].includes(options.mode) &&
        term(
          "Finish",
          FINISHES,
          options.ride_out ?? false,
          change && ((ride_out) => change({ ...options, ride_out })),
        ),
      houseRulesTerm("downhill", options, change),
    ],
    pick: (seat, taken, choose) => athlete(lobby, seat, taken, choose),
    newcomer(seats) {
      const next = nextSeat(
        seats.map((seat) => ({ ...seat, athlete: seat.pick ?? "" })),
        lobby,
      );
      return { name: next.name || "Bot", pick: next.athlete };
    },
  };
}

/** @param {Lobby} lobby @returns {[string, string][]} */
function modeMenu({ modes }) {
  return modes.map(({ id, name }) => [id, name]);
}

/**
 * @param {Lobby} lobby
 * @param {SeatInfo} seat
 * @param {unknown[]} taken
 * @param {((pick: unknown) => void) | null} choose
 */
function athlete(lobby, { name: owner, pick, bot }, taken, choose) {
  const chosen = pick ? athleteOf(lobby, pick) : null;
  const builder = html(
    "button",
    {
      type: "button",
      title: "Build a custom athlete",
      "aria-label": "Build a custom athlete",
      "aria-pressed": Boolean(pick?.ride),
      "data-key": `${owner}: custom`,
      onclick: () => choose && openBuilder(lobby, pick, choose),
    },
    icon("edit"),
  );
  const badges = Object.entries(lobby.athletes).map(([id, { name }]) =>
    html(
      "button",
      {
        type: "button",
        title: taken.includes(id) ? `${name} (taken)` : name,
        "aria-label": name,
        "aria-pressed": id === pick,
        "data-key": `${owner}: ${id}`,
        disabled: taken.includes(id),
        onclick: () => choose?.(id),
      },
      sprite(`rider-${id}`),
    ),
  );
  const perks = choose && !bot ? (chosen?.perks ?? []) : [];
  return [
    html("span", { class: "portrait" }, pick ? portrait(pick) : icon("shuffle")),
    html(
      "div",
      { class: "pick" },
      html("p", { class: "display" }, chosen?.name ?? "Dealt at the start"),
      choose && html("div", { role: "group", "aria-label": `${owner}'s athlete` }, badges, builder),
      perks.map(({ name, text }) =>
        html("p", { class: "aside" }, html("b", null, `${name}. `), text),
      ),
    ),
  ];
}
