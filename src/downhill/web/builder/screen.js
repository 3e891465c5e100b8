/** The builder. It knows no game: the server says what the brushes are, and draws each result. */

import { api } from "../api/api.js";
import { builderOf, loadGame, useSprites } from "../games.js";
import { setTitle } from "../online/attention.js";
import { designsOf, designWith, importDesign, newId } from "../storage/designs.js";
import { fill, html, useStyles } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { Canvas } from "./canvas.js";
import { Editor, historyOf } from "./editor.js";
import { form } from "./fields.js";
import { fileIn } from "./links.js";
import { palette, problemList } from "./panels.js";
import { box, chain, pieceButtons } from "./pieces.js";
import { plainParts } from "./racing.js";
import { rulesChoice } from "./rules-menu.js";
import { toolbar } from "./toolbar.js";

const STYLES = ["layout", "pieces", "canvas", "panels", "dialogs"];

/**
 * @param {string} game
 * @param {string | undefined} wanted A design's id, or "new". Without one, the latest.
 * @param {string | null} shared What a link holds.
 * @param {AbortSignal} signal
 */
export async function openBuilder(game, wanted, shared, signal) {
  const [config, { createBuilderParts = plainParts }] = await Promise.all([
    api.builderConfig(game),
    loadGame(game),
    ...STYLES.map((name) => useStyles(new URL(`styles/${name}.css`, import.meta.url))),
  ]);
  const kept = wanted ? designWith(game, wanted) : designsOf(game).at(0);
  const design = shared === null ? kept : await importDesign(game, await fileIn(shared));
  if (!design && wanted && wanted !== "new") {
    toast(
      `That ${config.track_word} isn't in this browser. It was removed, or needs the link that Share gives.`,
    );
  }
  const history = historyOf(game, design?.id ?? newId());
  const preview = await api.previewTrack(game, {
    text: design?.text ?? config.blank,
    piece: history.piece,
  });
  const editor = new Editor(game, config, preview, history, signal);
  const rules = rulesChoice(game);
  const parts = await createBuilderParts(editor, rules);
  signal.throwIfAborted();
  window.history.replaceState(null, "", builderOf(game, design?.id ?? "new"));
  useSprites(config.sprites);
  editor.watch(() => signal.aborted || setTitle(`${editor.preview.name} · Builder`));
  return layOut(editor, parts, rules);
}

/** @param {Editor} editor @param {import("./types.js").BuilderParts} parts @param {import("./rules-menu.js").RulesChoice} rules */
function layOut(editor, parts, rules) {
  const { brushes, piece_word, track_word } = editor.config;
  let [brush] = brushes;
  const canvas = new Canvas(editor, () => brush);
  const brushPicker = palette(brushes, brush, (chosen) => {
    brush = chosen;
    canvas.element.classList.toggle("strokes", brush.drags);
  });
  const problems = problemList(editor, async ({ piece, cells }) => {
    if (piece !== null) await editor.hold(piece);
    canvas.pointOut(cells);
  });
  const whole = html(
    "section",
    { "aria-label": `The whole ${track_word}` },
    html("h2", null, `The ${track_word}`),
    form(editor, () => editor.preview.fields),
  );
  const element = html(
    "div",
    { class: "builder" },
    toolbar(editor, parts, rules),
    piece_word !== "" && [box(editor), chain(editor)],
    canvas.element,
    html(
      "div",
      { class: "side" },
      brushPicker,
      parts.panel ?? problems,
      piece_word !== "" && inHand(editor),
      whole,
    ),
  );
  editor.addEventListener("change", () => {
    element.ariaBusy = String(editor.busy);
  });
  return element;
}

/** @param {Editor} editor */
function inHand(editor) {
  const heading = html("h2");
  editor.watch(() => fill(heading, `${editor.config.piece_word} ${editor.preview.piece + 1}`));
  const fields = form(editor, () => editor.preview.piece_fields);
  return html("section", { "aria-label": "In hand" }, heading, pieceButtons(editor), fields);
}
