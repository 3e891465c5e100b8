/** The page is checked against the types that are generated from Python. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

test("renaming a field of a message breaks the code that reads it", (t) => {
  // Inside the project, where the pinned types are found.
  const folder = mkdtempSync(join("tests", "lint", "sample-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(join("src", "downhill", "web"), folder, { recursive: true });
  const config = { extends: "../../../tsconfig.json", include: ["online/turn-poller.js"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const types = join(folder, "api", "messages.d.ts");
  writeFileSync(types, readFileSync(types, "utf8").replace("your_turn:", "my_turn:"));

  const { status, stdout } = spawnSync(`tsc -p ${folder}`, { shell: true, encoding: "utf8" });

  assert.notEqual(status, 0);
  assert.match(stdout, /turn-poller\.js.*Property 'your_turn' does not exist on type 'Summary'/);
});
