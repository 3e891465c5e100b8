/** This device's tracks, and ways to start another. */

import { api } from "../api/api.js";
import { builderOf } from "../games.js";
import { fileButton, TRACK_FILES } from "../home/races.js";
import { designsOf, importDesign, removeDesign } from "../storage/designs.js";
import { actions, closer, openDialog } from "../ui/dialog.js";
import { fill, html } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { messageOf } from "../ui/notices.js";
import { WHEN } from "../ui/times.js";
import { requestButton } from "../ui/widgets.js";

/** @import {Design} from "../storage/designs.js" */
/** @import {Editor} from "./editor.js" */

/** @param {Editor} editor */
export function openCatalogue({ game, config, history }) {
  const word = config.track_word;
  const list = html("ul", { class: "races" });
  const news = html("p", { class: "wrong", role: "alert" });

  /** @param {string} id */
  function go(id) {
    dialog.close();
    location.hash = builderOf(game, id);
  }
  /** @param {File} file */
  const open = (file) =>
    importDesign(game, file, true).then(
      ({ id }) => go(id),
      (error) => fill(news, messageOf(error)),
    );
  /** @param {Design} design */
  function row(design) {
    const { id, name, facts, changed } = design;
    async function remove() {
      if (!(await removeDesign(game, design))) return;
      if (id === history.id) go("new");
      else show();
    }
    const link = html("a", { href: builderOf(game, id), onclick: () => dialog.close() }, name);
    const about = html("p", null, facts, changed && ` · ${WHEN.format(changed)}`);
    const remover = iconButton("remove", `Remove ${name}`, remove);
    return html("li", null, html("div", null, html("h3", null, link), about), remover);
  }
  function show() {
    const none = html("li", { class: "none" }, `Each ${word} is kept here as you work on it.`);
    fill(list, designsOf(game).length ? designsOf(game).map(row) : none);
  }
  /** @param {string} name @param {string} text */
  async function copy(name, text) {
    /** @type {import("./messages.js").Edit} */
    const edit = { do: "set", key: "name", value: `${name} (copy)` };
    await open(new File([(await api.previewTrack(game, { text, edit })).text], name));
  }
  const copies = Object.entries(config.ready_made).map(([name, text]) =>
    requestButton({ class: "button small" }, () => copy(name, text), name),
  );
  const dialog = openDialog(
    { class: "notice form catalogue", "aria-label": `My ${word}s` },
    html("h2", null, `My ${word}s`),
    list,
    html("h3", null, "Start from a copy of"),
    html("div", { class: "buttons" }, copies),
    news,
    actions(
      closer("Close", { class: "button" }),
      fileButton("Open a file", TRACK_FILES, open),
      requestButton({ class: "button primary" }, async () => go("new"), icon("add"), `New ${word}`),
    ),
  );
  show();
}
