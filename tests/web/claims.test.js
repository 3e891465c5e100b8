/** A seat's secret reaches the device, whatever is lost on the way. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  acceptLink,
  adoptEarlierSecrets,
  completeClaim,
  takeSeat,
} from "../../src/downhill/web/online/claims.js";
import { become } from "../../src/downhill/web/player/player.js";
import { raceWith, rememberRace, secretsFor } from "../../src/downhill/web/storage/storage.js";
import { fakeBrowser, LOST, refusal } from "./fakes.js";

const KIM = { name: "Kim", pick: null };
const link = (query) => acceptLink("t", new URLSearchParams(query));
const keysOf = (server) => new Set(server.all("idempotency-key"));

// The device has a player already, so the only requests are the claims.
become({ name: "Kim", has_own_name: true });

test("a claim is stored before it is sent, and its secret joins those held", async (t) => {
  const { server } = fakeBrowser(t);
  rememberRace("t", { host: "crown", secrets: ["old"] });
  let stored;
  server.answer(() => {
    stored = raceWith("t").claim;
    return { secret: "new" };
  });

  assert.equal(await takeSeat("t", KIM), undefined);

  assert.deepEqual(stored, { key: server.requests[0]["idempotency-key"], player: KIM });
  assert.deepEqual([secretsFor("t"), raceWith("t").claim], [["crown", "new", "old"], undefined]);
});

for (const [name, failures] of [
  ["lost answers", Array(5).fill(LOST)],
  ["too many requests", [refusal(429)]],
])
  for (const [how, again] of [
    ["a reload", () => completeClaim("t")],
    ["a second click", () => takeSeat("t", { name: "Lou", pick: null })],
  ])
    test(`after ${name}, ${how} asks for the same seat`, async (t) => {
      const { server, outcome } = fakeBrowser(t);
      server.answer(...failures, { secret: "s" });
      await assert.rejects(outcome(takeSeat("t", KIM)));
      await again();
      assert.equal(keysOf(server).size, 1);
      assert.deepEqual([server.requests.at(-1).body, secretsFor("t")], [KIM, ["s"]]);
    });

test("a refused claim gives its reason, and isn't sent again", async (t) => {
  const { server } = fakeBrowser(t);
  server.answer(refusal(409, "The table is full."));
  assert.equal(await takeSeat("t", KIM), "The table is full.");
  await completeClaim("t");
  assert.equal(server.requests.length, 1);
});

test("a link's secrets are swapped once, though it is opened twice", async (t) => {
  const { server, outcome } = fakeBrowser(t);
  rememberRace("t", { secrets: ["a", "mine"] });
  server.answer(...Array(5).fill(LOST), { host_secret: "H", seat_secrets: ["A", null, "B"] });
  link("seat=a,b&host=h");
  await assert.rejects(outcome(completeClaim("t")), { status: 0 });
  link("seat=a,b&host=h");

  assert.equal(await completeClaim("t"), "Your seat is on this device now.");

  assert.equal(keysOf(server).size, 1);
  assert.equal(server.requests.at(-1).authorization, "Bearer a,b,h");
  assert.deepEqual(secretsFor("t"), ["H", "A", "B", "mine"]);
});

test("a used link says so, and costs the device nothing", async (t) => {
  const { server } = fakeBrowser(t);
  rememberRace("t", { secrets: ["mine"] });
  server.answer(refusal(403));
  link("seat=used");
  assert.match(await completeClaim("t"), /has been used/);
  assert.deepEqual([secretsFor("t"), raceWith("t").claim], [["mine"], undefined]);
});

test("a rematch opened by its link gets the secrets of the race that it knows", async (t) => {
  const { server } = fakeBrowser(t);
  rememberRace("played", { host: "crown", secrets: ["s"] });
  rememberRace("watched", {});
  rememberRace("other", { secrets: ["x"] });
  server.answer([{ member: false }, { member: true }]);

  assert.equal(await adoptEarlierSecrets("t"), true);

  const tables = [["x"], ["crown", "s"]].map((secrets) => ({ id: "t", secrets }));
  assert.deepEqual(server.all("body"), [{ tables }]);
  assert.deepEqual([raceWith("t").host, raceWith("t").secrets], ["crown", ["s"]]);
});
