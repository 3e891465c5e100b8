/** The mountains on offer: the Codex, a random one, and one's own. */

import { cardFace, trackCards } from "../../home/track-cards.js";
import { designsOf, designWith, nameIn } from "../../storage/designs.js";
import { fill, html } from "../../ui/dom.js";
import { clock } from "../../ui/times.js";
import { term } from "../../ui/widgets.js";
import { optionsOf, setTrackOf } from "./front-page-choices.js";

/** @import {MountainCard} from "./messages.js" */
/** @import {Lobby} from "./types.js" */
/** @import {Card} from "../../home/track-cards.js" */
/** @import {Choices} from "./front-page-choices.js" */

/** @type {Card} */
export const RANDOM = {
  id: "random",
  name: "Random mountain",
  facts: "New every time",
  about: "Shuffle the boards, and ride whatever comes up.",
};

/** @param {MountainCard} track @returns {Card} */
export function cardOf({ sectors, length, corners, par, thumbnail, ...track }, parName = "Par") {
  const size = `${sectors} sectors · ${length} hexes · ${corners} corners`;
  return { ...track, thumbnail, lead: par ? `${parName} ${clock(par)}` : "", facts: size };
}

/**
 * @param {Lobby} lobby
 * @param {Choices} choices
 * @param {() => void} changed
 */
export function trackPicker(lobby, choices, changed) {
  const key = choices.mode === "time-attack" ? "trial" : "track";
  const [setTrack, daily] = [setTrackOf(choices.edition, lobby), lobby.trials[1]];
  // A Time Attack has its own par, in its own fixed conditions.
  const trials = [
    setTrack,
    { ...daily, id: "daily" },
    ...lobby.tracks.map((it) => ({ ...it, par: null })),
    ...lobby.trials.filter((it) => it !== setTrack && it !== daily),
  ];
  return trackCards({
    game: "downhill",
    word: "track",
    offered:
      key === "trial"
        ? trials.map((it) => cardOf(it))
        : [...lobby.tracks.map((it) => cardOf(it)), RANDOM],
    chosen: () => (choices[key] === "file" ? choices.file?.id : choices[key]),
    choose(id, design) {
      choices[key] = design ? "file" : id;
      choices.file = design ?? choices.file;
      changed();
    },
    options: () => ({ ...optionsOf(choices, lobby), mode: "race" }),
  }).element;
}

/** Returns the World Cup's four stages. @param {Lobby} lobby @param {Choices} choices @param {() => void} changed */
export function stageList(lobby, choices, changed) {
  const list = html("div", { class: "tracks" });
  const own = () => designWith("downhill", choices.final);
  function show() {
    const [usual, final] = [cupStages(lobby), own()];
    const cards = (final ? usual.with(-1, { about: "", ...final }) : usual).map((card, stage) => {
      const face = cardFace({ ...card, name: `${stage + 1}. ${card.name}` });
      return html("div", { class: "track fixed" }, face);
    });
    fill(list, cards);
  }
  show();
  const menu = finalTerm(lobby, own()?.text, (text) => {
    choices.final = designsOf("downhill").find((design) => design.text === text)?.id;
    changed();
    show();
  });
  return html("div", null, list, html("div", { class: "under-tracks" }, menu));
}

/**
 * Returns the menu for ending a cup on a track of one's own.
 * @param {Lobby} lobby
 * @param {string | undefined} chosen That track's text.
 * @param {((text: string | undefined) => void) | null} change
 */
export function finalTerm(lobby, chosen, change) {
  /** @type {[string | undefined, string][]} */
  const menu = [[undefined, cupStages(lobby).at(-1)?.name ?? ""]];
  for (const { text, name, problems } of designsOf("downhill")) {
    if (!problems) menu.push([text, name]);
  }
  if (!menu.some(([text]) => text === chosen)) menu.push([chosen, nameIn(chosen ?? "")]);
  return menu.length > 1 && term("Last stage", menu, chosen, change);
}

/** @param {Lobby} lobby */
function cupStages({ cup, tracks }) {
  return cup.flatMap((id) => tracks.filter((track) => track.id === id)).map((it) => cardOf(it));
}
