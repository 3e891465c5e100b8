/** A track inside a link. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { fileIn, linkTo } from "../../src/downhill/web/builder/links.js";
import { RELEASES } from "./releases.js";

globalThis.location = { origin: "https://table.test" };

const trackOf = (link) => link.split("?track=")[1];
const textIn = async (letters) => (await fileIn(letters)).text();
const packed = (text) => deflateSync(text).toString("base64url");

test("any text comes back whole, from a link that needs no escaping", async () => {
  const text = String.fromCodePoint(...Array(3000).keys(), 0x1f6f7);
  const link = await linkTo("road", text);
  assert.match(link, /^https:\/\/table\.test\/#\/build\/road\?track=[\w-]+$/);
  assert.equal(await textIn(trackOf(link)), text);
});

for (const { name, links } of RELEASES)
  for (const [game, { link, text }] of Object.entries(links))
    test(`${name}'s ${game} link opens`, async () => {
      assert.equal(await textIn(trackOf(link)), text);
      const [route] = link.split("=");
      assert.ok((await linkTo(game, text)).startsWith(`${location.origin}/${route}=`));
    });

const WHOLE = packed("title: My Hill\n. . . .\n| . | .\n. o x .\n");

test("a link that is cut short anywhere is refused", async () => {
  for (let length = 0; length < WHOLE.length; length++)
    await assert.rejects(fileIn(WHOLE.slice(0, length)), { status: 400, message: /cut short/ });
});

test("a link with a wrong letter is refused", async () => {
  for (const letter of [WHOLE[12] === "A" ? "B" : "A", "%", "é"])
    await assert.rejects(fileIn([...WHOLE].with(12, letter).join("")), { status: 400 });
});

test("a link holds 512 KiB and no more", async () => {
  const most = ".".repeat(512 * 1024);
  assert.equal((await fileIn(packed(most))).size, most.length);
  await assert.rejects(fileIn(packed(`${most}.`)), { status: 413, message: /512 KiB/ });
});
