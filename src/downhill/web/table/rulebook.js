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
 * @param {string} [rule] The id of the heading to open at.
 */
export async function openRulebook(game, edition, rule) {
  let book;
  try {
    [book] = await Promise.all([api.rulebook(game, edition), listGames()]);
  } catch (error) {
    showError("The rulebook didn't open", error);
    return;
  }
  if (document.querySelector("dialog.rulebook")) return;
  // The server renders its own Markdown with raw HTML off; nothing here comes from a user.
  const pages = new DOMParser().parseFromString(book.html, "text/html").body;
  pages.querySelector("h1")?.remove();
  const text = html("article", { tabindex: 0, "aria-label": "Rules" }, [...pages.children]);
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
