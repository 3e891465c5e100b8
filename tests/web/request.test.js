/** One request, and what its failure means. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { abandonRequests, request, serverTime } from "../../src/downhill/web/api/request.js";
import { fakeBrowser, LOST, refusal, SILENCE } from "./fakes.js";

test("a body is posted as JSON, with the secrets and the key in headers", async (t) => {
  const { server } = fakeBrowser(t);
  server.answer({ seat: 2 }, new Response(null, { status: 204 }));

  const options = { body: { name: "Zoë" }, secrets: ["a", "b"], key: "k" };
  assert.deepEqual(await request("/seats", options), { seat: 2 });
  assert.equal(await request("/plain"), null);

  assert.deepEqual(server.all("method"), ["POST", "GET"]);
  assert.deepEqual(server.all("body"), [{ name: "Zoë" }, undefined]);
  assert.deepEqual(server.all("authorization"), ["Bearer a,b", undefined]);
  assert.deepEqual(server.all("idempotency-key"), ["k", undefined]);
});

test("a file is sent as it is", async (t) => {
  const { server } = fakeBrowser(t);
  const file = new File([new Uint8Array([0xff, 0xfe])], "utf-16.toml");
  server.answer({});
  await request("/file", { body: file });
  assert.equal(server.requests[0].body, file);
});

for (const [name, answer, status, message] of [
  ["a refusal", refusal(409, "That seat is taken."), 409, "That seat is taken."],
  ["a proxy's page", () => new Response("<h1>", { status: 502 }), 502, /Its log says why/],
  ["no connection", LOST, 0, /isn't answering/],
  ["an answer that is cut short", () => new Response('{"sea'), 0, /isn't answering/],
])
  test(`${name} fails with status ${status}`, async (t) => {
    fakeBrowser(t).server.answer(answer);
    await assert.rejects(request("/"), { status, message });
  });

test("a request is given up at its timeout", async (t) => {
  const { server, outcome } = fakeBrowser(t);
  server.answer(SILENCE);
  await assert.rejects(outcome(request("/", { timeout: 3000 })), { status: 0 });
  assert.equal(Date.now(), 3000);
});

test("a dead connection fails only the requests that are safe to repeat", async (t) => {
  const { server } = fakeBrowser(t);
  server.answer(SILENCE, SILENCE);
  const repeatable = request("/", { timeout: 3000 });
  request("/");

  abandonRequests();

  await assert.rejects(repeatable, { status: 0 });
  assert.equal(server.requests[1].signal.aborted, false);
});

test("the server's clock is followed, unless the difference is only noise", async (t) => {
  const { server, pass } = fakeBrowser(t);
  const at = (seconds) => Response.json({}, { headers: { Date: new Date(seconds * 1000) } });
  server.answer(at(3600), at(5));
  await request("/");
  await pass(2000);
  assert.equal(serverTime(), 3602);
  await request("/");
  assert.equal(serverTime(), 2);
});
