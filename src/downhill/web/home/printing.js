/** Asking for a print-and-play kit. */

import { api } from "../api/api.js";
import { keep, recall } from "../storage/storage.js";
import { actions, closer, openDialog } from "../ui/dialog.js";
import { fill, html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { messageOf } from "../ui/notices.js";
import { requestButton, term } from "../ui/widgets.js";
import { editionTerm } from "./editions.js";
import { download } from "./races.js";

/** @type {[string, string][]} */
const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
];

/**
 * @param {string} game
 * @param {string} name The track's.
 * @param {() => object & {edition?: number}} options A table's.
 * @param {import("../ui/dom.js").Child} [terms] Any more that can be chosen. Otherwise the edition is shown.
 */
export function askToPrint(game, name, options, terms) {
  const paper = () => recall("paper", /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
  const news = html("p", { role: "status" });
  async function make() {
    fill(news, "Typesetting…");
    try {
      download(`${name}.pdf`, await api.kit(game, { options: { ...options() }, paper: paper() }));
      fill(news, "Done. Print it on one side, at 100 %.");
    } catch (error) {
      fill(news, messageOf(error));
    }
  }
  openDialog(
    { class: "notice form", "aria-label": "Print a kit" },
    html("h2", null, "Print a kit"),
    html("p", null, `${name}: the board, the pieces and the rules, in colour or greyscale.`),
    term("Paper", PAPERS, paper(), (chosen) => keep("paper", chosen)),
    terms ?? editionTerm(game, options().edition, null),
    news,
    actions(
      closer("Close", { class: "button" }),
      requestButton({ class: "button primary" }, make, icon("download"), "Download the PDF"),
    ),
  );
}
