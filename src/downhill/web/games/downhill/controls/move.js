/** Choosing a line: to any hex within reach, or a step at a time. */

import { confirmButton, factList, panel } from "../../../table/controls.js";
import { groupBy } from "../../../ui/collections.js";
import { fill, html } from "../../../ui/dom.js";
import { percent, signed } from "../../../ui/numbers.js";
import { hexes, letter, risk, spoken, title } from "../wording.js";
import { Destinations, PAGE } from "./destinations.js";
import { lineFacts, oddsMeter, priceFacts, spokenLine } from "./line-facts.js";
import { bestFirst } from "./suggestions.js";

/** @import {Action, LineChoice, MovePrompt, Scene, SceneRider} from "../messages.js" */
/** @import {Decision} from "../types.js" */

/** A hex stays chosen once the pointer has rested on it, so that its other lines can be reached. */
const DWELL = 300;

export class MoveControls {
  #choices = new Destinations();
  #odds = html("div", { class: "odds" });
  #others = html("div", { class: "others" });
  #readout = html("div", { class: "readout" });
  #confirm = confirmButton("Ride", () => this.#ride());
  /** The lines on offer to each hex, best first. @type {Map<number, LineChoice[]>} */
  #lines = new Map();
  /** What each radio stands for. @type {LineChoice[]} */
  #listed = [];
  /** @type {LineChoice | null} */
  #selected = null;
  /** @type {number | null} */
  #tapped = null;
  #keepLines = false;
  #dwell = 0;

  /** @param {MovePrompt} prompt @param {Decision} decision */
  constructor(prompt, decision) {
    this.prompt = prompt;
    this.decision = decision;
    const { board, scene, rider } = decision;
    const anyWheel = Object.values(prompt.lines).some(([line]) => line.wheel);
    const words = {
      title: `Ride ${distance(scene)}`,
      lead: `Pick a lit hex: + is ground gained, % a clean ride${anyWheel ? ", ○ a rival's wheel" : ""}.`,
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
    const { table, board, scene, rider, intent } = this.decision;
    const { lines, steps, refusals } = this.prompt;
    const offered = intent.stepwise ? steps : Object.values(lines).flat();
    this.#lines = groupBy(offered.length ? offered : steps, ({ hex }) => hex);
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
    const across = (/** @type {LineChoice} */ { hex }) => board.hexes[hex].centre[0];
    this.#listed = intent.stepwise ? offered.toSorted((a, b) => across(a) - across(b)) : ends;

    for (const { hex, refusal } of refusals) {
      if (hex !== null && !this.#lines.has(hex)) board.refusals.set(hex, refusal);
    }
    const allowed = this.#listed.map((line, place) => ({
      letter: intent.stepwise ? "" : letter(place),
      name: intent.stepwise ? stepName(line.actions[0]) : groundGained(line, rider),
      figure: `${risk(line.odds).mark} ${percent(line.odds.clean)}`,
      spoken: `${title(board.hexes[line.hex].lane)} lane. ${spokenLine(line, table)}`,
      grade: risk(line.odds).grade,
      onWheel: line.wheel !== null,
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

  /** @param {LineChoice} line */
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

  /** @param {LineChoice} line */
  #preview(line) {
    const { table, board, rider } = this.decision;
    board.marks.line(rider.hex, line);
    fill(this.#odds, oddsMeter(line.odds));
    fill(this.#readout, factList(lineFacts(this.#paid(line), table)));
    // The buttons are made afresh, so the focus has to be handed on.
    const focused = this.#others.querySelector(":focus")?.getAttribute("data-option");
    fill(this.#others, this.#options(line));
    /** @type {HTMLElement | null} */ (
      this.#others.querySelector(`[data-option="${focused}"]`)
    )?.focus();
  }

  /** The other ways to the same hex. @param {LineChoice} line */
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
        button.ariaLabel = `Line ${name}. ${spokenLine(other, table)}`;
        return button;
      }),
      !intent.stepwise &&
        line.keeping_lines &&
        toggle("keep", "Pay Stamina", this.#keepLines, keep),
      toggle("steps", "Step by step", Boolean(intent.stepwise), stepwise),
    ];
  }

  /** @param {LineChoice} line */
  #paid(line) {
    const keeps = this.#keepLines && !this.decision.intent.stepwise;
    return keeps ? { ...line, ...line.keeping_lines } : line;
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

/** @param {Scene} scene */
function distance({ left, spare }) {
  if (!spare) return hexes(left);
  return spare < left ? `${left - spare} to ${hexes(left)}` : `up to ${hexes(left)}`;
}

/** @param {Action} action */
function stepName(action) {
  if (action.do === "scrub") return action.anchor ? "Anchor" : "Scrub";
  if (action.do !== "step") return "Stop here";
  return [title(action.way), action.line && "Line", action.hop && "Hop"]
    .filter(Boolean)
    .join(" + ");
}

/** @param {LineChoice} line @param {SceneRider} rider */
function groundGained({ actions, finishes, hexes_left }, rider) {
  if (actions[0].do === "decline") return "Stop";
  return finishes ? "Finish" : signed(rider.hexes_left - hexes_left);
}

/** @param {string} id @param {string} name @param {boolean} pressed @param {() => void} onclick */
function toggle(id, name, pressed, onclick) {
  return html("button", { "data-option": id, "aria-pressed": pressed, onclick }, name);
}
