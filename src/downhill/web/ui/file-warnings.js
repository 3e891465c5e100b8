/** Showing what was passed over in a file that could be read. */

import { answerTo, closer, openDialog } from "./dialog.js";
import { html } from "./dom.js";

/** Settles once they have been read. @param {{name: string, warnings: string[]}} sketch */
export async function showWarnings({ name, warnings }) {
  if (!warnings.length) return;
  const title = `Check how ${name} was read`;
  const about = { "aria-label": title, "aria-description": warnings.join(" ") };
  await answerTo(
    openDialog(
      { class: "notice form", role: "alertdialog", ...about },
      html("h2", null, title),
      warnings.map((text) => html("p", null, text)),
      html("div", { class: "actions" }, closer("OK")),
    ),
  );
}
