/** Beside the canvas: the brushes and the problems. */

import { hiddenRadio } from "../home/parts.js";
import { groupBy } from "../ui/collections.js";
import { button, fill, html, parseSvg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { redraw } from "../ui/widgets.js";

/** @import {Brush, Problem} from "./messages.js" */
/** @import {Editor} from "./editor.js" */

const MOST_PROBLEMS = 30;

/** @param {Brush[]} brushes @param {Brush} first @param {(brush: Brush) => void} choose */
export function palette(brushes, first, choose) {
  const help = html("p", { class: "help", role: "status" });
  /** @param {Brush} brush */
  function take(brush) {
    fill(help, html("b", null, `${brush.name}. `), brush.help);
    choose(brush);
  }
  /** @param {Brush} brush */
  function radio(brush) {
    const input = hiddenRadio("brush", brush === first, () => take(brush));
    const picture = parseSvg(brush.icon);
    picture.ariaHidden = "true";
    return html("label", null, input, picture, brush.name);
  }
  const groups = [...groupBy(brushes, ({ group }) => group)].map(([name, members]) =>
    html("div", { role: "group", "aria-label": name }, members.map(radio)),
  );
  take(first);
  const all = html("div", null, groups);
  return html("section", { class: "palette", "aria-label": "Brushes" }, all, help);
}

/** @param {Editor} editor @param {(problem: Problem) => void} show */
export function problemList(editor, show) {
  const heading = html("p", { class: "display", role: "status" });
  const list = html("ul");
  const element = html("section", { class: "problems", "aria-label": "Problems" }, heading, list);
  /** @param {Problem} problem */
  const row = (problem) =>
    html(
      "li",
      null,
      button(problem.message, () => show(problem), ""),
    );
  editor.watch(() => {
    const { problems } = editor.preview;
    const count = `${problems.length} ${problems.length === 1 ? "problem" : "problems"}`;
    element.classList.toggle("none", !problems.length);
    redraw(heading, count, () => (problems.length ? count : [icon("tick"), " Ready to race"]));
    redraw(list, problems, () => problems.slice(0, MOST_PROBLEMS).map(row));
  });
  return element;
}
