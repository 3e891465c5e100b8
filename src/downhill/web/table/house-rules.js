/** Telling players how a race's rules differ from the standard. */

import { actions, closer, openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";

/** @import {Notice} from "../api/messages.js" */

/** @param {Notice} rules */
export function changeList({ changes }) {
  const lines = changes.length ? changes : ["No different from the standard rules."];
  const items = lines.map((line) => html("li", null, line));
  return html("ul", { class: "changes" }, items);
}

/**
 * For the toolbar, where it stays in sight for the whole race.
 * @param {Notice} rules
 */
export function houseRulesButton(rules) {
  const title = `House rules: ${rules.name}`;
  const onclick = () =>
    openDialog(
      { class: "notice", "aria-label": title },
      html("h2", null, title),
      changeList(rules),
      actions(closer("OK")),
    );
  const props = { type: "button", class: "tool house", title, "aria-label": title, onclick };
  return html("button", props, html("span", null, "House"), " ", html("span", null, "rules"));
}
