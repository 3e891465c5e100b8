/** News of the races that aren't on screen. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { pollRaces, startPolling, turnPoller } from "../../src/downhill/web/online/turn-poller.js";
import {
  forgetRace,
  raceWith,
  rememberRace,
  secretsFor,
} from "../../src/downhill/web/storage/storage.js";
import { fakeBrowser, LOST } from "./fakes.js";

const LIVE = { online: true, secrets: ["s"], phase: "playing", names: ["Kim"] };
const asked = (server) => server.all("body").map(({ tables }) => tables.map(({ id }) => id));
const summary = (id, news) => ({ id, phase: "playing", names: [], member: true, ...news });

test("a front page asks about every race, and a table about the other live ones", async (t) => {
  const { server } = fakeBrowser(t);
  const races = {
    live: {},
    shown: {},
    finished: { phase: "over" },
    local: { online: false },
    watched: { secrets: [] },
    missing: { phase: "missing" },
    damaged: { phase: "damaged" },
  };
  for (const [id, facts] of Object.entries(races)) rememberRace(id, { ...LIVE, ...facts });
  server.answer([], []);

  await pollRaces(null);
  await pollRaces("shown");

  assert.deepEqual(asked(server)[0].sort(), Object.keys(races).sort());
  assert.deepEqual(asked(server)[1], ["live", "finished"]);
});

test("of more than 50 races, the unfinished ones are asked about", async (t) => {
  const { server } = fakeBrowser(t);
  rememberRace("oldest", LIVE);
  for (let race = 0; race < 50; race++) rememberRace(`${race}`, { ...LIVE, phase: "over" });
  server.answer([]);
  await pollRaces(null);
  assert.deepEqual([asked(server)[0].length, asked(server)[0][0]], [50, "oldest"]);
});

test("a turn shows in the list and the title until it is taken", async (t) => {
  const { server } = fakeBrowser(t);
  const listener = t.mock.fn();
  turnPoller.addEventListener("change", listener);
  rememberRace("a", LIVE);
  rememberRace("local", { ...LIVE, online: false });
  const mine = { your_turn: true, deadline: 90 };
  server.answer([summary("a", mine), summary("local", mine)], [summary("a")]);

  await pollRaces(null);
  const { myTurn, deadline, names } = raceWith("a");
  assert.deepEqual([myTurn, deadline, names], [true, 90, ["Kim"]]);
  assert.equal(document.title, "(1) Your turn · Downhill");

  await pollRaces(null);
  assert.deepEqual([raceWith("a").myTurn, document.title], [false, "Downhill"]);
  assert.equal(listener.mock.callCount(), 2);
});

test("a rematch is listed once, and only for a member", async (t) => {
  const { server } = fakeBrowser(t);
  for (const id of ["a", "left"]) rememberRace(id, LIVE);
  const news = [summary("a", { rematch: "a2" }), summary("left", { rematch: "b", member: false })];
  server.answer(news, news);

  await pollRaces(null);
  assert.deepEqual([secretsFor("a2"), raceWith("b")], [["s"], undefined]);

  forgetRace("a2");
  await pollRaces(null);
  assert.equal(raceWith("a2"), undefined);
});

test("late news of a race that has been opened or forgotten is dropped", async (t) => {
  const { server } = fakeBrowser(t);
  for (const id of ["opened", "forgotten"]) rememberRace(id, LIVE);
  server.answer(["opened", "forgotten"].map((id) => summary(id, { your_turn: true })));
  const polling = pollRaces(null);
  forgetRace("forgotten");
  await Promise.all([pollRaces("opened"), polling]);
  assert.deepEqual([raceWith("opened").myTurn, raceWith("forgotten")], [undefined, undefined]);
});

test("it polls every 15 seconds and on a return to the tab, through failures", async (t) => {
  const { server, pass } = fakeBrowser(t);
  rememberRace("a", LIVE);
  server.answer(LOST, [], []);
  startPolling();
  await pass(31_000);
  document.dispatchEvent(new Event("visibilitychange"));
  await pass();
  assert.deepEqual(server.all("at"), [15_000, 30_000, 31_000]);
});
