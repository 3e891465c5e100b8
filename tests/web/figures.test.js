/** Numbers and times, as people read them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { ordinal, percent, signed, spanText } from "../../src/downhill/web/ui/numbers.js";
import { clock, gap, span } from "../../src/downhill/web/ui/times.js";

test("a chance is never rounded to an impossibility or a certainty", () => {
  const chances = [0, 1e-12, 0.0001, 0.01, 1 / 6, 0.99, 0.9999, 1 - 1e-12, 1];
  assert.equal(chances.map(percent).join(" "), "0% 0% <1% 1% 17% 99% >99% 100% 100%");
});

test("a modifier always has its sign, and a true minus", () => {
  assert.deepEqual([3, 0, -0, -12].map(signed), ["+3", "+0", "+0", "−12"]);
});

test("a span of one figure is that figure", () => {
  assert.equal(spanText([3, 3]), "3");
  assert.equal(spanText([-1, 2], signed), "−1 to +2");
});

test("places have their English endings", () => {
  const places = [1, 2, 3, 4, 11, 12, 13, 18];
  assert.equal(places.map(ordinal).join(" "), "1st 2nd 3rd 4th 11th 12th 13th 18th");
});

test("a clock carries rounded seconds into the minutes", () => {
  assert.deepEqual([0, 9, 59.5, 77, 3600].map(clock), ["0:00", "0:09", "1:00", "1:17", "60:00"]);
});

test("a gap that rounds to nothing has no side", () => {
  assert.deepEqual(
    [gap(1.26), gap(-3, 0), gap(-0.04), gap(0.4, 0)],
    ["+1.3 s", "−3 s", "±0.0 s", "±0 s"],
  );
});

test("a length of time is in the largest unit that it fills", () => {
  assert.equal(
    [1, 45, 60, 120, 3600, 43_200, 86_400, 259_200].map(span).join(", "),
    "1 second, 45 seconds, 1 minute, 2 minutes, 1 hour, 12 hours, 1 day, 3 days",
  );
});
