import assert from "node:assert/strict";
import { test } from "node:test";
import { naming } from "../../src/downhill/web/coach/names.js";

const PLAYERS = [{ name: "Kim" }, { name: "$& the Owl" }, { name: "Lou" }];

test("each seat gets its player's name, whatever the names hold", () => {
  const named = naming(["the Owl", "the Owl (2.0)", "the Ace"], PLAYERS);
  assert.equal(
    named("Roost the Owl, off the Owl (2.0)'s wheel"),
    "Roost Kim, off $& the Owl's wheel",
  );
});

test("a coach that names nobody is left as it is", () => {
  assert.equal(naming([], PLAYERS)("Brake"), "Brake");
});
