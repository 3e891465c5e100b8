/** Where the builder looks: a 400 by 300 window on a 1000 by 3000 picture. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Viewport } from "../../src/downhill/web/builder/viewport.js";
import { fakeResizes } from "./fakes.js";

const PICTURE = { viewBox: { baseVal: { x: -100, y: -50, width: 1000, height: 3000 } } };
const PIECE = [200, 1000, 200, 100];

/** Lays out like a box that scrolls its one child. */
class Box {
  style = {};
  place = { x: 0, y: 0 };

  append(child) {
    this.child = child;
  }

  scrollTo(left, top) {
    const { width, height } = this.child.style;
    const within = (at, size, room) => Math.max(Math.min(at, Number.parseFloat(size) - room), 0);
    this.child.place = {
      x: -within(left, width, this.clientWidth),
      y: -within(top, height, this.clientHeight),
    };
  }

  getBoundingClientRect() {
    return this.place;
  }

  setAttribute() {}
  replaceChildren() {}
}

function open() {
  const resized = fakeResizes();
  globalThis.Node = Box;
  globalThis.document = { createElement: () => new Box() };
  globalThis.DOMRect = class {
    constructor(x, y, width, height) {
      Object.assign(this, { x, y, width, height });
    }
  };
  const viewport = new Viewport();
  const resize = (width, height) => {
    const sizes = {
      clientWidth: width,
      offsetWidth: width,
      clientHeight: height,
      offsetHeight: height,
    };
    Object.assign(viewport.element, sizes);
    resized();
  };
  const show = (focus) => viewport.show(PICTURE, null, focus);
  show(PIECE);
  resize(400, 300);
  return { viewport, resize, show, size: viewport.sheet.style };
}

test("it opens on the piece in focus, which fills the window", () => {
  const { viewport, size } = open();
  assert.deepEqual(viewport.middle, [300, 1050]);
  assert.deepEqual(size, { width: "2000px", height: "6000px" });
});

test("an edit leaves it where it was scrolled to", () => {
  const { viewport, show } = open();
  viewport.element.scrollTo(0, 0);
  show([...PIECE]);
  assert.deepEqual(viewport.middle, [0, 25]);
});

test("it moves to another piece only if that is out of sight", () => {
  const { viewport, show } = open();
  show(PIECE.with(1, 1059));
  assert.deepEqual(viewport.middle, [300, 1050]);
  show(PIECE.with(1, 1061));
  assert.deepEqual(viewport.middle, [300, 1111]);
});

test("zooming keeps the middle, within its limits", () => {
  const { viewport, size } = open();
  viewport.zoom(100);
  assert.deepEqual([viewport.middle, size.width], [[300, 1050], "8000px"]);
  viewport.zoom(0.0001);
  assert.equal(size.width, "300px");
});

test("fitting shows the whole picture", () => {
  const { viewport, show, size } = open();
  show([0, 0, 800, 600]);
  viewport.fit();
  assert.deepEqual(size, { width: "100px", height: "300px" });
});

test("a window that gets shorter leaves the picture in place, and a narrower one scales it", () => {
  const { viewport, resize, size } = open();
  const { place } = viewport.sheet;
  resize(400, 200);
  assert.deepEqual(viewport.sheet.place, place);
  resize(200, 200);
  assert.equal(size.width, "1000px");
});
