/** The course as a picture, for a virtual tabletop, and as its file. */

import { download } from "../../home/races.js";
import { html, parseSvg } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { requestButton } from "../../ui/widgets.js";
import { tools } from "./tools.js";

const PIXELS_A_UNIT = 2;
/** Browsers refuse a taller canvas. */
const TALLEST = 16_000;

/** @typedef {{name: string, svg: string, text: string, settings: import("./messages.js").Settings}} Exported `settings` are those in force, which may differ from the text's. */

/** @param {() => Exported} course */
export function exportButtons(course) {
  /** @type {[string, string, (course: Exported) => Promise<Blob>][]} */
  const formats = [
    ["PNG", "png", ({ svg }) => png(svg)],
    ["SVG", "svg", async ({ svg }) => new Blob([sized(svg, 1).text])],
    ["Text", "txt", textFile],
  ];
  return formats.map(([label, ending, make]) => {
    const save = async () => download(`${course().name}.${ending}`, await make(course()));
    return requestButton({ class: "button small" }, save, icon("download"), label);
  });
}

/** A course's file has no revision of the rules. @param {Exported} course */
async function textFile({ text, settings: { revision: _, ...settings } }) {
  return new Blob([(await tools.file({ track_file: text, settings })).text]);
}

/** @param {string} drawing @param {number} scale */
function sized(drawing, scale) {
  const root = parseSvg(drawing);
  const box = root.viewBox.baseVal;
  const [width, height] = [box.width * scale, box.height * scale].map(Math.round);
  root.setAttribute("width", String(width));
  root.setAttribute("height", String(height));
  return { text: new XMLSerializer().serializeToString(root), width, height };
}

/** @param {string} drawing @returns {Promise<Blob>} */
async function png(drawing) {
  const scale = Math.min(PIXELS_A_UNIT, TALLEST / sized(drawing, 1).height);
  const { text, width, height } = sized(drawing, scale);
  const picture = html("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await picture.decode();
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return canvas.convertToBlob();
}
