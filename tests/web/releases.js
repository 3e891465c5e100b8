/** What each release's page stored, and the tables that it knew. */

import { existsSync, readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../released/", import.meta.url);

const read = (path) => JSON.parse(readFileSync(new URL(path, FOLDER), "utf8"));

export const RELEASES = readdirSync(FOLDER)
  .filter((name) => existsSync(new URL(`${name}/browser.json`, FOLDER)))
  .map((name) => ({ name, ...read(`${name}/browser.json`), tables: read(`${name}/tables.json`) }));

if (!RELEASES.length) throw new Error(`There is no release in ${FOLDER}.`);
