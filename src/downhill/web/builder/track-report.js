/** A quick test of the track: its par, a few bot races, and a heat map of them. */

import { api } from "../api/api.js";
import { hiddenRadio } from "../home/parts.js";
import { openDialog } from "../ui/dialog.js";
import { button, fill, header, html, parseSvg, svg } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { messageOf } from "../ui/notices.js";
import { clock } from "../ui/times.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {ColouredLayer, TrackOptions, TrackReport} from "./messages.js" */
/** @import {Editor} from "./editor.js" */

/** @param {Editor} editor @param {() => TrackOptions} options @param {(change: () => void) => Child} rulesMenu */
export function openTrackReport({ game, preview }, options, rulesMenu) {
  const [par, figures, map] = ["par", "figures", "heat"].map((name) =>
    html("div", { class: name }),
  );
  const news = html("p", { role: "status" });
  let asked = 0;
  /** The heat map's layer, which stays when other rules are tried. */
  const chosen = { layer: 0 };

  async function test() {
    const mine = ++asked;
    const stillWanted = () => mine === asked && dialog.open;
    for (const part of [par, figures]) fill(part);
    fill(map, html("p", { class: "loading display" }, "Racing…"));
    fill(news, "The bots are learning it, which takes some seconds.");
    try {
      const time = (await api.parOf(game, options())).par;
      if (!stillWanted()) return;
      fill(
        par,
        time !== null && ["Par ", html("b", { class: "display" }, clock(time)), ` (${time} s)`],
      );
      const report = await api.trackReport(game, options());
      if (!stillWanted()) return;
      const { races, riders } = report;
      fill(
        news,
        `${races} races of ${riders.length} ${riders[0]} bots. The true figures are 95 % sure to be in the ranges.`,
      );
      fill(figures, findings(report, map));
      fill(map, heatMap(report, chosen));
    } catch (error) {
      if (!stillWanted()) return;
      fill(news, messageOf(error));
      fill(map);
    }
  }

  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = openDialog(
    { class: "track-report", "aria-label": "Test" },
    header(preview.name, close),
    html("div", { class: "report", tabindex: 0 }, rulesMenu(test), par, news, figures),
    map,
  );
  test();
}

/** @param {HTMLElement} map @param {string} name */
function pointOut(map, name) {
  for (const shape of map.querySelectorAll("polygon")) {
    const isIt = shape.classList.toggle("pointed-out", shape.dataset.name === name);
    if (isIt) shape.scrollIntoView({ block: "center", inline: "center" });
  }
}

/** @param {TrackReport} report @param {HTMLElement} map */
function findings({ figures, warnings, cells }, map) {
  const names = new Set(cells.map(([name]) => name));
  /** @param {string} words */
  function linked(words) {
    const name = words.slice(1, -1);
    return names.has(name) ? button(words, () => pointOut(map, name), "link") : words;
  }
  const rows = figures.map(([label, value, range]) =>
    html(
      "tr",
      null,
      html("th", { scope: "row" }, label),
      html("td", null, html("b", null, value)),
      html("td", null, range),
    ),
  );
  const items = warnings.map((text) => html("li", null, text.split(/(\(\w+\))/).map(linked)));
  return [html("table", null, html("tbody", null, rows)), html("ul", { class: "changes" }, items)];
}

/** @param {TrackReport} report @param {{layer: number}} chosen */
function heatMap({ board, window, cells, layers, ramp }, chosen) {
  const { x, y, width, height } = parseSvg(board).viewBox.baseVal;
  // As an image, which keeps its ids apart from those of the canvas behind.
  const href = `data:image/svg+xml,${encodeURIComponent(board)}`;
  const tint = svg("g");
  const picture = svg(
    "svg",
    { viewBox: window.join(" "), role: "img" },
    svg("image", { href, x, y, width, height }),
    tint,
  );
  const legend = html("p", { class: "legend" });
  // A long, low course takes the whole width.
  picture.classList.toggle("low", window[2] > 1.3 * window[3]);

  /** @param {ColouredLayer} layer */
  function show({ title, unit, top, heat }) {
    picture.ariaLabel = `${title}, on the board`;
    const shapes = cells.map(([name, outline], cell) => {
      const [value, colour] = heat[cell] ?? [0, null];
      const props = { points: outline.join(" "), fill: colour, class: !value && "cold" };
      const tip = svg("title", null, `${name}: ${value.toFixed(2)} ${unit}`);
      return svg("polygon", { ...props, "data-name": name }, tip);
    });
    fill(tint, shapes);
    const scale = html("i", { style: { background: `linear-gradient(90deg, ${ramp.join()})` } });
    fill(legend, top ? ["0", scale, `${top.toFixed(1)} ${unit}`] : "None in these races.");
  }

  const tabs = layers.map((layer, place) => {
    const radio = hiddenRadio("layer", place === chosen.layer, () => {
      chosen.layer = place;
      show(layer);
    });
    return html("label", { class: "button small" }, radio, layer.title);
  });
  show(layers[chosen.layer]);
  return [
    html("div", { class: "buttons", role: "group", "aria-label": "Heat map" }, tabs),
    legend,
    html("div", { class: "scroll", tabindex: 0 }, picture),
  ];
}
