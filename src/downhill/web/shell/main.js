/** Shows the screen that the address names. */

import { html } from "./dom.js";
import { FRONT_PAGE, loadGame } from "./games.js";
import { faultScreen } from "./notices.js";
import { Replay } from "./replay.js";
import { Session } from "./session.js";
import { Stage } from "./stage.js";

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const main = html(
    "main",
    { "aria-label": "Downhill" },
    html("p", { class: "loading display" }, "Loading…"),
  );
  document.querySelector("main")?.remove();
  document.body.prepend(main);
  window.scrollTo(0, 0);
  try {
    await show(main, signal);
  } catch (error) {
    main.replaceChildren(faultScreen(error, route));
  }
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal Aborts when the visitor leaves this screen.
 */
async function show(main, signal) {
  const [, screen, id, query] = location.hash.match(/^#\/(table|replay)\/([\w-]+)(\?.*)?$/) ?? [];
  if (!screen) {
    document.title = "Downhill";
    main.replaceChildren(await (await loadGame(FRONT_PAGE)).createLobby());
    return;
  }
  const stage = await Stage.load(id, main, signal);
  if (screen === "table") new Session(stage).start();
  else await Replay.open(stage, new URLSearchParams(query));
}

window.addEventListener("hashchange", route);
route();
