/** The mountains on offer: the Codex, a random one, and one's own. */

import { html } from "../../shell/dom.js";
import { clock } from "../../shell/times.js";
import { cardFace, trackCards } from "../../shell/track-cards.js";
import { optionsOf } from "./lobby-choices.js";

/** @import {Card} from "../../shell/track-cards.js" */
/** @import {Choices, Lobby, Track} from "./lobby-choices.js" */

/** @type {Card} */
export const RANDOM = {
  id: "random",
  name: "Random mountain",
  facts: "New every time",
  about: "Shuffle the boards, and ride whatever comes up.",
};

/** @param {Track} track @returns {Card} */
export function cardOf({ sectors, length, corners, par, ...track }) {
  const size = `${sectors} sectors · ${length} hexes · ${corners} corners`;
  return { ...track, lead: par ? `Par ${clock(par)}` : "", facts: size };
}

/**
 * @param {Lobby} lobby
 * @param {Choices} choices
 * @param {() => void} changed
 */
export function trackPicker(lobby, choices, changed) {
  const key = choices.mode === "time-attack" ? "trial" : "track";
  const [setTrack, daily] = lobby.trials;
  // A Time Attack has its own par, in its own fixed conditions.
  const trials = [
    setTrack,
    { ...daily, id: "daily" },
    ...lobby.tracks.map((it) => ({ ...it, par: null })),
  ];
  return trackCards({
    game: "downhill",
    word: "track",
    offered: key === "trial" ? trials.map(cardOf) : [...lobby.tracks.map(cardOf), RANDOM],
    chosen: () => (choices[key] === "file" ? choices.file?.id : choices[key]),
    choose(id, design) {
      choices[key] = design ? "file" : id;
      choices.file = design ?? choices.file;
      changed();
    },
    options: () => ({ ...optionsOf(choices, lobby), mode: "race" }),
  }).element;
}

/** The World Cup's four, which can't be changed. @param {Lobby} lobby */
export function stageList(lobby) {
  const stages = lobby.cup.flatMap((id) => lobby.tracks.filter((track) => track.id === id));
  const cards = stages.map((track, stage) => {
    const face = cardFace({ ...cardOf(track), name: `${stage + 1}. ${track.name}` });
    return html("div", { class: "track fixed" }, face);
  });
  return html("div", { class: "tracks" }, cards);
}
