/** What the device remembers, when its storage is sound, blocked, full, damaged or old. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  areSaved,
  currentDesign,
  designsOf,
  nameIn,
  saveDesign,
} from "../../src/downhill/web/storage/designs.js";
import {
  forgetRace,
  inheritRace,
  keep,
  lasts,
  myRaces,
  noteRace,
  raceWith,
  recall,
  rememberRace,
  secretsFor,
  settings,
} from "../../src/downhill/web/storage/storage.js";
import { FakeStorage, fakeBrowser } from "./fakes.js";
import { RELEASES } from "./releases.js";

const ids = (items = myRaces()) => items.map(({ id }) => id);
const sketch = (name) => ({ name, text: name, problems: ["dead end"], fields: [] });

function refuse() {
  throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
}

test("with storage blocked, a value lasts as long as the page", (t) => {
  fakeBrowser(t);
  Object.defineProperty(globalThis, "localStorage", { get: refuse, configurable: true });
  t.after(() => delete globalThis.localStorage);
  assert.equal(recall("blocked", "usual"), "usual");
  keep("blocked", "mine");
  assert.deepEqual([recall("blocked", "usual"), lasts("blocked")], ["mine", false]);
});

test("with storage full, designs stay on offer, and are saved once there is room", (t) => {
  fakeBrowser(t);
  saveDesign("road", "old", sketch("Old"));
  const full = t.mock.method(localStorage, "setItem", refuse);
  saveDesign("road", "new", sketch("New"));
  assert.deepEqual([ids(designsOf("road")), areSaved("road")], [["new", "old"], false]);

  full.mock.restore();
  saveDesign("road", "old", sketch("Renamed"));

  const stored = JSON.parse(localStorage.getItem("downhill.designs.road"));
  assert.deepEqual([stored.map(({ name }) => name), areSaved("road")], [["Renamed", "New"], true]);
});

for (const damage of ["", '[{"id": "a"', "null", "{}", "7", "[null, 7, {}]"])
  test(`a stored ${damage || "blank"} gives way to the defaults`, (t) => {
    fakeBrowser(t);
    for (const key of ["races", "speed", "sound", "name"])
      localStorage.setItem(`downhill.${key}`, damage);
    assert.deepEqual({ ...settings }, { speed: "normal", sound: false, name: "" });
    rememberRace("b", { secrets: ["s"] });
    assert.deepEqual([ids(), secretsFor("b")], [["b"], ["s"]]);
  });

test("a visit puts a race first, news leaves it in place, and neither loses a secret", (t) => {
  fakeBrowser(t);
  rememberRace("a", { host: "crown", secrets: ["s"] });
  rememberRace("b", {});
  noteRace("a", { phase: "over" });
  noteRace("unknown", { phase: "over" });
  assert.deepEqual(ids(), ["b", "a"]);
  rememberRace("a", { title: "Sprint" });
  assert.deepEqual(
    [ids(), secretsFor("a"), raceWith("a").phase],
    [["a", "b"], ["crown", "s"], "over"],
  );
  forgetRace("a");
  assert.deepEqual([ids(), secretsFor("a")], [["b"], []]);
});

test("past 50 races, only those with a seat still at stake are kept", (t) => {
  fakeBrowser(t);
  const old = {
    seated: { phase: "playing", secrets: ["s"] },
    hosted: { phase: "lobby", host: "crown" },
    claimed: { claim: { key: "k" } },
    watched: { phase: "playing", secrets: [] },
    finished: { phase: "over", secrets: ["s"] },
    deleted: { phase: "missing", host: "crown" },
  };
  for (const [id, facts] of Object.entries(old)) rememberRace(id, facts);
  for (let race = 0; race < 50; race++) rememberRace(`new ${race}`, {});
  assert.deepEqual(ids().slice(50), ["claimed", "hosted", "seated"]);
});

test("a rematch inherits secrets, unless it has its own", (t) => {
  fakeBrowser(t);
  rememberRace("first", { host: "crown", secrets: ["s"], phase: "over" });
  inheritRace("first", "second");
  assert.deepEqual([secretsFor("second"), raceWith("second").phase], [["crown", "s"], "lobby"]);
  noteRace("second", { host: undefined, secrets: ["moved"] });
  inheritRace("first", "second");
  assert.deepEqual(secretsFor("second"), ["moved"]);
});

test("a name is read from either kind of file", () => {
  assert.equal(nameIn('format = 1\nname = "The \\"Last\\" \\\\ One"\n'), 'The "Last" \\ One');
  assert.equal(nameIn("title: Troll Café\n. .\n"), "Troll Café");
  assert.equal(nameIn(". .\n"), "The host's own");
});

for (const { name, storage, tables, links } of RELEASES) {
  const open = (t) => {
    fakeBrowser(t);
    globalThis.localStorage = new FakeStorage(Object.entries(storage));
  };

  test(`${name}'s races keep their secrets through a write`, (t) => {
    open(t);
    const before = JSON.parse(storage["downhill.races"]);
    rememberRace("new", {});
    assert.deepEqual(myRaces().slice(1), before);
    for (const { id } of Object.values(tables)) assert.ok(raceWith(id), id);
    assert.deepEqual(secretsFor(tables.ranked.id), tables.ranked.secrets);
  });

  test(`${name}'s settings and designs are read`, async (t) => {
    open(t);
    assert.deepEqual({ ...settings }, { speed: "instant", sound: true, name: "Ann" });
    for (const [game, design] of Object.entries(links)) {
      const { text } = await currentDesign(game, designsOf(game)[0]);
      assert.deepEqual([text, nameIn(text)], [design.text, design.name]);
    }
  });
}
