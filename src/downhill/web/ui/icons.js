/** The shell's own line icons, on a 24-unit grid. */

import { button, html, svg } from "./dom.js";

const PATHS = {
  home: "M3 11l9-8 9 8M6 9v11h12V9M10 20v-6h4v6",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12H9",
  redo: "M16 4l5 5-5 5M21 9H10a6 6 0 0 0 0 12h5",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  lab: "M9 3h6M10 3v6L4 20h16L14 9V3M7 15h10",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  folder: "M3 5h7l2 3h9v11H3z",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  less: "M5 12h14",
  skip: "M3 6l7 6-7 6zM11 6l7 6-7 6zM21 5v14",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 5.5a9 9 0 0 1 0 13",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  close: "M5 5l14 14M19 5L5 19",
  add: "M12 5v14M5 12h14",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  roundBack: "M18 5l-7 7 7 7M6 5v14",
  roundForward: "M6 5l7 7-7 7M18 5v14",
  link: "M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  upload: "M12 15V3M7 8l5-5 5 5M4 20h16",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  tick: "M4 13l5 5L20 6",
  hint: "M9 18h6M10 22h4M9 15c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7z",
  secret: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0M4 20L20 4",
  chat: "M4 4h16v12H11l-5 4v-4H4z",
  send: "M4 12h15M13 6l6 6-6 6",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20c0-7 14-7 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15c2 1 3 2 3 5",
  watching: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0M12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4",
  bot: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",
  away: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10",
  clock: "M12 21a8 8 0 1 0 0-16 8 8 0 0 0 0 16M12 9v4l3 2M10 2h4",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  phone: "M7 2h10v20H7zM11 18h2",
  retry: "M20 12a8 8 0 1 1-2.5-5.8M19 2v5h-5",
  flag: "M5 22V3M5 4h14l-3 4 3 4H5",
  cut: "M6 9a3 3 0 1 0 0-6 3 3 0 0 0 0 6M6 21a3 3 0 1 0 0-6 3 3 0 0 0 0 6M8 8l13 11M8 16L21 5",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  master: "M3 18L2 7l6 5 4-8 4 8 6-5-1 11zM4 21h16",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon line-icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick) {
  return button(icon(name), onclick, "tool", { title: label, "aria-label": label });
}

/** @param {string} href */
export function homeLink(href) {
  return html("a", { class: "tool", href, title: "Home", "aria-label": "Home" }, icon("home"));
}
