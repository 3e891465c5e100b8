/** Asking again, and making a change once however often it is sent. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { change } from "../../src/downhill/web/api/changes.js";
import { request } from "../../src/downhill/web/api/request.js";
import {
  backOff,
  connection,
  persist,
  reportTrouble,
  timeoutAfter,
} from "../../src/downhill/web/api/retries.js";
import { fakeBrowser, LOST, refusal, SILENCE } from "./fakes.js";

const persistently = (signal = new AbortController().signal) => persist(() => request("/"), signal);
const keysOf = (server) => server.all("idempotency-key");

function watchTrouble() {
  const reports = [];
  connection.onTrouble = (inTrouble) => reports.push(inTrouble);
  return reports;
}

test("the wait doubles up to 8 seconds, and trouble is reported until the answer", async (t) => {
  const { server, outcome } = fakeBrowser(t);
  const reports = watchTrouble();
  server.answer(LOST, ...[429, 502, 503, 504].map((status) => refusal(status)), LOST, LOST, "here");

  assert.equal(await outcome(persistently()), "here");

  assert.deepEqual(server.all("at"), [0, 400, 1200, 2800, 6000, 12_400, 20_400, 28_400]);
  assert.deepEqual(reports, [true, false]);
});

test("a limit's reason is told once, and no other trouble's", async (t) => {
  const { server, outcome } = fakeBrowser(t);
  const told = t.mock.method(connection, "onLimit");
  server.answer(refusal(503), refusal(429, "Wait."), refusal(429, "Wait."), "here");

  assert.equal(await outcome(persistently()), "here");

  assert.deepEqual(
    told.mock.calls.map((call) => call.arguments),
    [["Wait."]],
  );
});

test("jitter shortens a wait by half at most", async (t) => {
  const { outcome } = fakeBrowser(t);
  Math.random.mock.mockImplementation(() => 0);
  await outcome(backOff(1));
  assert.equal(Date.now(), 400);
});

for (const [target, type] of [
  ["window", "online"],
  ["document", "visibilitychange"],
])
  test(`${type} ends a wait at once`, async (t) => {
    const { outcome } = fakeBrowser(t);
    const waiting = backOff(9);
    globalThis[target].dispatchEvent(new Event(type));
    await outcome(waiting);
    assert.equal(Date.now(), 0);
  });

test("the timeout triples up to a minute", () => {
  assert.deepEqual([0, 1, 2, 3, Infinity].map(timeoutAfter), [4500, 13_500, 40_500, 6e4, 6e4]);
});

for (const status of [400, 403, 404, 409, 500, 507])
  test(`status ${status} is final`, async (t) => {
    const { server, outcome } = fakeBrowser(t);
    server.answer(refusal(status), refusal(status));
    await assert.rejects(outcome(persistently()), { status });
    await assert.rejects(outcome(change("/", {})), { status });
    assert.equal(server.requests.length, 2);
  });

test("leaving the screen ends the retries and the trouble", async (t) => {
  const { server, outcome } = fakeBrowser(t);
  const [reports, screen] = [watchTrouble(), new AbortController()];
  server.answer(LOST);
  const asking = persistently(screen.signal);
  screen.abort();
  await assert.rejects(outcome(asking), { name: "AbortError" });
  assert.equal(server.requests.length, 1);
  assert.deepEqual(reports, [true, false]);
});

test("trouble lasts until the last of several is over", () => {
  const [reports, one, other] = [watchTrouble(), {}, {}];
  reportTrouble(one, true);
  reportTrouble(other, true);
  reportTrouble(one, false);
  assert.deepEqual(reports, [true]);
  reportTrouble(other, false);
  assert.deepEqual(reports, [true, false]);
});

test("a change keeps its key through every repeat, and the next has another", async (t) => {
  const { server, outcome } = fakeBrowser(t);
  const reports = watchTrouble();
  const say = () => outcome(change("/chat", { body: { text: "Hi" } }));
  server.answer(SILENCE, LOST, refusal(502), "first", "second");

  assert.deepEqual([await say(), await say()], ["first", "second"]);

  const [key, ...later] = keysOf(server);
  assert.match(key, /^[0-9a-f]{32}$/);
  assert.deepEqual(
    later.map((each) => each === key),
    [true, true, true, false],
  );
  assert.equal(server.requests[1].at, 4500 + 400);
  assert.deepEqual(reports, [true, false]);
});

const record = (text) => new File([text], "race.json", { lastModified: 1 });

for (const [name, first, second, sameKey] of [
  ["the same change", { text: "Hi" }, { text: "Hi" }, true],
  ["another change", { text: "Hi" }, { text: "Ho" }, false],
  ["the same file", record("{}"), record("{}"), true],
  ["another file of that name", record("{}"), record("{ }"), false],
])
  test(`after five failures, ${name} has ${sameKey ? "the old" : "a new"} key`, async (t) => {
    const { server, outcome } = fakeBrowser(t);
    server.answer(...Array(5).fill(LOST), "done");
    await assert.rejects(outcome(change("/", { body: first })), { status: 0 });
    assert.equal(server.requests.length, 5);

    await change("/", { body: second });

    assert.equal(keysOf(server)[5] === keysOf(server)[0], sameKey);
  });
