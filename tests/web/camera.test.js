/** Where a table's camera looks: an 800 by 600 window on a 2000 by 3000 board. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../src/downhill/web/table/camera.js";
import { fakeBrowser, fakeResizes } from "./fakes.js";

const AT_ONCE = { margin: 0, scale: 1, ms: 0 };

function near(actual, expected) {
  assert.ok(
    Math.hypot(...actual.map((it, n) => it - expected[n])) < 1e-6,
    `${actual} isn't ${expected}`,
  );
}

function watch(t) {
  const { pass } = fakeBrowser(t);
  const resized = fakeResizes();
  globalThis.requestAnimationFrame = (next) => setTimeout(next, 50);
  globalThis.cancelAnimationFrame = clearTimeout;
  globalThis.MouseEvent = class {
    constructor(_, place) {
      Object.assign(this, place);
    }
  };
  const viewport = Object.assign(new EventTarget(), {
    clientWidth: 800,
    clientHeight: 600,
    getBoundingClientRect: () => ({ left: 10, top: 20, width: 800, height: 600 }),
  });
  const camera = new Camera(viewport, { style: {} }, [-100, 0, 2000, 3000]);
  const shot = {};
  camera.onMove = (latest) => Object.assign(shot, latest);
  resized();
  camera.frame([[900, 1500]], AT_ONCE);
  const send = (type, clientX, clientY, more) =>
    viewport.dispatchEvent(
      Object.assign(new Event(type), { clientX, clientY, pointerId: 1, ...more }),
    );
  const under = (clientX, clientY) => camera.pointAt({ clientX, clientY });
  return { camera, shot, viewport, resized, send, under, pass };
}

test("points are framed with their margin, no closer than asked", (t) => {
  const { camera, shot } = watch(t);
  const corners = [
    [0, 100],
    [1400, 300],
  ];
  camera.frame(corners, { ...AT_ONCE, margin: 100 });
  assert.deepEqual(shot, { x: 700, y: 200, scale: 0.5 });
  assert.deepEqual(
    [100, 101].map((margin) => camera.sees(corners[1], margin)),
    [true, false],
  );
  camera.frame(corners, { ...AT_ONCE, scale: 0.25 });
  assert.equal(shot.scale, 0.25);
});

test("headroom is left free at the top", (t) => {
  const { camera, under } = watch(t);
  camera.headroom = 100;
  camera.frame(
    [
      [0, 0],
      [0, 1000],
    ],
    AT_ONCE,
  );
  near(under(410, 120), [0, 0]);
  near(under(410, 620), [0, 1000]);
});

test("a glide eases out, and the board is laid out sharp once it rests", async (t) => {
  const { camera, shot, pass } = watch(t);
  camera.frame([[900, 2300]], { margin: 0, scale: 2, ms: 400 });
  await pass(200);
  assert.deepEqual(shot, { x: 900, y: 2200, scale: 1.875 });
  await pass(200);
  assert.deepEqual(camera.world.style, {
    width: "2000px",
    height: "3000px",
    transform: "translate(-1600px, -4300px) scale(2)",
  });
  await pass(200);
  assert.equal(camera.world.style.width, "4000px");
  assert.equal(camera.world.style.transform, "translate(-1600px, -4300px) scale(1)");
});

test("the wheel zooms about the pointer", (t) => {
  const { shot, send, under } = watch(t);
  const before = under(100, 500);
  send("wheel", 100, 500, { deltaY: -5000 });
  near([shot.scale], [Math.exp(120 / 500)]);
  near(under(100, 500), before);
});

test("a pinch zooms about the finger that stays still", (t) => {
  const { shot, send, under } = watch(t);
  const before = under(100, 100);
  send("pointerdown", 100, 100);
  send("pointerdown", 200, 100, { pointerId: 2 });
  send("pointermove", 300, 100, { pointerId: 2 });
  assert.equal(shot.scale, 2);
  near(under(100, 100), before);
});

test("zoom stops at the whole board's height, and at 2.6", (t) => {
  const { camera, shot } = watch(t);
  camera.zoom(0.001, 0);
  assert.equal(shot.scale, 600 / 3000);
  camera.zoom(1000, 0);
  assert.equal(shot.scale, 2.6);
});

test("a wobble is no drag, and a drag stays on the board and stops the following", (t) => {
  const { camera, send } = watch(t);
  send("pointerdown", 100, 100);
  send("pointermove", 105, 100);
  assert.deepEqual([camera.middle, camera.following], [[900, 1500], true]);
  send("pointermove", 150, 70);
  assert.deepEqual(camera.middle, [850, 1530]);
  send("pointermove", 9000, -9000);
  send("pointerup");
  send("pointermove", 0, 0);
  camera.frame([[5, 6]], AT_ONCE);
  assert.deepEqual(camera.middle, [-100, 3000]);
  camera.follow(0);
  assert.deepEqual(camera.middle, [5, 6]);
});

test("a smaller window is framed again, and a hidden one is ignored", (t) => {
  const { camera, shot, viewport, resized } = watch(t);
  camera.frame(
    [
      [0, 0],
      [800, 0],
    ],
    AT_ONCE,
  );
  for (const width of [400, 0]) {
    viewport.clientWidth = width;
    resized();
    assert.equal(shot.scale, 0.5);
  }
});
