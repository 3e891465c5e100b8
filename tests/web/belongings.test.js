import assert from "node:assert/strict";
import { test } from "node:test";
import { syncBelongings, watchBelongings } from "../../src/downhill/web/player/belongings.js";
import { keep, recall } from "../../src/downhill/web/storage/storage.js";
import { FakeStorage, fakeBrowser } from "./fakes.js";

watchBelongings(() => {});

/** Two devices of one player, and the server's set of items. A removed one is null. */
function club(t) {
  fakeBrowser(t);
  const items = new Map();
  const sizes = [];
  globalThis.fetch = async (_, { body }) => {
    const { held, added, removed } = JSON.parse(body);
    sizes.push(body.length);
    for (const item of added) items.delete(item.id);
    for (const item of added) items.set(item.id, item);
    for (const id of removed) if (items.has(id)) items.set(id, null);
    return Response.json({
      others: [...items.values()].filter((item) => item && !held.includes(item.id)),
      removed: held.filter((id) => items.get(id) === null),
      unknown: held.filter((id) => !items.has(id)),
    });
  };
  const device = (storage = new FakeStorage([["downhill.player", '"p"']])) => {
    const on =
      (work) =>
      (...args) => {
        globalThis.localStorage = storage;
        return work(...args);
      };
    return {
      storage,
      keep: on(keep),
      recall: on((key) => recall(key, null)),
      sync: on(syncBelongings),
    };
  };
  const [laptop, phone] = [device(), device()];
  async function settle() {
    for (const each of [laptop, phone, laptop]) await each.sync();
  }
  return { items, sizes, laptop, phone, settle };
}

const [OWL, FOX] = [{ name: "Owl" }, { name: "Fox" }];

test("what is made, changed and removed on one device is so on the other, in order", async (t) => {
  const { laptop, phone, settle } = club(t);
  for (const builds of [[OWL, FOX], [{ ...FOX, ride: "ski" }, OWL], [OWL], [FOX, OWL]]) {
    laptop.keep("builds", builds);
    await settle();
    assert.deepEqual(phone.recall("builds"), builds);
  }
});

test("two edits of one track are both kept, under the same ids on both devices", async (t) => {
  const { laptop, phone, settle } = club(t);
  laptop.keep("designs.road", [{ id: "a", text: "flat", changed: 1 }]);
  await settle();
  laptop.keep("designs.road", [{ id: "a", text: "hill", changed: 2 }]);
  phone.keep("designs.road", [{ id: "a", text: "cobbles", changed: 3 }]);
  await settle();

  const designs = laptop.recall("designs.road");
  assert.deepEqual(
    designs.map(({ text }) => text),
    ["cobbles", "hill"],
  );
  assert.deepEqual(designs.map(({ id }) => id).sort(), ["a", "a-2"]);
  assert.deepEqual(phone.recall("designs.road"), designs);
});

test("what a device or the server has merely lost comes back", async (t) => {
  const { items, laptop, settle } = club(t);
  laptop.keep("builds", [OWL]);
  await settle();
  laptop.storage.delete("downhill.builds");
  await laptop.sync();
  assert.deepEqual(laptop.recall("builds"), [OWL]);
  items.clear();
  await laptop.sync();
  assert.deepEqual([laptop.recall("builds"), items.size], [[OWL], 1]);
});

test("bests are pooled, and a new device's blank party doesn't replace the player's", async (t) => {
  const { laptop, phone, settle } = club(t);
  const [slow, fast] = [
    { table: "s", time: 99, style: 0 },
    { table: "f", time: 80, style: 0 },
  ];
  laptop.keep("bests", { hill: slow });
  laptop.keep("toboggan", { seats: ["Thorin"] });
  phone.keep("bests", { hill: [fast] });
  phone.storage.set("downhill.toboggan", '{"seats": []}');
  await settle();
  for (const device of [laptop, phone]) {
    assert.deepEqual(device.recall("bests"), { hill: [fast, slow] });
    assert.deepEqual(device.recall("toboggan"), { seats: ["Thorin"] });
  }
});

test("a large hoard goes in several requests, and a giant stays behind", async (t) => {
  const { sizes, laptop, phone, settle } = club(t);
  const rules = [4, 4, 4, 11].map((size, n) => ({ name: `R${n}`, text: "x".repeat(size * 1e5) }));
  laptop.keep("house-rules", rules);
  await settle();
  assert.deepEqual(
    phone.recall("house-rules").map(({ name }) => name),
    ["R0", "R1", "R2"],
  );
  assert.equal(laptop.recall("house-rules").length, 4);
  assert.ok(Math.max(...sizes) < 2 ** 20);
});
