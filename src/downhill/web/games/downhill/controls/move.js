/** Choosing a line: to any hex within reach, or a step at a time. */

import { confirmButton, factList, panel } from "../../../table/controls.js";
import { groupBy } from "../../../ui/collections.js";
import { fill, html } from "../../../ui/dom.js";
import { percent, signed } from "../../../ui/numbers.js";
import { hexes, letter, risk, spoken, title } from "../wording.js";
import { Destinations, PAGE } from "./destinations.js";
import { keepingLines, lineFacts, oddsMeter, priceFacts, spokenLine } from "./line-facts.js";
import { bestFirst } from "./suggestions.js";

/** @import {Action, Decision, Line, Rider} from "../types.js" */

/** A hex stays chosen once the pointer has rested on it, so that its other lines can be reached. */
const DWELL = 300;

/** @param {Decision} decision */
export function moveControls(decision) {
  return new MoveControls(decision).element;
}

class MoveControls {
  #choices = new Destinations();
  #odds = html("div", { class: "odds" });
  #others = html("div", { class: "others" });
  #readout = html("div", { class: "readout" });
  #confirm = confirmButton("Ride", () => this.#ride());
  /** The lines on offer to each hex, best first. @type {Map<number, Line[]>} */
  #lines = new Map();
  /** What each radio stands for. @type {Line[]} */
  #listed = [];
  /** @type {Line | null} */
  #selected = null;
  /** @type {number | null} */
  #tapped = null;
  #keepLines = false;
  #dwell = 0;

  /** @param {Decision} decision */
  constructor(decision) {
    this.decision = decision;
    const { board, scene, rider, prompt } = decision;
    const words = {
      title: `Ride ${hexes(scene.left)}`,
      lead: "Pick a lit hex: + is ground gained, % a clean ride.",
      keys: "← → destination · Enter rides",
    };
    const footer = html("footer", null, this.#readout, this.#confirm);
    this.element = panel("move", words, this.#choices.element, this.#odds, this.#others, footer);
    board.picker = {
      point: (hex) => this.#point(hex),
      choose: (hex, touch) => this.#choose(hex, touch),
    };
    this.#offer();
    board.frame([rider.hex, ...Object.keys(prompt.lines).map(Number)]);
  }

  /** Light the board and list the choices, for whole lines or for single steps. */
  #offer() {
    const { table, board, scene, rider, prompt, intent } = this.decision;
    /** @type {Line[]} */
    const offered = intent.stepwise ? prompt.steps : Object.values(prompt.lines).flat();
    this.#lines = groupBy(offered.length ? offered : prompt.steps, ({ hex }) => hex);
    const firsts = [...this.#lines.values()].map(([line]) => line);
    const complete = firsts.filter((line) => line.complete);
    const ends = bestFirst(intent.stepwise || !complete.length ? firsts : complete, rider);
    const onTheWay = firsts.filter((line) => !ends.includes(line));
    const lettered = intent.stepwise ? [] : ends;
    board.marks.light(
      { best: ends.slice(0, PAGE), others: ends.slice(PAGE), onTheWay, lettered },
      scene,
    );
    board.pawns.keepClear(ends.map(({ hex }) => hex));
    const across = (/** @type {Line} */ { hex }) => board.hexes[hex].centre[0];
    this.#listed = intent.stepwise ? offered.toSorted((a, b) => across(a) - across(b)) : ends;

    /** @type {{action: Action, hex: number | null, refusal: string}[]} */
    const refusals = prompt.refusals;
    for (const { hex, refusal } of refusals) {
      if (hex !== null && !this.#lines.has(hex)) board.refusals.set(hex, refusal);
    }
    const allowed = this.#listed.map((line, place) => ({
      letter: intent.stepwise ? "" : letter(place),
      name: intent.stepwise ? stepName(line.actions[0]) : groundGained(line, rider),
      figure: `${risk(line.odds).mark} ${percent(line.odds.clean)}`,
      spoken: `${title(board.hexes[line.hex].lane)} lane. ${spokenLine(line, table.board)}`,
      grade: risk(line.odds).grade,
      choose: () => this.#select(line),
    }));
    const refused = (intent.stepwise ? refusals : []).map(({ action, refusal }, number) => ({
      letter: "",
      name: stepName(action),
      figure: "–",
      spoken: refusal,
      grade: null,
      choose: () => this.#refuse(refusal, allowed.length + number),
    }));
    fill(this.#confirm, intent.stepwise ? "Step" : "Ride");
    this.#choices.list(intent.stepwise ? "Next step" : "Destination", [...allowed, ...refused]);
    this.#select(ends.find(({ hex }) => hex === intent.destination) ?? ends[0]);
  }

  /** @param {Line} line */
  #select(line) {
    const exact = this.#listed.indexOf(line);
    const place = exact < 0 ? this.#listed.findIndex(({ hex }) => hex === line.hex) : exact;
    this.#selected = line;
    this.#choices.check(place);
    this.#confirm.setAttribute("aria-disabled", "false");
    this.#preview(line);
  }

