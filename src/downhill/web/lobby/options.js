/** The terms that every game's online lobby has: its track, and house rules. */

import { api } from "../api/api.js";
import { fileButton, TRACK_FILES } from "../home/races.js";
import { designsOf, nameIn } from "../storage/designs.js";
import { changeList } from "../table/house-rules.js";
import { button, fill, html, parseSvg } from "../ui/dom.js";
import { showWarnings } from "../ui/file-warnings.js";
import { messageOf } from "../ui/notices.js";
import { attempt, term } from "../ui/widgets.js";

/** @import {Card} from "../home/track-cards.js" */
/** @typedef {{edition?: number, track?: string, track_file?: string, rules_file?: string, rules_name?: string}} Options */
/** @typedef {{game: string, label: string, offered: Card[], usual: string}} Tracks `usual` is raced if none is named. */
/** @typedef {((options: any) => void) | null} Change */

/**
 * @param {Tracks} tracks
 * @param {Options} options
 * @param {Change} change
 * @param {(facts: string) => string} [asPlayed] Corrects the track's facts for the other options.
 */
export function trackTerm({ game, label, offered, usual }, options, change, asPlayed = String) {
  const { track = usual, track_file, ...others } = options;
  const preview = html("div", { class: "room-track" });
  /** @param {Pick<Card, "lead" | "facts" | "thumbnail">} card */
  const show = ({ thumbnail, lead, facts }) =>
    fill(
      preview,
      thumbnail && html("span", { "aria-hidden": true }, parseSvg(thumbnail)),
      html("p", { class: "aside" }, lead && html("b", null, `${lead}. `), asPlayed(facts)),
    );

  /** @type {[Options, string][]} */
  const menu = offered.map(({ id, name }) => [{ track: id }, name]);
  for (const { text, name, problems } of change ? designsOf(game) : []) {
    if (!problems) menu.push([{ track_file: text }, name]);
  }
  const isChosen = (/** @type {[Options, string]} */ [it]) =>
    track_file ? it.track_file === track_file : it.track === track;
  if (!menu.some(isChosen))
    menu.push(track_file ? [{ track_file }, "The host's own"] : [{ track }, track]);
  if (track_file) {
    api.previewTrack(game, { text: track_file }).then(
      (opened) => show({ ...opened, lead: opened.name }),
      (error) => fill(preview, messageOf(error)),
    );
  } else show(offered.find(({ id }) => id === track) ?? { facts: "" });

  const choose = (/** @type {Options | undefined} */ chosen) => change?.({ ...others, ...chosen });
  /** @param {File} file */
  const open = (file) =>
    attempt(
      api.openTrack(game, file).then((opened) => {
        choose({ track_file: opened.text });
        return showWarnings(opened);
      }),
    );
  return html(
    "div",
    null,
    preview,
    term(label, menu, menu.find(isChosen)?.[0], change && choose),
    change && fileButton("Use a file of your own", TRACK_FILES, open, "button small opener"),
  );
}

/** Returns the chosen track's name, for the lobby's heading. @param {Tracks} tracks @param {Options} options */
export function trackName({ offered, usual }, { track = usual, track_file }) {
  if (track_file) return nameIn(track_file);
  return offered.find(({ id }) => id === track)?.name;
}

/**
 * @param {string} game
 * @param {Options} options
 * @param {Change} change
 */
export function houseRulesTerm(game, options, change) {
  const { rules_file, rules_name = "House rules", ...standard } = options;
  const name = html("b", null, rules_file ? "…" : "None");
  const changes = html("div", { class: "aside" });
  if (rules_file) {
    api.houseRules(game, new File([rules_file], rules_name), options.edition).then(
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
        .houseRules(game, file, options.edition)
        .then(({ text, edition, names_edition, warnings }) => {
          const own = names_edition && { edition };
          change?.({ ...standard, ...own, rules_file: text, rules_name: file.name });
          return showWarnings({ name: file.name, warnings });
        }),
    );
  const control = rules_file
    ? button("Drop them", () => change?.(standard), "button small")
    : fileButton("Open a file", ".toml", open, "button small");
  const value = html("div", null, name, change && control);
  const row = html("div", { class: "term" }, html("span", null, "House rules"), value);
  return html("div", null, row, changes);
}
