/** Keeps this device's tracks, builds, rules, party and bests the same as its player's on the server. */

import { request } from "../api/request.js";
import { keep, keptKeys, recall, storageNews } from "../storage/storage.js";
import { idOf, kindOf, withoutClashes } from "./kinds.js";
import { PLAYER } from "./player.js";

/** @import {Belonging, Difference} from "./messages.js" */
/** @typedef {Record<string, "added" | "removed">} Outbox What has changed here since the server last heard, by id. */

/** A request may have 1 MiB. */
const MOST_BYTES_AT_ONCE = 900_000;
const TIMEOUT_MS = 30_000;

let isReceiving = false;

const outbox = () => recall("outbox", /** @type {Outbox} */ ({}));

/** @param {string} key @param {unknown} value @returns {Belonging[]} */
function itemsIn(key, value) {
  return (kindOf(key)?.split(value) ?? []).map((item) => {
    const text = JSON.stringify(item);
    return { id: idOf(key, text), kind: key, value: text };
  });
}

function heldItems() {
  return keptKeys().flatMap((key) => itemsIn(key, recall(key, null)));
}

/**
 * Notes each change from now on. Only what was removed on purpose is removed elsewhere.
 * @param {() => void} changed
 */
export function watchBelongings(changed) {
  storageNews.addEventListener("keep", (event) => {
    const { key, before, after } = /** @type {CustomEvent} */ (event).detail;
    // A device's first player is given all that it holds anyway.
    if (isReceiving || !kindOf(key) || !recall("player", "")) return;
    if (noteChanges(itemsIn(key, before()), itemsIn(key, after))) changed();
  });
}

/** @param {Belonging[]} before @param {Belonging[]} after @returns Whether there were any. */
function noteChanges(before, after) {
  const [old, fresh] = [before, after].map((items) => new Set(items.map(({ id }) => id)));
  const changes = [
    ...[...old].filter((id) => !fresh.has(id)).map((id) => [id, "removed"]),
    ...[...fresh].filter((id) => !old.has(id)).map((id) => [id, "added"]),
  ];
  if (changes.length) keep("outbox", { ...outbox(), ...Object.fromEntries(changes) });
  return changes.length > 0;
}

/** Forgets what was to be told to a player who is no longer this device's. */
export function emptyOutbox() {
  keep("outbox", {});
}

/** Sends what has changed here, and takes what has changed elsewhere. */
export async function syncBelongings() {
  for (let wanted = /** @type {string[]} */ ([]), more = true; more; ) {
    const [held, waiting] = [heldItems(), outbox()];
    const sendable = held.filter((item) => sizeOf(item) <= MOST_BYTES_AT_ONCE);
    const due = sendable.filter(({ id }) => waiting[id] === "added" || wanted.includes(id));
    const added = firstBatch(due);
    const removed = Object.keys(waiting).filter((id) => waiting[id] === "removed");
    /** @type {Difference} */
    const difference = await request(`${PLAYER}/belongings`, {
      body: { held: held.map(({ id }) => id), added, removed },
      timeout: TIMEOUT_MS,
    });
    const unsent = new Set(due.slice(added.length).map(({ id }) => id));
    const left = Object.entries(outbox()).filter(
      ([id, what]) => what !== waiting[id] || unsent.has(id),
    );
    keep("outbox", Object.fromEntries(left));
    const clashed = receive(difference);
    wanted = difference.unknown.filter((id) => sendable.some((item) => item.id === id));
    more = clashed || unsent.size > 0 || wanted.length > 0;
  }
}

/** @param {Belonging} item */
function sizeOf(item) {
  return new Blob([JSON.stringify(item)]).size;
}

/** @param {Belonging[]} items */
function firstBatch(items) {
  let size = 0;
  return items.filter((item) => {
    size += sizeOf(item);
    return size <= MOST_BYTES_AT_ONCE;
  });
}

/** Stores the server's news. Returns whether that made changes of its own. @param {Difference} news */
function receive({ others, removed }) {
  const [waiting, held] = [outbox(), heldItems()];
  const gone = new Set(removed.filter((id) => waiting[id] !== "added"));
  const come = others.filter(({ id }) => !waiting[id] && !held.some((item) => item.id === id));
  const touched = [...held.filter(({ id }) => gone.has(id)), ...come].map(({ kind }) => kind);
  let clashed = false;
  for (const key of new Set(touched)) {
    const kind = kindOf(key);
    if (!kind) continue;
    const all = [...held, ...come].filter((item) => item.kind === key && !gone.has(item.id));
    const items = all.map(({ value }) => JSON.parse(value));
    const value = kind.join(withoutClashes(key, kind, items));
    isReceiving = true;
    keep(key, value);
    isReceiving = false;
    clashed = noteChanges(all, itemsIn(key, value)) || clashed;
  }
  return clashed;
}
