/** A track as a link, as a file, and as text to edit by hand. */

import { api } from "../api/api.js";
import { download } from "../home/races.js";
import { copy } from "../ui/clipboard.js";
import { actions, closer, openDialog } from "../ui/dialog.js";
import { fill, html } from "../ui/dom.js";
import { showWarnings } from "../ui/file-warnings.js";
import { icon } from "../ui/icons.js";
import { messageOf } from "../ui/notices.js";
import { requestButton } from "../ui/widgets.js";
import { linkTo } from "./links.js";

/** @import {Editor} from "./editor.js" */

/** @param {Editor} editor */
export function openSharing(editor) {
  const { game, config } = editor;
  const link = html("input", { type: "text", readonly: true, "aria-label": "Link" });
  const textBox = html("textarea", {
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
    textBox.value = editor.preview.text;
    link.value = await linkTo(game, editor.preview.text);
  }
  const isEdited = () => textBox.value !== editor.preview.text;
  async function copyLink() {
    if (isEdited() && !(await apply())) return;
    link.select();
    tell((await copy(link.value)) ? "The link is copied." : "Copy the link from the box.");
  }
  async function save() {
    if (isEdited() && !(await apply())) return;
    download(`${editor.preview.name}${config.suffix}`, new Blob([editor.preview.text]));
  }
  async function apply() {
    try {
      const { piece } = editor.preview;
      const preview = await api.previewTrack(game, { text: textBox.value, piece });
      await editor.replace(preview);
      await showWarnings(preview);
      await show();
      tell(`The ${config.track_word} now follows this text. Undo takes that back.`);
      return true;
    } catch (error) {
      tell(messageOf(error), true);
      return false;
    }
  }
  /** Apply what was typed before closing. If it is wrong, say why and stay open once. @param {Event} event */
  async function leave(event) {
    if (!isEdited() || textBox.value === refused) return;
    event.preventDefault();
    refused = textBox.value;
    if (await apply()) dialog.close();
  }
  let refused = "";
  const close = closer("Close", { class: "button" });
  close.addEventListener("click", leave);
  const about = `The link holds the whole ${config.track_word} as it is now, and gives whoever opens it a copy.`;
  const copier = requestButton(null, copyLink, icon("link"), "Copy the link");
  const dialog = openDialog(
    { class: "notice form wide share", "aria-label": "Share" },
    html("h2", null, `Share ${editor.preview.name}`),
    html("p", null, about),
    html("div", { class: "buttons" }, link, copier),
    html("p", null, "This is its file. You can edit it by hand, here or in any editor."),
    textBox,
    news,
    actions(
      close,
      requestButton(null, apply, "Use this text"),
      requestButton({ class: "button primary" }, save, icon("download"), "Download the file"),
    ),
  );
  dialog.addEventListener("cancel", leave);
  show();
}
