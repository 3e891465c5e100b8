/** Changing which children an element has, without disturbing those that stay. */

/**
 * Make these the element's children. One that is already there, in order, keeps its focus.
 * @param {Element} element
 * @param {Element[]} children
 */
export function arrange(element, children) {
  for (const child of [...element.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    const there = element.children[place] ?? null;
    if (there !== child) element.insertBefore(child, there);
  });
}
