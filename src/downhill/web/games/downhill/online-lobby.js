/** Downhill's part of an online table's lobby: the edition, the mountain, house rules and athletes. */

import { editionTerm, newestEdition } from "../../home/editions.js";
import { houseRulesTerm, trackName, trackTerm } from "../../lobby/options.js";
import { button, fill, html, useStyles } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { term } from "../../ui/widgets.js";
import { openBuilder } from "./builds/builder.js";
import { athleteOf, perkList, portrait, rulesFollower } from "./builds/picks.js";
import { freeName } from "./front-page-choices.js";
import { runsTerm } from "./front-page-modes.js";
import { cardOf, finalTerm, RANDOM } from "./front-page-tracks.js";
import { askForRival, faceOf } from "./levels/faces.js";
import { freeAthlete, rivalOf, rivalSeat } from "./levels/seating.js";

/** @import {Options} from "./messages.js" */
/** @import {Lobby} from "./types.js" */
/** @import {LobbyParts} from "../../lobby/types.js" */
/** @import {Pick} from "./builds/picks.js" */

/** @type {[boolean, string][]} */
const FINISHES = [
  [false, "Stragglers' times are projected"],
  [true, "Everyone rides to the line"],
];

/**
 * @param {Lobby} lobby
 * @returns {Promise<LobbyParts>}
 */
export async function createLobbyParts(lobby) {
  await useStyles(new URL("room.css", import.meta.url));
  const followRules = rulesFollower(lobby, () => {
    for (const pick of document.querySelectorAll(".seat-athlete"))
      pick.dispatchEvent(new Event("athletes"));
  });
  /** @param {Options} options */
  const tracksFor = ({ rules_file }) => {
    const par = rules_file ? "Standard par" : "Par";
    const offered = [...[...lobby.tracks, ...lobby.trials].map((it) => cardOf(it, par)), RANDOM];
    return { game: "downhill", label: "Mountain", offered, usual: lobby.usual.track ?? "" };
  };
  return {
    /** @param {Options} options */
    name(options) {
      const mode = modeMenu(lobby).find(([id]) => id === options.mode && id !== "race")?.[1];
      const track = trackName(tracksFor(options), options);
      return [mode, options.mode !== "world-cup" && track].filter(Boolean).join(": ") || "A race";
    },
    /** @param {Options} options @param {((options: Options) => void) | null} change */
    terms(options, change) {
      followRules(options);
      const { mode = "race", runs = lobby.runs[0], ride_out = false } = options;
      /** @param {keyof Options} key */
      const set = (key) =>
        change && ((/** @type {unknown} */ value) => change({ ...options, [key]: value }));
      return [
        editionTerm("downhill", options.edition, set("edition")),
        term("Mode", modeMenu(lobby), mode, set("mode")),
        mode === "world-cup"
          ? finalTerm(lobby, options.final_file, set("final_file"))
          : trackTerm(tracksFor(options), options, change),
        mode === "heats" && runsTerm(lobby, runs, set("runs")),
        !["time-attack", "elimination"].includes(mode) &&
          term("Finish", FINISHES, ride_out, set("ride_out")),
        houseRulesTerm("downhill", options, change),
      ];
    },
    /** @param {Options} options */
    takeBacks({ edition = newestEdition("downhill"), mode }) {
      if (!lobby.by_edition[edition].steps_are_final) return null;
      return [
        [false, "A step is final"],
        [true, mode === "time-attack" ? "Take-backs, unranked" : "Steps may be taken back"],
      ];
    },
    pick(seat, taken, choose) {
      const place = html("div", { class: "seat-athlete", style: { display: "contents" } });
      const show = () => fill(place, athlete(lobby, seat, taken, choose));
      place.addEventListener("athletes", show);
      show();
      return [place];
    },
    newcomer(seats) {
      return { name: freeName(seats) || "Bot", pick: freeAthlete(lobby, takenBy(seats)) };
    },
    rivals: {
      bots: lobby.levels.map(({ bot }) => bot),
      adder(seats, add) {
        const ask = () =>
          askForRival("Add a rival", lobby.levels, (rival) => {
            const { athlete, ...player } = rivalSeat(lobby, rival, takenBy(seats));
            add({ ...player, pick: athlete });
          });
        return button([icon("add"), "Add a rival"], ask, "button", { "data-key": "rival" });
      },
    },
  };
}

/** @param {import("../../lobby/types.js").Seat[]} seats */
function takenBy(seats) {
  return seats.map(({ name, pick }) => ({ name, athlete: pick }));
}

/** @param {Lobby} lobby @returns {[string, string][]} */
function modeMenu({ modes }) {
  return modes.map(({ id, name }) => [id, name]);
}

/**
 * @param {Lobby} lobby
 * @param {{name: string, bot: string | null, pick: Pick | null}} seat
 * @param {unknown[]} taken
 * @param {((pick: unknown) => void) | null} choose
 */
function athlete(lobby, { name: owner, pick, bot }, taken, choose) {
  const chosen = pick ? athleteOf(lobby, pick) : null;
  const rival = rivalOf(lobby, bot);
  const builder = html(
    "button",
    {
      type: "button",
      title: "Build a custom athlete",
      "aria-label": "Build a custom athlete",
      "aria-pressed": pick !== null && typeof pick !== "string",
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
      portrait(id),
    ),
  );
  return [
    html("span", { class: "portrait" }, faceOf(bot) ?? (pick ? portrait(pick) : icon("shuffle"))),
    html(
      "div",
      { class: "pick" },
      rival && html("p", { class: "aside" }, rival.style),
      html("p", { class: "display" }, chosen?.name ?? "Dealt at the start"),
      choose &&
        html(
          "div",
          { class: "athletes", role: "group", "aria-label": `${owner}'s athlete` },
          badges,
          builder,
        ),
      choose && !bot && pick && perkList(lobby, pick, "aside"),
    ),
  ];
}
