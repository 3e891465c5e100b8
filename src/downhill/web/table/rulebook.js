/** The rulebook, in a dialog with its contents. */

import { api } from "../api/api.js";
import { listGames } from "../games.js";
import { olderEdition } from "../home/editions.js";
import { openDialog } from "../ui/dialog.js";
import { header, html } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { showError } from "../ui/notices.js";

/**
 * @param {string} game
 * @param {number} [edition] Without one, the newest.
 * @param {{table?: string, rule?: string}} [where] The id of a table whose house rules it is to
 *   follow, and that of the heading to open at.
 */
export async function openRulebook(game, edition, { table, rule } = {}) {
  let book;
  try {
    const asked = table ? api.tableRulebook(table) : api.rulebook(game, edition);
    [book] = await Promise.all([asked, listGames()]);
  } catch (error) {
    showError("The rulebook didn't open", error);
    return;
  }
  if (document.querySelector("dialog.rulebook")) return;
  // The server renders its own Markdown with raw HTML off, and escapes a designer's names.
  const pages = new DOMParser().parseFromString(book.html, "text/html").body;
  pages.querySelector("h1")?.remove();
  const text = html("article", { tabindex: 0, "aria-label": "Rules" }, [...pages.children]);
  if (book.house_rules) {
    const name = html("b", null, "House rules: ", html("bdi", null, book.house_rules), ".");
    text.prepend(html("blockquote", null, html("p", null, name, " This book has their changes.")));
  }
  const headings = [...text.querySelectorAll("h2")];
  const links = headings.map(({ id, textContent }) => html("a", { href: `#${id}` }, textContent));

  /** @param {string | undefined} id */
  function turnTo(id) {
    for (const [place, heading] of headings.entries()) {
      links[place].ariaCurrent = heading.id === id ? "true" : null;
      if (heading.id !== id) continue;
      links[place].scrollIntoView({ block: "nearest", inline: "center" });
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
      heading.scrollIntoView();
    }
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    const link = event.target instanceof Element && event.target.closest("a");
    if (event.target === dialog) dialog.close();
    if (!link) return;
    // The address names the race, so links within the book mustn't change it.
    event.preventDefault();
    turnTo(link.hash.slice(1));
  }

  const older = olderEdition(game, edition);
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = openDialog(
    { class: "rulebook", "aria-label": "Rulebook", onclick },
    header(older ? `Rulebook, ${older}` : "Rulebook", close),
    html("nav", { "aria-label": "Contents" }, links),
    text,
  );
  turnTo(rule);
}
