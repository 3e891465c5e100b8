/** The lints refuse what Safari 16.4 lacks. Run with `npm test`. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const STYLES = [
  ["a { & b { color: red } }", /nesting/],
  ["a { b { color: red } }", /nesting/],
  ["a { @media (width > 9px) { color: red } }", /nesting/],
  ["a { user-select: none }", /"user-select".*Safari 16\.4/],
  ["a { backdrop-filter: blur(2px) }", /"backdrop-filter".*Safari 16\.4/],
  ["a { color: light-dark(red, blue) }", /light-dark/],
  ["a { color: rgb(from red r g b) }", /from red/],
  ["@starting-style { a { color: red } }", /@starting-style.*Safari 16\.4/],
];
const SCRIPTS = [
  ["requestIdleCallback(() => {});", /Safari 16\.4/],
  ["await fetch('/');", /top-level await/],
  ["/a/v.test('a');", /regular expression flag/],
];
const METHODS = {
  groupBy: "Map.groupBy([1], String);",
  withResolvers: "Promise.withResolvers();",
  union: "new Set().union(new Set());",
  toArray: "[1].values().toArray();",
  any: "AbortSignal.any([]);",
  canParse: "URL.canParse('/');",
  showPopover: "document.body.showPopover();",
  startViewTransition: "document.startViewTransition();",
};

for (const [code, reason] of STYLES)
  test(`stylelint refuses ${code}`, async () => {
    const { results } = await stylelint.lint({ code });
    assert.match(results[0].warnings.map(({ text }) => text).join(), reason);
  });

for (const [code, reason] of SCRIPTS)
  test(`eslint refuses ${code}`, async () => {
    const [{ messages }] = await new ESLint().lintText(code, { filePath: "sample.js" });
    assert.match(messages.map(({ message }) => message).join(), reason);
  });

test("tsc refuses newer methods", (t) => {
  // Inside the project, where the pinned types are found.
  const folder = mkdtempSync(join("tests", "lint", "sample-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const config = { extends: "../../../tsconfig.json", include: ["sample.js"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  writeFileSync(join(folder, "sample.js"), Object.values(METHODS).join("\n"));
  const { stdout } = spawnSync(`tsc -p ${folder}`, { shell: true, encoding: "utf8" });
  for (const name of Object.keys(METHODS))
    assert.match(stdout, new RegExp(`Property '${name}' does not exist`));
});
