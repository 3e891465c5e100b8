/** What this device remembers. Where storage is blocked or full, it lasts until the page closes. */

/** @typedef {"normal" | "fast" | "instant"} Speed */
/**
 * @typedef {object} Race
 * @property {string} id
 * @property {number} seen
 * @property {string} [game]
 * @property {string} [title]
 * @property {string[]} [names]
 * @property {import("../api/messages.js").Summary["phase"]} [phase]
 * @property {boolean} [online] Whether it has a lobby, and people on other devices.
 * @property {string} [host] The host's secret.
 * @property {string[]} [secrets] Those of this device's seats.
 * @property {import("../online/claims.js").Claim} [claim] A request for a seat, until it is answered.
 * @property {boolean} [hidden] Off the list, with its secrets kept.
 * @property {boolean} [imported] Whether it was opened from a record.
 * @property {boolean} [paused]
 * @property {boolean} [removed] Whether the host took this device's seat away.
 * @property {boolean} [myTurn]
 * @property {number | null} [deadline]
 * @property {number} [read] The last line of chat that was seen.
 * @property {string} [rematch] The next table, once it has been put in the list.
 * @property {boolean} [mine] Whether this device's player has a part in it, even with no secret here.
 * @property {boolean} [hosting] Whether that player is its host.
 * @property {boolean} [drawn] Whether it is a competition's.
 * @property {number} [adopted] How many of its secrets that player has been given.
 * @property {import("../player/messages.js").Finish | null} [finish] How that player did.
 */

const MOST_RACES = 50;

const PREFIX = "downhill.";

/** Dispatches `keep` before each change, with its `key`, the value `after`, and a getter `before`. */
export const storageNews = new EventTarget();

/** @type {Map<string, any>} */
const unsaved = new Map();

/**
 * Returns what is stored, or `fallback` if that is missing, unreadable or of another kind.
 * @template Value
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function recall(key, fallback) {
  try {
    const value = unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
    return fallback === null || kindOf(value) === kindOf(fallback) ? value : fallback;
  } catch {
    return fallback;
  }
}

/** Returns "[object Array]" and the like. @param {unknown} value */
function kindOf(value) {
  return Object.prototype.toString.call(value);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  const detail = { key, before: () => recall(key, null), after: value };
  storageNews.dispatchEvent(new CustomEvent("keep", { detail }));
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function keptKeys() {
  const keys = new Set(unsaved.keys());
  try {
    for (let place = 0; place < localStorage.length; place++) {
      const name = localStorage.key(place);
      if (name?.startsWith(PREFIX)) keys.add(name.slice(PREFIX.length));
    }
  } catch {
    // Storage is blocked.
  }
  return [...keys];
}

/** Drops values from this device alone, which is no news to anyone. @param {string[]} keys */
export function forgetKeys(keys) {
  for (const key of keys) {
    unsaved.delete(key);
    try {
      localStorage.removeItem(PREFIX + key);
    } catch {
      // Storage is blocked.
    }
  }
}

/** Whether what is kept under a key will outlast the page. @param {string} key */
export function lasts(key) {
  return !unsaved.has(key);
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
  get name() {
    return recall("name", "");
  },
  set name(name) {
    keep("name", name);
  },
};

/** Returns this device's races, the latest first. */
export function myRaces() {
  return recall("races", /** @type {Race[]} */ ([])).filter((race) => race?.id);
}

/** @param {string} id */
export function raceWith(id) {
  return myRaces().find((race) => race.id === id);
}

/** Every secret that this device holds for a table. @param {string} id */
export function secretsFor(id) {
  const { host, secrets = [] } = raceWith(id) ?? {};
  return host ? [host, ...secrets] : secrets;
}

/**
 * Put a race at the top of the list.
 * @param {string} id
 * @param {Partial<Race>} facts Added to those already known.
 */
export function rememberRace(id, facts) {
  const race = { ...raceWith(id), ...facts, id, seen: Date.now() };
  putRaces([race, ...myRaces().filter((other) => other.id !== id)]);
}

/** Replaces the list, less the oldest of those that are over. @param {Race[]} races */
export function putRaces(races) {
  // A seat in an unfinished race would be lost with its secret.
  const needed = (/** @type {Race} */ { phase, host, secrets, claim, mine }) =>
    phase !== "over" && phase !== "missing" && (host || secrets?.length || claim || mine);
  const kept = races.filter((each, place) => place < MOST_RACES || needed(each));
  keep("races", kept);
}

/**
 * Updates a race, and leaves it where it is in the list.
 * @param {string} id
 * @param {Partial<Race>} facts
 */
export function noteRace(id, facts) {
  const races = myRaces().map((race) => (race.id === id ? { ...race, ...facts } : race));
  keep("races", races);
}

/**
 * Lists a rematch, with the secrets of the race before it.
 * @param {string} id
 * @param {string} rematch
 */
export function inheritRace(id, rematch) {
  const { game, title, names, online, host, secrets, mine } = raceWith(id) ?? {};
  noteRace(id, { rematch });
  if (secretsFor(rematch).length) return;
  rememberRace(rematch, { game, title, names, online, host, secrets, mine, phase: "lobby" });
}

/** @param {string} id */
export function forgetRace(id) {
  const others = myRaces().filter((race) => race.id !== id);
  keep("races", others);
}
