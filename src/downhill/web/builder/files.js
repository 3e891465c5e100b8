/** Tracks coming and going: this device's own, files, links, and the text itself. */

import { api } from "../shell/api.js";
import { copy } from "../shell/clipboard.js";
import { designsOf, importDesign, removeDesign } from "../shell/designs.js";
import { closer, openDialog } from "../shell/dialog.js";
import { fill, html } from "../shell/dom.js";
import { builderOf } from "../shell/games.js";
import { icon, iconButton } from "../shell/icons.js";
import { messageOf } from "../shell/notices.js";
import { requestButton } from "../shell/online/widgets.js";
import { download, filePicker, TRACK_FILES } from "../shell/races.js";
import { linkTo } from "./links.js";

/** @import {Design} from "../shell/designs.js" */
/** @import {Work} from "./work.js" */

/** @param {Work} work */
export function openShelf({ game, bench, history }) {
  const word = bench.track_word;
  const list = html("ul", { class: "races" });
  const news = html("p", { class: "wrong", role: "alert" });

  /** @param {string} id */
  function go(id) {
    dialog.close();
    location.hash = builderOf(game, id);
  }
  /** @param {File} file */
  const open = (file) =>
    importDesign(game, file).then(
      ({ id }) => go(id),
      (error) => fill(news, messageOf(error)),
    );
  /** @param {Design} design */
  function row(design) {
    const { id, name, facts } = design;
    async function remove() {
      if (!(await removeDesign(game, design))) return;
      if (id === history.id) go("new");
      else show();
    }
    const link = html("a", { href: builderOf(game, id), onclick: () => dialog.close() }, name);
    return html(
      "li",
      null,
      html("div", null, html("h3", null, link), html("p", null, facts)),
      iconButton("remove", `Remove ${name}`, remove),
    );
  }
  function show() {
    const none = html("li", { class: "none" }, `Each ${word} is kept here as you work on it.`);
    fill(list, designsOf(game).length ? designsOf(game).map(row) : none);
  }
  const copies = Object.entries(bench.ready_made).map(([name, text]) =>
    requestButton({ class: "button small" }, () => open(new File([text], name)), name),
  );
  const dialog = openDialog(
    { class: "notice form shelf", "aria-label": `My ${word}s` },
    html("h2", null, `My ${word}s`),
    list,
    html("h3", null, "Start from a copy of"),
    html("div", { class: "buttons" }, copies),
    news,
    html(
      "div",
      { class: "actions" },
      closer("Close", { class: "button" }),
      html(
        "label",
        { class: "button" },
        icon("upload"),
        "Open a file",
        filePicker(TRACK_FILES, open),
      ),
      requestButton({ class: "button primary" }, async () => go("new"), icon("add"), `New ${word}`),
    ),
  );
  show();
}

/** @param {Work} work */
export function openSharing(work) {
  const { game, bench } = work;
  const link = html("input", { type: "text", readonly: true, "aria-label": "Link" });
  const editor = html("textarea", {
    "aria-label": "The file's text",
    spellcheck: "false",
    wrap: "off",
  });
  const news = html("p", { role: "status" });
  /** @param {string} text @param {boolean} [wrong] */
  function tell(text, wrong = false) {
    fill(news, text);
    news.classList.toggle("wrong", wrong);
  }
  async function show() {
    editor.value = work.sketch.text;
    link.value = await linkTo(game, work.sketch.text);
  }
  async function copyLink() {
    link.select();
    tell((await copy(link.value)) ? "The link is copied." : "Copy the link from the box.");
  }
  async function save() {
    download(`${work.sketch.name}${bench.suffix}`, new Blob([work.sketch.text]));
  }
  async function apply() {
    try {
      await work.replace(await api.sketch(game, { text: editor.value, piece: work.sketch.piece }));
      await show();
      tell(`The ${bench.track_word} now follows this text. Undo takes that back.`);
    } catch (error) {
      tell(messageOf(error), true);
    }
  }
  openDialog(
    { class: "notice form wide share", "aria-label": "Share" },
    html("h2", null, `Share ${work.sketch.name}`),
    html(
      "p",
      null,
      `The link holds the whole ${bench.track_word} as it is now, and gives whoever opens it a copy.`,
    ),
    html(
      "div",
      { class: "buttons" },
      link,
      requestButton(null, copyLink, icon("link"), "Copy the link"),
    ),
    html("p", null, "This is its file. You can edit it by hand, here or in any editor."),
    editor,
    news,
    html(
      "div",
      { class: "actions" },
      closer("Close", { class: "button" }),
      requestButton(null, apply, "Use this text"),
      requestButton({ class: "button primary" }, save, icon("download"), "Download the file"),
    ),
  );
  show();
}
