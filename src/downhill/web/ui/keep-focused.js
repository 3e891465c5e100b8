/** Redrawing round a control that is in use, so that its focus, caret and open menu stay. */

/**
 * Give `element` the content of `fresh`, but keep the focused part that has a `data-kept`.
 * That part stands in for the one in `fresh` with the same value, and keeps its own listeners.
 * @param {Element} element
 * @param {Element} fresh
 * @returns {boolean} False, with nothing changed, if there is no such pair at the same depth.
 */
export function fillAroundFocused(element, fresh) {
  const kept = element.querySelector("[data-kept]:focus-within");
  if (!kept) return false;
  const alike = `[data-kept="${CSS.escape(kept.getAttribute("data-kept") ?? "")}"]`;
  const match = fresh.querySelectorAll(alike)[[...element.querySelectorAll(alike)].indexOf(kept)];
  if (!match) return false;
  const [olds, news] = [pathTo(kept, element), pathTo(match, fresh)];
  if (olds.length !== news.length) return false;
  olds.forEach((old, depth) => {
    const siblings = [...(news[depth].parentNode?.childNodes ?? [])];
    const place = siblings.indexOf(news[depth]);
    while (old.previousSibling) old.previousSibling.remove();
    while (old.nextSibling) old.nextSibling.remove();
    old.before(...siblings.slice(0, place));
    old.after(...siblings.slice(place + 1));
    old.className = news[depth].className;
    old.style.cssText = news[depth].style.cssText;
  });
  return true;
}

/** A part and its ancestors, short of `root`. @param {Element} part @param {Element} root */
function pathTo(part, root) {
  const path = [];
  for (let at = part; at !== root && at.parentElement; at = at.parentElement) path.push(at);
  return /** @type {HTMLElement[]} */ (path);
}
