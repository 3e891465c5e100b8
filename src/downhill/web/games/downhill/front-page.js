/** The front page. */

import { api } from "../../api/api.js";
import { useSprites } from "../../games.js";
import { editionTerm } from "../../home/editions.js";
import { hero } from "../../home/hero.js";
import { section, tickBox } from "../../home/parts.js";
import { raceList } from "../../home/race-list.js";
import { hostRace, startRace } from "../../home/races.js";
import { rulesPicker } from "../../home/rules-picker.js";
import { keep, recall } from "../../storage/storage.js";
import { button, fill, html, useStyles } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/widgets.js";
import { rulesFollower } from "./builds/picks.js";
import { heroArt } from "./front-page-art.js";
import {
  followLadder,
  followsLadder,
  keepChoices,
  optionsOf,
  recallChoices,
  seatsOf,
  setTrackOf,
  stepsAreFinal,
  summary,
  TUTORIAL,
} from "./front-page-choices.js";
import { modePicker, runsTerm } from "./front-page-modes.js";
import { nextOpponent, todaysMountain } from "./front-page-next.js";
import { riderPicker } from "./front-page-riders.js";
import { stageList, trackPicker } from "./front-page-tracks.js";
import { TrialPanel, withGhost } from "./front-page-trial.js";
import { reseat } from "./levels/seating.js";

/** @import {Lobby} from "./types.js" */

const STYLES = ["front-page.css", "lobby-modes.css", "modes/modes.css"];
const PITCH =
  "Gravity is free. Corners aren't. Dial your speed, pick your line, and know the odds before you drop in.";
const SET_UP = "Modes, mountains, house rules, athletes and rivals";
const STANDARD_PAR = "These pars are for the standard rules. The race shows its own.";
const TICK_BOXES = {
  rideOut: ["House rule: ride out", "Everyone rides to the line, so no time is projected."],
  hints: ["Allow hints", "Anyone may ask the coach on their turn."],
  takeBacks: ["Allow take-backs", "Steps can be undone. A Time Attack is then unranked."],
};

export async function createFrontPage() {
  /** @type {Lobby} */
  const lobby = await api.lobby("downhill");
  await Promise.all(STYLES.map((name) => useStyles(new URL(name, import.meta.url))));
  useSprites(lobby.sprites);
  const choices = await recallChoices(lobby);
  const summaries = [html("span"), html("p")];
  const boxes = /** @type {const} */ (["hints", "rideOut", "takeBacks"]);
  const [hints, rideOut, takeBacks] = boxes.map((key) =>
    tickBox(TICK_BOXES[key], Boolean(choices[key]), (checked) => {
      choices[key] = checked;
      changed();
    }),
  );
  const trial = new TrialPanel(lobby, choices, changed);
  const [mountains, riders] = [html("div"), html("div")];
  const parNote = html("p", { class: "aside par-note" }, STANDARD_PAR);
  const followRules = rulesFollower(lobby, () => {
    for (const seats of [choices.seats, choices.solo]) reseat(lobby, seats);
    showRiders();
  });
  const editionMenu = html("div", { class: "edition" });
  const houseRules = rulesPicker("downhill", choices, changed);
  const opponent = html("section", { "aria-label": "Your next opponent" });
  let shownEdition = choices.edition;

  /** @param {number} edition */
  function setEdition(edition) {
    if (choices.trial === setTrackOf(choices.edition, lobby).id)
      choices.trial = setTrackOf(edition, lobby).id;
    choices.edition = edition;
    changed();
  }

  function changed() {
    const { mode, edition } = choices;
    const isNewEdition = edition !== shownEdition;
    shownEdition = edition;
    // First, since it drops house rules that are for another edition.
    if (isNewEdition) houseRules.dispatchEvent(new Event("edition"));
    redraw(editionMenu, edition, () => editionTerm("downhill", edition, setEdition));
    takeBacks.hidden = !stepsAreFinal(choices, lobby);
    hints.hidden = seatsOf(choices).filter(({ bot }) => !bot).length < 2;
    rideOut.hidden = mode === "time-attack" || mode === "elimination";
    if (mode === "time-attack") trial.refresh();
    parNote.hidden = !choices.rules;
    followRules(optionsOf(choices, lobby));
    if (isNewEdition) showMountains();
    keepChoices(choices);
    for (const place of summaries) place.textContent = summary(choices, lobby);
    redraw(opponent, [followsLadder(choices), mode], () => nextOpponent(lobby, choices, follow));
  }

  function follow() {
    followLadder(choices, lobby);
    if (choices.mode === "time-attack") choices.mode = "race";
    fill(modeCards, modePicker(lobby, choices, showMode));
    showMode();
  }

  function showMountains() {
    const { mode } = choices;
    /** @param {number} runs */
    const setRuns = (runs) => keepChoices(Object.assign(choices, { runs }));
    fill(
      mountains,
      mode === "world-cup"
        ? section("The four stages", parNote, stageList(lobby, choices, changed))
        : section("Pick a mountain", parNote, trackPicker(lobby, choices, changed)),
      mode === "heats" && section("How many runs", runsTerm(lobby, choices.runs, setRuns)),
      mode === "time-attack" && section("The times to beat", trial.element),
    );
  }

  function showMode() {
    showMountains();
    showRiders();
  }

  function showRiders() {
    const most = lobby.modes.find(({ id }) => id === choices.mode)?.most ?? lobby.most_seats;
    fill(riders, riderPicker(lobby, seatsOf(choices), most, changed));
  }

  const start = () => startRace(withGhost(choices, lobby));
  const host = () => hostRace("downhill", optionsOf(choices, lobby), seatsOf(choices)[0].athlete);
  const modeCards = html("div", null, modePicker(lobby, choices, showMode));
  const modes = section("Pick a way to play", modeCards, editionMenu);
  const setUp = () => {
    fold.open = true;
    modes.scrollIntoView();
    /** @type {HTMLElement | null} */ (modes.querySelector(":checked"))?.focus({
      preventScroll: true,
    });
  };
  // Before the tracks are drawn, which show the edition's pars.
  followRules(optionsOf(choices, lobby));
  showMode();
  const change = button("Change", setUp, "link");
  const gate = [
    rideOut,
    hints,
    takeBacks,
    summaries[1],
    button("Start the race", start, "button primary big"),
  ];
  const fold = html(
    "details",
    { class: "set-up", open: recall("unfolded", false) },
    html(
      "summary",
      null,
      html(
        "span",
        null,
        html("span", { class: "display" }, "Set up a race"),
        html("small", null, SET_UP),
      ),
      icon("down"),
    ),
    modes,
    mountains,
    section("House rules", houseRules),
    section("Pick the riders", riders, html("div", { class: "start-gate" }, gate)),
  );
  fold.addEventListener("toggle", () => keep("unfolded", fold.open));
  return html(
    "div",
    { class: "lobby" },
    hero({
      game: "downhill",
      art: heroArt(Object.keys(lobby.athletes)),
      kicker: ["logo", `A race board game for 1 to ${lobby.most_seats}`],
      title: ["Down", "hill"],
      pitch: PITCH,
      calls: [
        button("Race now", start, "button primary big"),
        button("Learn to ride", () => startRace(TUTORIAL), "button big"),
        button([icon("people"), "Race friends online"], host, "button big online"),
      ],
      summary: html("p", { class: "next-race" }, summaries[0], " ", change),
    }),
    html("div", { class: "up-next" }, opponent, todaysMountain(lobby, choices)),
    raceList(),
    fold,
  );
}