  /** @param {string} refusal @param {number} place */
  #refuse(refusal, place) {
    this.#selected = null;
    this.#choices.check(place);
    this.#confirm.setAttribute("aria-disabled", "true");
    fill(this.#readout, factList([{ text: refusal, tone: "bad" }]));
  }

  /** @param {Line} line */
  #preview(line) {
    const { table, board, rider } = this.decision;
    board.marks.line(rider.hex, line);
    fill(this.#odds, oddsMeter(line.odds));
    fill(this.#readout, factList(lineFacts(this.#paid(line), table.board)));
    // The buttons are made afresh, so the focus has to be handed on.
    const focused = this.#others.querySelector(":focus")?.getAttribute("data-option");
    fill(this.#others, this.#options(line));
    /** @type {HTMLElement | null} */ (
      this.#others.querySelector(`[data-option="${focused}"]`)
    )?.focus();
  }

  /** The other ways to the same hex. @param {Line} line */
  #options(line) {
    const { table, intent } = this.decision;
    const rivals = intent.stepwise ? [] : (this.#lines.get(line.hex) ?? []);
    const keep = () => {
      this.#keepLines = !this.#keepLines;
      this.#preview(line);
    };
    const stepwise = () => {
      intent.stepwise = !intent.stepwise;
      this.#offer();
    };
    return [
      rivals.length > 1 && html("small", null, "Ways there"),
      ...(rivals.length > 1 ? rivals : []).map((other, number) => {
        const name = `${number + 1}: ${percent(other.odds.clean)}`;
        const button = toggle(`line-${number}`, name, other === line, () => this.#select(other));
        button.title = spoken(priceFacts(other, table.board));
        button.ariaLabel = `Line ${name}. ${spokenLine(other, table.board)}`;
        return button;
      }),
      !intent.stepwise &&
        line.actions_keeping_lines &&
        toggle("keep", "Pay Stamina", this.#keepLines, keep),
      toggle("steps", "Step by step", Boolean(intent.stepwise), stepwise),
    ];
  }

  /** @param {Line} line */
  #paid(line) {
    const { table, intent } = this.decision;
    return this.#keepLines && !intent.stepwise ? keepingLines(line, table.board.rules) : line;
  }

  /** The chosen line if it ends on this hex, or else the best that does. @param {number | null} hex */
  #lineTo(hex) {
    if (hex === null) return undefined;
    return this.#selected?.hex === hex ? this.#selected : this.#lines.get(hex)?.[0];
  }

  /** @param {number | null} hex */
  #point(hex) {
    clearTimeout(this.#dwell);
    const line = this.#lineTo(hex);
    const shown = line ?? this.#selected;
    if (shown) this.#preview(shown);
    if (!line?.complete) return;
    this.#dwell = setTimeout(() => this.element.isConnected && this.#select(line), DWELL);
  }

  /** @param {number} hex @param {boolean} touch */
  #choose(hex, touch) {
    const line = this.#lineTo(hex);
    if (!line) return false;
    this.#select(line);
    if (!touch || this.#tapped === hex) this.#ride();
    this.#tapped = hex;
    return true;
  }

  #ride() {
    const line = this.#selected;
    if (!line) return;
    if (line.complete) this.decision.intent.destination = line.hex;
    this.decision.play(this.#paid(line).actions);
  }
}

/** @param {Action} action */
function stepName(action) {
  if (action.do === "decline") return "Stop here";
  if (action.do === "scrub") return action.anchor ? "Anchor" : "Scrub";
  return [title(action.way), action.line && "Line", action.hop && "Hop"]
    .filter(Boolean)
    .join(" + ");
}

/** @param {Line} line @param {Rider} rider */
function groundGained({ finishes, hexes_left }, rider) {
  return finishes ? "Finish" : signed(rider.hexes_left - hexes_left);
}

/** @param {string} id @param {string} name @param {boolean} pressed @param {() => void} onclick */
function toggle(id, name, pressed, onclick) {
  return html("button", { "data-option": id, "aria-pressed": pressed, onclick }, name);
}
