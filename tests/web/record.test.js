import assert from "node:assert/strict";
import { test } from "node:test";
import { amountText, nextAnchor, ratingChange } from "../../src/downhill/web/record/figures.js";

test("a rating's change is that of the figures shown", () => {
  assert.deepEqual(ratingChange(1000.4, 1000.6), { text: "+1", way: "up" });
  assert.deepEqual(ratingChange(1000.4, 999.6), { text: "±0", way: "same" });
  assert.deepEqual(ratingChange(1000, 968), { text: "−32", way: "down" });
});

test("the bot to catch is the weakest above the rating shown", () => {
  const anchors = [1000, 1085].map((points) => ({ name: "Bot", points }));
  assert.equal(nextAnchor(anchors, 999.6), anchors[1]);
  assert.equal(nextAnchor(anchors, 1085), undefined);
});

test("a loss is in its game's own unit", () => {
  assert.equal(amountText(-2.34, "s"), "2.3 s");
  assert.equal(amountText(0.151, "chance"), "15.1%");
});
