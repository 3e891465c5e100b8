/** Shows the part of competitions that the address names. */

import { useStyles } from "../ui/dom.js";
import { showCompetition } from "./competition.js";
import { showNewForm, showTermsForm } from "./form.js";
import { showList } from "./list.js";
import { showTv } from "./tv.js";

const STYLES = ["competition.css", "forms.css", "tv.css"];

/** @type {import("../player/club-page.js").Screen} */
export async function show(main, { path: [id, part] }, signal) {
  await Promise.all(STYLES.map((file) => useStyles(new URL(file, import.meta.url))));
  if (!id) return showList(main, signal);
  if (id === "new") return showNewForm(main, signal);
  if (part === "settings") return showTermsForm(id, main, signal);
  return (part === "tv" ? showTv : showCompetition)(id, main, signal);
}
