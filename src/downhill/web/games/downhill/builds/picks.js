/** What a seat rides as: a preset's id, or a custom build. */

import { sprite, svg } from "../../../ui/dom.js";

/** @import {Athlete, Lobby} from "../lobby-choices.js" */
/** @typedef {{name: string, ride: string, perks: string[], colours: string[]}} Build */
/** @typedef {string | Build} Pick */

/** @param {Lobby} lobby @param {Pick} pick @returns {Athlete} */
export function athleteOf({ athletes, rides, perks }, pick) {
  if (typeof pick === "string") return athletes[pick];
  const parts = [...(pick.perks ?? []).map((id) => perks[id]), rides[pick.ride]];
  return { name: pick.name, ride: pick.ride, perks: parts.filter(Boolean) };
}

/** @param {Pick} pick */
export function portrait(pick) {
  if (typeof pick === "string") return sprite(`rider-${pick}`);
  const [fill, stroke] = pick.colours ?? ["#10151c", "#f4f1e8"];
  const figure = svg("use", { href: `#custom-${pick.ride}`, fill, stroke });
  return svg("svg", { class: "sprite", "aria-hidden": true }, figure);
}

/** @param {Lobby} lobby @param {Build} build */
export function priceOf(lobby, build) {
  return athleteOf(lobby, build).perks.reduce((sum, { price }) => sum + price, 0);
}

/** As a build file. JSON's strings and lists of them are TOML's too. @param {Build} build */
export function asToml({ name, ride, perks, colours }) {
  return Object.entries({ format: 1, name, ride, perks, colours })
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join("");
}
