import assert from "node:assert/strict";
import test from "node:test";
import { readEntrants, readPoints } from "../../src/downhill/web/competitions/lists.js";

const BOTS = ["rookie", "pro"];

test("a pasted list reads like a clean one", () => {
  const clean = [
    { name: "Ann" },
    { name: 'Lee, "Bo"' },
    { name: "Zoë K" },
    { name: "Ada", bot: "pro" },
  ];
  for (const text of [
    'Ann\nLee, "Bo"\nZoë K\nAda (bot: pro)',
    '\ufeffAnn\r\n\r\n"Lee, ""Bo""",,\r\n,,\r\n Zoë\u00a0K\t\r\nAda (Bot:PRO)\r\n',
    'Ann;\rLee, "Bo";\rZoë\tK;\rAda(bot: pro);\r',
  ])
    assert.deepEqual(readEntrants(text, BOTS), clean);
});

test("a bad list is refused with its line", () => {
  assert.throws(() => readEntrants("Ann\n\nann", BOTS), /Line 3: ann is also on line 1/);
  assert.throws(() => readEntrants("Bob\nAnn", BOTS, ["Ann"]), /Line 2: Ann has entered already/);
  assert.throws(() => readEntrants("x".repeat(31), BOTS), /Line 1: .* longer than 30/);
  assert.throws(() => readEntrants("Ada (bot: por)", BOTS), /Line 1: .*“por”.*rookie, pro/);
  const crowd = Array.from({ length: 201 }, (_, number) => number).join("\n");
  assert.throws(() => readEntrants(crowd, BOTS), /201 entrants, and the limit is 200/);
});

test("points are whole numbers, however they are separated", () => {
  assert.deepEqual(readPoints(" 10, 7;5\t0,"), [10, 7, 5, 0]);
  assert.throws(() => readPoints("10, 7.5"), /place 2: “7.5”/);
  assert.throws(() => readPoints(" "), /1 to 12 places/);
});
