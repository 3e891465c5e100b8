/** Starting races, opening records, and the list of those that this device has seen. */

import { api } from "./api.js";
import { fill, html } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { confirmFirst, showError } from "./notices.js";
import { forgetRace, myRaces, rememberRace } from "./storage.js";

/** @import {Race} from "./storage.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

let starting = false;

/** @param {import("./types.js").Setup} setup */
export async function startRace(setup) {
  if (starting) return;
  starting = true;
  try {
    const { id } = await api.open(setup);
    rememberRace(id, { setup });
    location.hash = `#/table/${id}`;
  } catch (error) {
    showError("The race can't start", error);
  } finally {
    starting = false;
  }
}

/**
 * An invisible file input, to go inside a label.
 * @param {string} accept
 * @param {(file: File) => void} onFile
 */
export function filePicker(accept, onFile) {
  const input = html("input", { type: "file", class: "sr-only", accept });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = "";
    if (file) onFile(file);
  });
  return input;
}

/** The way back to the latest race, if it was left unfinished. */
export function resumeLink() {
  const [race] = myRaces();
  if (!race?.title || race.over) return null;
  const link = html("a", { href: `#/table/${race.id}` }, `Carry on with ${race.title}`);
  return html("p", { class: "resume" }, link);
}

export function raceList() {
  const list = html("ul", { class: "races" });
  const refresh = () => {
    const rows = myRaces().map((race) => raceRow(race, refresh));
    const none = html(
      "li",
      { class: "none" },
      "Races that you start are kept here, to resume or replay.",
    );
    fill(list, rows.length ? rows : none);
  };
  refresh();
  const opener = html(
    "label",
    { class: "button" },
    icon("upload"),
    "Open a record",
    filePicker(".json", openRecord),
  );
  return html(
    "section",
    { "aria-label": "My races" },
    html("header", null, html("h2", null, "My races"), opener),
    list,
  );
}

/** @param {File} file */
async function openRecord(file) {
  try {
    location.hash = `#/replay/${(await api.upload(file)).id}`;
  } catch (error) {
    showError("That record didn't open", error);
  }
}

/**
 * @param {Race} race
 * @param {() => void} onRemoved
 */
function raceRow({ id, title = "A race", names = [], seen, over }, onRemoved) {
  async function remove() {
    if (
      !(await confirmFirst(
        `Remove ${title}?`,
        "The race and its replay will be gone for good.",
        "Remove",
      ))
    )
      return;
    try {
      await api.remove(id);
      forgetRace(id);
      onRemoved();
    } catch (error) {
      showError("The race wasn't removed", error);
    }
  }
  return html(
    "li",
    null,
    html(
      "div",
      null,
      html("h3", null, title),
      html("p", null, `${WHEN.format(seen)} · ${names.join(", ")}`),
    ),
    html(
      "a",
      { class: over ? "button" : "button primary", href: `#/table/${id}` },
      over ? "Results" : "Resume",
    ),
    over && html("a", { class: "button", href: `#/replay/${id}` }, "Replay"),
    iconButton("remove", `Remove ${title}`, remove),
  );
}
