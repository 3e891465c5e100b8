/** Downhill's part of an online table's lobby: the mountain, house rules and athletes. */

import { api } from "../../shell/api.js";
import { fill, html, parseSvg, sprite, useStyles } from "../../shell/dom.js";
import { changeList } from "../../shell/house-rules.js";
import { icon } from "../../shell/icons.js";
import { messageOf } from "../../shell/notices.js";
import { attempt, term } from "../../shell/online/widgets.js";
import { filePicker } from "../../shell/races.js";
import { clock } from "../../shell/times.js";
import { openBuilder } from "./builds/builder.js";
import { athleteOf, portrait } from "./builds/picks.js";
import { nextSeat } from "./lobby-choices.js";
import { runsTerm } from "./lobby-modes.js";

/** @import {RoomParts, Seat} from "../../shell/online/types.js" */
/** @import {Lobby} from "./lobby-choices.js" */
/** @typedef {{mode?: string, runs?: number, track?: string, track_file?: string, rules_file?: string, rules_name?: string, ride_out?: boolean}} Options */
/** @typedef {((options: Options) => void) | null} Change */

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
  return {
    name(options) {
      const mode = modeMenu(lobby).find(([id]) => id === options.mode && id !== "race")?.[1];
      const track = trackMenu(lobby, options).find(([id]) => id === trackOf(options))?.[1];
      return [mode, options.mode !== "world-cup" && track].filter(Boolean).join(": ") || "A race";
    },
    terms: (options, change) => [
      term(
        "Mode",
        modeMenu(lobby),
        options.mode ?? "race",
        change && ((mode) => change({ ...options, mode })),
      ),
      options.mode !== "world-cup" && mountain(lobby, options, change),
      options.mode === "heats" &&
        runsTerm(options.runs ?? 2, change && ((runs) => change({ ...options, runs }))),
      !["time-attack", "elimination"].includes(options.mode) &&
        term(
          "Finish",
          FINISHES,
          options.ride_out ?? false,
          change && ((ride_out) => change({ ...options, ride_out })),
        ),
      houseRules(options, change),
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

/** @param {Options} options */
function trackOf({ track, track_file }) {
  return track_file ? "file" : track;
}

/**
 * @param {Lobby} lobby
 * @param {Options} options
 */
function trackMenu({ tracks, trials }, { track_file }) {
  /** @type {[string | undefined, string][]} */
  const menu = [...tracks, ...trials].map(({ id, name }) => [id, name]);
  menu.push(["random", "A random mountain"]);
  if (track_file) menu.push(["file", "The host's own track"]);
  return menu;
}

/**
 * @param {Lobby} lobby
 * @param {Options} options
 * @param {Change} change
 */
function mountain(lobby, options, change) {
  const track = lobby.tracks.find(({ id }) => id === trackOf(options));
  /** @param {string | undefined} track */
  const choose = (track) => change?.({ ...options, track, track_file: undefined });
  return html(
    "div",
    null,
    track &&
      html(
        "div",
        { class: "room-track" },
        html("span", { "aria-hidden": true }, parseSvg(track.thumbnail)),
        html(
          "p",
          { class: "aside" },
          html("b", null, `Par ${clock(track.par ?? 0)}. `),
          track.about,
        ),
      ),
    term("Mountain", trackMenu(lobby, options), trackOf(options), change && choose),
  );
}

/**
 * @param {Options} options
 * @param {Change} change
 */
function houseRules(options, change) {
  const { rules_file, rules_name = "House rules", ...standard } = options;
  const name = html("b", null, rules_file ? "…" : "None");
  const changes = html("div", { class: "aside" });
  if (rules_file) {
    api.houseRules("downhill", new File([rules_file], rules_name)).then(
      (rules) => {
        fill(name, rules.name);
        fill(changes, changeList(rules));
      },
      (error) => fill(changes, messageOf(error)),
    );
  }
  /** @param {File} file */
  const open = (file) =>
    attempt(
      api
        .houseRules("downhill", file)
        .then(({ text }) => change?.({ ...standard, rules_file: text, rules_name: file.name })),
    );
  const button = { class: "button small" };
  const control = rules_file
    ? html("button", { ...button, type: "button", onclick: () => change?.(standard) }, "Drop them")
    : html("label", button, icon("upload"), "Open a file", filePicker(".toml", open));
  const row = html(
    "div",
    { class: "term" },
    html("span", null, "House rules"),
    html("div", null, name, change && control),
  );
  return html("div", null, row, changes);
}

/**
 * @param {Lobby} lobby
 * @param {Seat} seat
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
