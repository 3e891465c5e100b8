/** The track cards: the Codex, a random mountain, and a file of one's own. */

import { html, parseSvg } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { filePicker } from "../../shell/races.js";
import { clock } from "../../shell/times.js";

/** @import {Choices, Lobby} from "./lobby-choices.js" */

/**
 * @param {Lobby} lobby
 * @param {Choices} choices
 * @param {() => void} changed
 */
export function trackPicker(lobby, choices, changed) {
  const isTrial = choices.mode === "time-attack";
  const key = isTrial ? "trial" : "track";
  const [setTrack, daily] = lobby.trials;
  // A Time Attack has its own par, in its own fixed conditions.
  const tracks = isTrial
    ? [setTrack, { ...daily, id: "daily" }, ...lobby.tracks.map((it) => ({ ...it, par: null }))]
    : lobby.tracks;

  /**
   * @param {string} id
   * @param {Element} picture
   * @param {{name: string, facts: string, about: string, par?: number | null}} words
   */
  function card(id, picture, { name, facts, about, par }) {
    const onchange = () => {
      choices[key] = id;
      changed();
    };
    return html(
      "label",
      { class: "track" },
      html("input", {
        type: "radio",
        name: "track",
        class: "sr-only",
        checked: id === choices[key],
        onchange,
      }),
      html("span", { class: "picture", "aria-hidden": true }, picture),
      html("span", { class: "chosen display", "aria-hidden": true }, icon("tick"), "Chosen"),
      html("span", { class: "name display" }, name),
      html("span", { class: "facts" }, par && html("b", null, `Par ${clock(par)}`), " ", facts),
      html("span", { class: "about" }, about),
    );
  }

  /** @param {{name: string}} file */
  const fileCard = ({ name }) =>
    card("file", icon("rules"), {
      name,
      facts: "Your track file",
      about: "It is checked as the race starts.",
    });

  /** @param {File} file */
  async function choose(file) {
    choices.file = { name: file.name, text: await file.text() };
    choices[key] = "file";
    own?.remove();
    own = fileCard(file);
    opener.before(own);
    changed();
  }

  let own = choices.file && fileCard(choices.file);
  const opener = html(
    "label",
    { class: "track" },
    html("span", { class: "picture" }, icon("upload")),
    html("span", { class: "name display" }, "Your own track"),
    html("span", { class: "facts" }, "Open a .toml file"),
    html("span", { class: "about" }, "Draw a mountain in a text editor, and race it here."),
    filePicker(".toml", choose),
  );
  return html(
    "div",
    { class: "tracks", role: "group", "aria-label": "Track" },
    tracks.map(({ id, name, about, sectors, length, corners, par, thumbnail }) =>
      card(id, parseSvg(thumbnail), {
        name,
        about,
        par,
        facts: `${sectors} sectors · ${length} hexes · ${corners} corners`,
      }),
    ),
    !isTrial &&
      card("random", icon("shuffle"), {
        name: "Random mountain",
        facts: "New every time",
        about: "Shuffle the boards, and ride whatever comes up.",
      }),
    own,
    opener,
  );
}

/** The World Cup's four, which can't be changed. @param {Lobby} lobby */
export function stageList(lobby) {
  const stages = lobby.cup.flatMap((id) => lobby.tracks.filter((track) => track.id === id));
  return html(
    "div",
    { class: "tracks" },
    stages.map(({ name, about, thumbnail }, stage) =>
      html(
        "div",
        { class: "track fixed" },
        html("span", { class: "picture", "aria-hidden": true }, parseSvg(thumbnail)),
        html("span", { class: "name display" }, `${stage + 1}. ${name}`),
        html("span", { class: "about" }, about),
      ),
    ),
  );
}
