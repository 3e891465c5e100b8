import assert from "node:assert/strict";
import { test } from "node:test";
import {
  carriedOver,
  fieldsOf,
  freeId,
  withoutEntry,
} from "../../src/downhill/web/rules/content.js";
import { Draft, unsavedDraft } from "../../src/downhill/web/rules/draft.js";
import { mentions } from "../../src/downhill/web/rules/search.js";
import { fakeBrowser, LOST } from "./fakes.js";

const modifier = (key) => ({ key, label: "{} checks", about: "", refers_to: "hazards", value: 0 });
const table = (table, entries, modifiers = []) => ({
  ...{ table, each: table.slice(0, -1) },
  ...{ entries, modifiers, blank: [] },
});
const RAIN = { id: "rain", fields: [modifier("weathers.rain.fails_on.mud")] };
const HAZARDS = table("hazards", [{ id: "mud", fields: [] }]);
const WEATHERS = table("weathers", [RAIN], [modifier("fails_on.{}")]);
const FORM = { groups: [HAZARDS, WEATHERS] };
const SIZE = { key: "hand.size", value: 4 };

test("a new entry's id comes from its name, whatever the script, and is never taken", () => {
  const names = ["Crème Brûlée's 2", "MUD", "雪", "360"];
  const ids = names.map((name) => freeId(HAZARDS, name, {}));
  assert.deepEqual(ids, ["creme-brulees-2", "mud-2", "new-hazard", "new-hazard"]);
  assert.equal(freeId(HAZARDS, "Mud", { "hazards.mud-2.name": "Mud" }), "mud-3");
});

test("modifiers come and go with the entries that they are for", () => {
  const changes = {
    "hazards.sand.name": "Sand",
    "weathers.rain.fails_on.mud": 2,
    "weathers.rain.fails_on.sand": 1,
  };
  const noMud = withoutEntry(FORM, HAZARDS, "mud", changes);
  const fields = fieldsOf(FORM, WEATHERS, RAIN, noMud).map(({ key, label }) => [key, label]);
  assert.deepEqual(fields, [["weathers.rain.fails_on.sand", "Sand checks"]]);
  assert.deepEqual(withoutEntry(FORM, HAZARDS, "sand", noMud), { "hazards.mud": false });
});

test("another edition keeps every change but those to what it lacks", () => {
  const kept = { "hand.size": 5, "weathers.hail.name": "Hail", "hazards.mud": false };
  const older = { groups: [HAZARDS, table("weathers", [])] };
  assert.deepEqual(carriedOver({ ...kept, "weathers.rain.name": "Wet" }, FORM, older), kept);
});

test("a search wants every word, and no particular capitals or dashes", () => {
  assert.ok(mentions("heat.per_brake Heat from braking", "BRAKING per-brake"));
  assert.ok(!mentions("heat.per_brake Heat from braking", "heat scrub"));
});

test("a draft is kept until it is saved, and a lost check is asked again", async (t) => {
  const { server, outcome } = fakeBrowser(t);
  const draft = new Draft("road", "", { name: "Mine", edition: 2, changes: {} });
  draft.set(SIZE, 5);
  assert.deepEqual(unsavedDraft("road", "").changes, { "hand.size": 5 });
  server.answer(LOST, { file: { name: "Mine" }, problems: {} });
  assert.match((await draft.check()).problems[""], /isn't answering/);
  assert.equal((await outcome(draft.check())).file.name, "Mine");
  draft.savedAs("Mine");
  assert.equal(unsavedDraft("road", ""), undefined);
  draft.set(SIZE, 4);
  assert.deepEqual(unsavedDraft("road", "Mine").changes, {});
});
