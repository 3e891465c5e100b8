/** The builder. It knows no game: the server says what the brushes are, and draws each result. */

import { api } from "../api/api.js";
import { builderOf, loadGame, useSprites } from "../games.js";
import { setTitle } from "../online/attention.js";
import { designsOf, designWith, importDesign, newId } from "../storage/designs.js";
import { fill, html, useStyles } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { Canvas } from "./canvas.js";
import { form } from "./fields.js";
import { fileIn } from "./links.js";
import { palette, problemList } from "./panels.js";
import { box, chain, pieceButtons } from "./pieces.js";
import { plainParts } from "./racing.js";
import { toolbar } from "./toolbar.js";
import { historyOf, Work } from "./work.js";

const STYLES = ["layout", "pieces", "canvas", "panels", "dialogs"];

/**
 * @param {string} game
 * @param {string | undefined} wanted A design's id, or "new". Without one, the latest.
 * @param {string | null} shared What a link holds.
 * @param {AbortSignal} signal
 */
export async function openBuilder(game, wanted, shared, signal) {
  const [bench, { createBuilderParts = plainParts }] = await Promise.all([
    api.bench(game),
    loadGame(game),
    ...STYLES.map((name) => useStyles(new URL(`styles/${name}.css`, import.meta.url))),
  ]);
  const kept = wanted ? designWith(game, wanted) : designsOf(game).at(0);
  const design = shared === null ? kept : await importDesign(game, await fileIn(shared));
  if (!design && wanted && wanted !== "new") {
    toast(
      `That ${bench.track_word} isn't in this browser. It was removed, or needs the link that Share gives.`,
    );
  }
  const history = historyOf(game, design?.id ?? newId());
  const sketch = await api.sketch(game, {
    text: design?.text ?? bench.blank,
    piece: history.piece,
  });
  const work = new Work(game, bench, sketch, history, signal);
  const parts = await createBuilderParts(work);
  signal.throwIfAborted();
  window.history.replaceState(null, "", builderOf(game, design?.id ?? "new"));
  useSprites(bench.sprites);
  work.watch(() => signal.aborted || setTitle(`${work.sketch.name} · Builder`));
  return layOut(work, parts);
}

/** @param {Work} work @param {import("./types.js").BuilderParts} parts */
function layOut(work, parts) {
  const { brushes, piece_word, track_word } = work.bench;
  let [brush] = brushes;
  const canvas = new Canvas(work, () => brush);
  const brushPicker = palette(brushes, brush, (chosen) => {
    brush = chosen;
    canvas.element.classList.toggle("strokes", brush.drags);
  });
  const problems = problemList(work, async ({ piece, cells }) => {
    if (piece !== null) await work.hold(piece);
    canvas.pointOut(cells);
  });
  const whole = html(
    "section",
    { "aria-label": `The whole ${track_word}` },
    html("h2", null, `The ${track_word}`),
    form(work, () => work.sketch.fields),
  );
  const element = html(
    "div",
    { class: "builder" },
    toolbar(work, parts),
    piece_word !== "" && [box(work), chain(work)],
    canvas.element,
    html(
      "div",
      { class: "side" },
      brushPicker,
      parts.panel ?? problems,
      piece_word !== "" && inHand(work),
      whole,
    ),
  );
  work.addEventListener("change", () => {
    element.ariaBusy = String(work.busy);
  });
  return element;
}

/** @param {Work} work */
function inHand(work) {
  const heading = html("h2");
  work.watch(() => fill(heading, `${work.bench.piece_word} ${work.sketch.piece + 1}`));
  const fields = form(work, () => work.sketch.piece_fields);
  return html("section", { "aria-label": "In hand" }, heading, pieceButtons(work), fields);
}
