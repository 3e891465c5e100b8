/** Beside the canvas: the brushes, the fields and the problems. */

import { groupBy } from "../shell/collections.js";
import { fill, html, parseSvg } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { button } from "../shell/lobby-parts.js";
import { redraw } from "../shell/online/widgets.js";

/** @import {Brush, Field, Problem} from "./types.js" */
/** @import {Work} from "./work.js" */

const TYPING_MS = 300;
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
    const props = { type: "radio", name: "brush", class: "sr-only", checked: brush === first };
    const picture = parseSvg(brush.icon);
    picture.ariaHidden = "true";
    return html(
      "label",
      null,
      html("input", { ...props, onchange: () => take(brush) }),
      picture,
      brush.name,
    );
  }
  const groups = [...groupBy(brushes, ({ group }) => group)].map(([name, members]) =>
    html("div", { role: "group", "aria-label": name }, members.map(radio)),
  );
  take(first);
  return html(
    "section",
    { class: "palette", "aria-label": "Brushes" },
    html("div", null, groups),
    help,
  );
}

/** @param {Work} work @param {() => Field[]} fields */
export function form(work, fields) {
  const element = html("div", { class: "fields" });
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  const inputs = new Map();
  const fillIn = () => {
    for (const { key, value } of fields()) {
      const input = inputs.get(key);
      if (!input || (input.type === "text" && input.matches(":focus"))) continue;
      if (input instanceof HTMLInputElement && typeof value === "boolean") input.checked = value;
      else input.value = String(value);
    }
  };
  work.watch(() => {
    const shapes = fields().map(({ key, limits }) => [key, limits]);
    redraw(element, shapes, () =>
      fields().map((field) => {
        const input = control(work, field, fillIn);
        inputs.set(field.key, input);
        return html("label", { class: input.type }, html("span", null, field.label), input);
      }),
    );
    fillIn();
  });
  return element;
}

/** @param {Work} work @param {Field} field @param {() => void} putBack */
function control(work, { key, label, value, choices, limits = [0, 0], step = 1 }, putBack) {
  const props = { "data-key": key, "aria-label": label };
  /** @param {unknown} value */
  const set = async (value) => (await work.edit({ do: "set", key, value })) || putBack();
  if (choices) {
    const options = Object.entries(choices).map(([id, name]) =>
      html("option", { value: id }, name),
    );
    const menu = html("select", { ...props, onchange: () => set(menu.value) }, options);
    return menu;
  }
  const input = html("input", props);
  const [least, most] = limits;
  if (typeof value === "boolean") {
    input.type = "checkbox";
    input.onchange = () => set(input.checked);
  } else if (typeof value === "number") {
    Object.assign(input, { type: "number", required: true, min: least, max: most });
    input.step = step === 1 ? "1" : "any";
    input.onchange = () => input.reportValidity() && set(input.valueAsNumber);
  } else {
    Object.assign(input, { type: "text", maxLength: most, autocomplete: "off" });
    let timer = 0;
    const send = () => {
      clearTimeout(timer);
      if (input.value.trim().length >= least) set(input.value);
      else putBack();
    };
    // Sent while it is typed, so that a reload loses nothing.
    input.oninput = () => {
      clearTimeout(timer);
      timer = setTimeout(send, TYPING_MS);
    };
    input.onchange = send;
  }
  return input;
}

/** @param {Work} work @param {(problem: Problem) => void} show */
export function problemList(work, show) {
  const heading = html("p", { class: "display", role: "status" });
  const list = html("ul");
  const element = html("section", { class: "problems", "aria-label": "Problems" }, heading, list);
  work.watch(() => {
    const { problems } = work.sketch;
    const count = `${problems.length} ${problems.length === 1 ? "problem" : "problems"}`;
    element.classList.toggle("none", !problems.length);
    redraw(heading, count, () => (problems.length ? count : [icon("tick"), " Ready to race"]));
    redraw(list, problems, () =>
      problems.slice(0, MOST_PROBLEMS).map((problem) =>
        html(
          "li",
          null,
          button(problem.message, () => show(problem), ""),
        ),
      ),
    );
  });
  return element;
}
