/** What this device remembers. Where storage is blocked or full, it lasts until the page closes. */

/** @import {Setup} from "./types.js" */
/** @typedef {"normal" | "fast" | "instant"} Speed */
/** @typedef {{id: string, seen: number, title?: string, names?: string[], over?: boolean, setup?: Setup}} Race */

const MOST_RACES = 30;

/** @type {Map<string, any>} */
const unsaved = new Map();

/**
 * @template Value
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function recall(key, fallback) {
  try {
    return (
      unsaved.get(key) ?? JSON.parse(localStorage.getItem(`downhill.${key}`) ?? "") ?? fallback
    );
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`downhill.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export const settings = {
  get speed() {
    return recall("speed", /** @type {Speed} */ ("normal"));
  },
  set speed(speed) {
    keep("speed", speed);
  },
  get sound() {
    return recall("sound", false);
  },
  set sound(on) {
    keep("sound", on);
  },
};

/** The latest first. */
export function myRaces() {
  return recall("races", /** @type {Race[]} */ ([]));
}

/**
 * @param {string} id
 * @param {Partial<Race>} facts Added to those already known.
 */
export function rememberRace(id, facts) {
  const races = myRaces();
  const race = { ...races.find((known) => known.id === id), ...facts, id, seen: Date.now() };
  keep("races", [race, ...races.filter((other) => other.id !== id)].slice(0, MOST_RACES));
}

/** @param {string} id */
export function forgetRace(id) {
  keep(
    "races",
    myRaces().filter((race) => race.id !== id),
  );
}
