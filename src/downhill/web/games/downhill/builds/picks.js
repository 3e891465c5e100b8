/** What a seat rides as: a preset's id, or a custom build. */

import { api } from "../../../api/api.js";
import { newestEdition } from "../../../home/editions.js";
import { fill, html, parseSvg, sprite, svg } from "../../../ui/dom.js";
import { toast } from "../../../ui/notices.js";
import { title } from "../wording.js";

/** @import {AthleteText, Build, Roster} from "../messages.js" */
/** @import {Lobby} from "../types.js" */
/** @typedef {string | Build} Pick */

/** Returns a pick's name and perks. One from house rules is bare until their roster arrives. @param {Lobby} lobby @param {Pick} pick @returns {AthleteText} */
export function athleteOf({ athletes, rides, perks }, pick) {
  if (typeof pick === "string")
    return Object.hasOwn(athletes, pick) ? athletes[pick] : { name: title(pick), perks: [] };
  const parts = [...(pick.perks ?? []).map((id) => perks[id]), rides[pick.ride]];
  return { name: pick.name, perks: parts.filter(Boolean) };
}

/** Returns a pick's perks, which `rulesFollower` keeps up to date. @param {Lobby} lobby @param {Pick} pick @param {string} kind Each perk's class. */
export function perkList(lobby, pick, kind) {
  const list = html("div", { class: "perk-list", style: { display: "contents" } });
  function show() {
    const { perks } = athleteOf(lobby, pick);
    const lines = perks.map(({ name, text }) =>
      html("p", { class: kind }, html("b", null, `${name}. `), text),
    );
    fill(list, lines);
  }
  list.addEventListener("roster", show);
  show();
  return list;
}

/**
 * Returns a function that gives the lobby an edition's pars at once, and then the athletes, prices
 * and budget of that edition under a rules file.
 * @param {Lobby} lobby
 * @param {() => void} onAthletes Is called when the rules bring other athletes to choose from.
 */
export function rulesFollower(lobby, onAthletes) {
  const lineUp = () =>
    JSON.stringify([
      lobby.portraits,
      Object.entries(lobby.athletes).map(([id, it]) => id + it.name),
    ]);
  usePortraits(lobby.portraits);
  const newest = newestEdition("downhill");
  let wanted = JSON.stringify({ edition: newest });
  /** @param {{edition?: number, rules_file?: string}} options */
  return async ({ edition = newest, rules_file }) => {
    const asked = JSON.stringify({ edition, rules_file });
    if (asked === wanted) return;
    wanted = asked;
    for (const track of lobby.tracks) track.par = lobby.by_edition[edition].pars[track.id];
    const tool = edition === newest ? "roster" : `roster-${edition}`;
    /** @type {Roster | void} */
    const roster = await api
      .tool("downhill", tool, new File([rules_file ?? ""], "House rules"))
      .catch(() => toast("The athletes' figures for these rules didn't arrive. Reload the page."));
    if (asked !== wanted) return;
    const before = lineUp();
    Object.assign(lobby, roster);
    if (lineUp() !== before) {
      usePortraits(lobby.portraits);
      onAthletes();
    }
    for (const list of document.querySelectorAll(".perk-list"))
      list.dispatchEvent(new Event("roster"));
  };
}

/** @param {string} sheet */
function usePortraits(sheet) {
  document.getElementById("portraits")?.remove();
  document.body.append(Object.assign(parseSvg(sheet), { id: "portraits" }));
}

/** @param {Pick} pick */
export function portrait(pick) {
  if (typeof pick === "string")
    return sprite(`${document.getElementById(`portrait-${pick}`) ? "portrait" : "rider"}-${pick}`);
  const [fill, stroke] = pick.colours ?? ["#10151c", "#f4f1e8"];
  const figure = svg("use", { href: `#custom-${pick.ride}`, fill, stroke });
  return svg("svg", { class: "sprite", "aria-hidden": true }, figure);
}

/** @param {Lobby} lobby @param {Build} build */
export function priceOf(lobby, build) {
  return athleteOf(lobby, build).perks.reduce((sum, { price }) => sum + price, 0);
}

/** Returns a build file's text. JSON's strings and lists of them are TOML's too. @param {Build} build */
export function asToml({ name, ride, perks, colours }) {
  return Object.entries({ format: 1, name, ride, perks, colours })
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join("");
}
