/** A card in the rules editor, drawn as the hand draws it. */

import { html, useStyles } from "../../ui/dom.js";
import { Hand } from "./controls/hand.js";

useStyles(new URL("styles/entry-picture.css", import.meta.url));

/** @type {import("../../rules/types.js").Picture} */
export function entryPicture(table, id, { name, text, kind }) {
  if (table !== "cards") return null;
  const when = /** @type {import("./messages.js").CardText["when"]} */ (kind);
  const cards = { [id]: { name, text, when } };
  const nothing = () => {};
  const face = new Hand({ cards }, nothing).face(id, nothing);
  const hand = html("div", { class: "hand open" }, face);
  return html("div", { class: "downhill specimen", inert: true }, hand);
}
