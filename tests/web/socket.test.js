/** A table's socket: its hello, its heartbeat and its return. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../../src/downhill/web/api/request.js";
import { connection } from "../../src/downhill/web/api/retries.js";
import { TableSocket } from "../../src/downhill/web/api/socket.js";
import { rememberRace } from "../../src/downhill/web/storage/storage.js";
import { fakeBrowser, SILENCE } from "./fakes.js";

const TABLE = { type: "table", table: { id: "t", phase: "playing" } };

function connect(t) {
  const browser = fakeBrowser(t);
  const screen = new AbortController();
  const [heard, trouble] = [[], []];
  t.after(() => screen.abort());
  connection.onTrouble = (inTrouble) => trouble.push(inTrouble);
  rememberRace("t", { host: "crown", secrets: ["seat"] });
  const socket = new TableSocket({ id: "t", phase: "lobby" }, screen.signal);
  for (const type of ["table", "state", "chat", "drop", "ending"])
    socket.on([type], () => heard.push(type), screen.signal);
  const { sockets } = browser;
  const greet = () => {
    sockets.at(-1).accept();
    sockets.at(-1).say(TABLE);
  };
  const pings = () => sockets.at(-1).sent.filter(({ type }) => type === "ping").length;
  return { ...browser, socket, screen, heard, trouble, greet, pings };
}

test("secrets go in the hello and not the address, and news is passed on", (t) => {
  const { socket, sockets, heard, greet } = connect(t);
  greet();
  sockets[0].say({ type: "state", count: 3 });

  assert.equal(sockets[0].url, "wss://table.test/api/v1/tables/t/socket");
  assert.deepEqual(sockets[0].sent, [{ type: "hello", secrets: ["crown", "seat"], player: true }]);
  assert.deepEqual([socket.table.phase, socket.state.count], ["playing", 3]);
  assert.deepEqual(heard, ["table", "state"]);
});

test("another tab's new seat is announced, and its other writes are not", (t) => {
  const { sockets, greet } = connect(t);
  greet();
  for (const facts of [{ read: 4 }, { secrets: ["seat", "more"] }, { read: 5 }]) {
    rememberRace("t", facts);
    window.dispatchEvent(new Event("storage"));
  }
  const hellos = sockets[0].sent.map(({ secrets }) => secrets.join());
  assert.deepEqual(hellos, ["crown,seat", "crown,seat,more"]);
});

test("a quiet socket is pinged every 2 seconds, and kept while it answers", async (t) => {
  const { sockets, pass, greet, pings, trouble } = connect(t);
  greet();
  for (let round = 0; round < 5; round++) {
    await pass(1950);
    assert.equal(pings(), round);
    await pass(50);
    assert.equal(pings(), round + 1);
    sockets[0].say({ type: "pong" });
  }
  assert.deepEqual([sockets.length, trouble], [1, []]);
});

test("a stalled socket is replaced within 5 seconds, and fails the requests", async (t) => {
  const { socket, sockets, server, pass, greet, heard, trouble } = connect(t);
  greet();
  server.answer(SILENCE);
  const failing = assert.rejects(request("/", { timeout: 30_000 }), { status: 0 });
  await pass(4450);
  assert.equal(socket.drops, 0);

  await pass(500);

  await failing;
  assert.deepEqual([socket.drops, sockets[0].readyState, trouble], [1, 3, [true]]);
  greet();
  assert.equal(sockets[1].sent[0].type, "hello");
  assert.deepEqual(heard, ["table", "drop", "table"]);
  assert.deepEqual(trouble, [true, false]);
});

test("on a slow line, a pong may take as long as connecting did", async (t) => {
  const { socket, pass, greet } = connect(t);
  await pass(4000);
  greet();
  await pass(2000 + 4000);
  assert.equal(socket.drops, 0);
  await pass(100);
  assert.equal(socket.drops, 1);
});

test("a hidden tab pings seldom, and at once when it is shown", async (t) => {
  const { pass, greet, pings } = connect(t);
  document.hidden = true;
  greet();
  await pass(19_000);
  assert.equal(pings(), 0);
  document.hidden = false;
  document.dispatchEvent(new Event("visibilitychange"));
  assert.equal(pings(), 1);
});

test("a socket that never opens is given up, and the next gets longer", async (t) => {
  const { sockets, pass } = connect(t);
  await pass(4500 + 400);
  assert.equal(sockets.length, 2);
  await pass(13_500 + 750);
  assert.equal(sockets.length, 2);
  await pass(50);
  assert.equal(sockets.length, 3);
});

test("the wait grows with each failure, and starts again after a success", async (t) => {
  const { sockets, pass, greet } = connect(t);
  async function waitAfterHangingUp() {
    const [count, began] = [sockets.length, Date.now()];
    sockets.at(-1).hangUp(1006);
    while (sockets.length === count && Date.now() < 60_000) await pass(50);
    return Date.now() - began;
  }
  for (const wait of [400, 800, 1600]) assert.equal(await waitAfterHangingUp(), wait);
  greet();
  assert.equal(await waitAfterHangingUp(), 400);
});

test("chat that is sent again after a return shows once", (t) => {
  const { socket, sockets, greet } = connect(t);
  const chat = (...numbers) => ({ type: "chat", lines: numbers.map((number) => ({ number })) });
  greet();
  sockets[0].say(chat(0, 1));
  sockets[0].say(chat(0, 1, 2));
  assert.deepEqual(socket.lines, chat(0, 1, 2).lines);
});

for (const [code, status, words] of [
  [4404, 404, /deleted/],
  [4422, 422, /damaged/],
])
  test(`closing code ${code} is final`, async (t) => {
    const { socket, sockets, pass, greet, heard, trouble } = connect(t);
    greet();
    sockets[0].hangUp(code);
    await pass(10_000);
    assert.match(socket.ending.message, words);
    assert.deepEqual([socket.ending.status, sockets.length, trouble], [status, 1, []]);
    assert.deepEqual(heard, ["table", "ending"]);
  });

test("leaving the table closes the socket for good", async (t) => {
  const { sockets, pass, greet, screen, trouble } = connect(t);
  greet();
  screen.abort();
  assert.equal(sockets[0].readyState, 3);
  sockets[0].hangUp(1000);
  await pass(10_000);
  assert.deepEqual([sockets.length, trouble], [1, []]);
});
