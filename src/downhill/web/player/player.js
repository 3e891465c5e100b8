/** This device's player. The cookie that proves it is out of the page's reach. */

import { change } from "../api/changes.js";
import { request } from "../api/request.js";
import { timeoutAfter } from "../api/retries.js";
import { settings } from "../storage/storage.js";

/** @import {Me, PlayerChange} from "./messages.js" */

export const PLAYER = "/_api/player";
/** A seat with this name takes the player's. */
export const YOU = "You";
/** Browsers' and systems' names, each before any other that its user agent also mentions. */
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrom: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  CrOS: "ChromeOS",
  Mac: "Mac",
  Linux: "Linux",
};

/** Dispatches `change` when the player is made, renamed or replaced. */
export const playerNews = new EventTarget();

/** @type {Me | null} */
let current = null;
/** @type {Promise<Me> | null} */
let making = null;

/** Returns the player as last heard of, or null before this device's first race. */
export function me() {
  return current;
}

/** Asks the server who this device is. */
export async function loadPlayer(failures = 0) {
  return become(await request(PLAYER, { timeout: timeoutAfter(failures) }));
}

/**
 * Returns the player, and makes one if there is none. Call it before asking for any secret.
 * @param {string} [name] Replaces a made-up one. By default, it is the last that was typed here.
 */
export async function ensurePlayer(name = settings.name) {
  const typed = name.trim() || null;
  if (current) return current.has_own_name || !typed ? current : changePlayer({ name: typed });
  const body = { name: typed, device: deviceLabel() };
  making ??= change(PLAYER, { body }).finally(() => {
    making = null;
  });
  return become(await making);
}

/** @param {PlayerChange} body @returns {Promise<Me>} */
export async function changePlayer(body) {
  return become(await change(PLAYER, { method: "PATCH", body }));
}

/** Notes who the server says that this device is. @template {Me | null} Who @param {Who} player */
export function become(player) {
  const changed = JSON.stringify(player) !== JSON.stringify(current);
  current = player;
  if (player?.has_own_name && changed) settings.name = player.name;
  if (changed) playerNews.dispatchEvent(new Event("change"));
  return player;
}

/** Returns words by which its player can tell this device from their others. */
export function deviceLabel(agent = navigator.userAgent) {
  /** @param {Record<string, string>} names */
  const among = (names) => Object.entries(names).find(([mark]) => agent.includes(mark))?.[1];
  return [among(BROWSERS) ?? "A browser", among(SYSTEMS)].filter(Boolean).join(" on ");
}
