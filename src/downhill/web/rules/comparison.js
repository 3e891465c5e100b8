/** What house rules change: the same bot races under them and under the standard rules. */

import { openDialog } from "../ui/dialog.js";
import { button, fill, header, html, svg } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { messageOf } from "../ui/notices.js";
import { api } from "./api.js";

/** @import {RulesFile} from "../api/messages.js" */
/** @import {ComparedFigure, Comparison} from "./messages.js" */

const WAITING = "The bots ride the same races under both. It takes up to half a minute.";
const TOO_BUSY =
  "No race ended in time: the server is busy, or was still studying the track. A second try is often quicker.";
const READING =
  "Each change has its 95 % interval. Among so many figures a few miss zero by luck, so one is only called real if it stands out from them all. Bots may miss a use that people would find.";

/** Closing it stops the races. @param {string} game @param {RulesFile} file @param {import("./playing.js").TrackChoice} track */
export function openComparison(game, file, track) {
  const news = html("p", { class: "verdict", role: "status" });
  const results = html("div");
  let running = new AbortController();

  async function compare() {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    if (!file.changes.length) return fill(news, "These are the standard rules. Change one first.");
    fill(news, WAITING);
    fill(results, html("progress", { "aria-label": "Racing" }));
    try {
      const found = await api.compare(game, { rules_file: file.text, ...track.options() }, signal);
      fill(news, found.races ? found.verdict : TOO_BUSY);
      const again = button("Try again", compare);
      fill(results, found.races ? findings(game, file, found, track.options().track) : again);
    } catch (error) {
      if (signal.aborted) return;
      fill(news, messageOf(error));
      fill(results);
    }
  }

  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = openDialog(
    { class: "comparison", "aria-label": "Comparison" },
    header(`${file.name} against the standard`, close),
    track.menu(compare),
    news,
    results,
  );
  dialog.addEventListener("close", () => running.abort());
  compare();
}

/** @param {string} game @param {RulesFile} file @param {Comparison} comparison @param {string | null} [id] A built-in track's. */
function findings(game, { name }, { races, riders, track, figures, new_figures }, id) {
  const leading = figures.filter((figure) => figure.leading);
  const rest = figures.filter((figure) => !figure.leading);
  const realFirst = leading.toSorted((a, b) => Number(b.real) - Number(a.real));
  const added = new_figures.map(([name, value, range]) =>
    html("li", null, html("span", null, name), html("b", null, value), html("small", null, range)),
  );
  const bots = riders.join(" ");
  const command = `downhill sim --game ${game} --track ${id ?? "TRACK_FILE"} --riders ${bots} --versus FILE`;
  const others = `${rest.length} more figures, all within noise`;
  return [
    added.length > 0 && [
      html("h3", null, `Only in ${name}`),
      html("ul", { class: "new-figures" }, added),
    ],
    leading.length > 0 && table(realFirst),
    rest.length > 0 && html("details", null, html("summary", null, others), table(rest)),
    html("p", null, `${races} races of ${riders.length} ${riders[0]} bots on ${track}. ${READING}`),
    html("p", null, "For a longer run, download the file: ", html("code", null, command)),
  ];
}

/** @param {ComparedFigure[]} figures */
function table(figures) {
  const headings = ["Figure", "Standard", "Yours", "Change", "Verdict"];
  const rows = figures.map(({ name, before, after, change, whisker, real }) =>
    html(
      "tr",
      { class: real && "real" },
      html("th", { scope: "row" }, name),
      html("td", null, before),
      html("td", null, after),
      html("td", null, html("b", null, change), interval(whisker)),
      html("td", null, real ? "Real" : "Noise"),
    ),
  );
  const top = headings.map((heading) => html("th", { scope: "col" }, heading));
  return html("table", null, html("thead", null, html("tr", null, top)), html("tbody", null, rows));
}

/** Returns a picture of where an interval lies, beside zero. @param {ComparedFigure["whisker"]} whisker */
function interval([low, value, high]) {
  const at = (/** @type {number} */ share) => 50 + 45 * share;
  return svg(
    "svg",
    { viewBox: "0 0 100 16", "aria-hidden": true },
    svg("path", { class: "zero", d: "M50 0v16" }),
    svg("path", { d: `M${at(low)} 8H${at(high)}` }),
    svg("circle", { cx: at(value), cy: 8, r: 3.5 }),
  );
}
