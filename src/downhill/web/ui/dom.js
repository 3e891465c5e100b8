/** Building elements. Strings always become text, so nobody's name can turn into markup. */

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child */

/**
 * Attributes by their names in markup. `onclick` and the like add listeners, and `style` is an
 * object of CSS properties, as in `{"--seat": colour}`. Null, undefined and false are left out,
 * except that `aria-*` spells its booleans.
 * @typedef {Record<string, any> | null} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function html(tag, props, ...children) {
  return populate(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [attrs]
 * @param {Child[]} children
 */
export function svg(tag, attrs, ...children) {
  return populate(document.createElementNS(SVG, tag), attrs, children);
}

/**
 * Replace an element's children, skipping the empty ones as `html` does.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/** @param {Child} label @param {() => unknown} onclick @param {string} [look] @param {Props} [props] */
export function button(label, onclick, look = "button", props = null) {
  return html("button", { type: "button", class: look, ...props, onclick }, label);
}

/** @param {string} title @param {Child[]} beside */
export function header(title, ...beside) {
  return html("header", null, html("h2", null, title), ...beside);
}

/**
 * A decorative icon from the sprite sheet, which the shell puts in the page. Its class is `sprite`.
 * @param {string} id
 */
export function sprite(id) {
  return svg("svg", { class: "sprite", "aria-hidden": true }, svg("use", { href: `#${id}` }));
}

/**
 * An SVG document that the server drew.
 * @param {string} text
 * @returns {SVGSVGElement}
 */
export function parseSvg(text) {
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement)) throw new Error("The server sent a damaged drawing.");
  return document.importNode(root, true);
}

/** @type {Map<string, Promise<void>>} */
const stylesheets = new Map();

/**
 * Load a stylesheet once: `await useStyles(new URL("view.css", import.meta.url))`.
 * @param {URL | string} url
 * @returns {Promise<void>}
 */
export function useStyles(url) {
  const href = String(url);
  const loaded =
    stylesheets.get(href) ??
    new Promise((resolve) => {
      const done = () => resolve(undefined);
      document.head.append(html("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
  stylesheets.set(href, loaded);
  return loaded;
}

/** Wait for every stylesheet that has been asked for so far. */
export function stylesLoaded() {
  return Promise.all(stylesheets.values());
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Props | undefined} props
 * @param {Child[]} children
 */
function populate(element, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") setStyle(element, value);
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * The content security policy forbids the `style` attribute, but not setting its properties.
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number>} properties
 */
function setStyle(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(name, String(value));
  }
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : String(child)));
}
