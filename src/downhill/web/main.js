/** Shows the screen that the address names. */

import { api } from "./api/api.js";
import { connection, persist } from "./api/retries.js";
import { isDisplay } from "./display/address.js";
import { FRONT_PAGE, GAMES, listGames, loadGame } from "./games.js";
import { plainFrontPage } from "./home/plain-front-page.js";
import { setTitle } from "./online/attention.js";
import { acceptLink, adoptEarlierSecrets, completeClaim } from "./online/claims.js";
import { pollRaces, startPolling } from "./online/turn-poller.js";
import { passphraseScreen } from "./player/passphrase.js";
import { loadPlayer } from "./player/player.js";
import { startSyncing, trySync } from "./player/syncing.js";
import { Replay } from "./replay/replay.js";
import { rememberRace } from "./storage/storage.js";
import { Stage } from "./table/stage.js";
import { visitTable } from "./table/visit.js";
import { html } from "./ui/dom.js";
import { faultScreen, showReconnecting, toast } from "./ui/notices.js";

const BUILDER = /^#\/build\/(\w+)(?:\/([\w-]+))?(\?.*)?$/;
const RULES_EDITOR = /^#\/rules\/(\w+)(\?.*)?$/;

const CLUB = /^#\/(\w+)([\w/-]*)(\?.*)?$/;
/** @type {Record<string, () => Promise<{show: import("./player/club-page.js").Screen}>>} */
const CLUB_SCREENS = {
  me: () => import("./player/screen.js"),
  record: () => import("./record/screen.js"),
  career: () => import("./record/career.js"),
  competitions: () => import("./competitions/screen.js"),
};

const LOCKED_OUT = new Error("This server wants its passphrase.");

let visit = new AbortController();

async function route() {
  visit.abort();
  const thisVisit = new AbortController();
  visit = thisVisit;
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
    await show(main, thisVisit.signal);
  } catch (error) {
    thisVisit.abort();
    main.replaceChildren(
      error === LOCKED_OUT ? passphraseScreen(route) : faultScreen(error, route),
    );
  }
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal Aborts when the visitor leaves this screen.
 */
async function show(main, signal) {
  const [, screen, id, search] = location.hash.match(/^#\/(table|replay)\/([\w-]+)(\?.*)?$/) ?? [];
  const query = new URLSearchParams(search);
  const [, game, design, shared] = location.hash.match(BUILDER) ?? [];
  await persist(loadPlayer, signal).catch((error) => {
    throw error.status === 401 ? LOCKED_OUT : error;
  });
  const synced = trySync();
  // A table needs nothing that follows the player, so it doesn't wait.
  if (!screen) await Promise.all([persist(listGames, signal), synced]);
  signal.throwIfAborted();
  pollRaces(screen === "table" ? id : null);
  const [, club, path, asked] = location.hash.match(CLUB) ?? [];
  if (Object.hasOwn(CLUB_SCREENS, club)) {
    const address = { path: path.split("/").filter(Boolean), query: new URLSearchParams(asked) };
    return (await CLUB_SCREENS[club]()).show(main, address, signal);
  }
  if (GAMES.has(game)) {
    const { openBuilder } = await import("./builder/screen.js");
    const open = () => openBuilder(game, design, new URLSearchParams(shared).get("track"), signal);
    main.replaceChildren(await persist(open, signal));
    return;
  }
  const [, ruled, named] = location.hash.match(RULES_EDITOR) ?? [];
  if (GAMES.has(ruled)) {
    const { openRulesEditor } = await import("./rules/screen.js");
    const name = new URLSearchParams(named).get("name") ?? "";
    main.replaceChildren(await persist(() => openRulesEditor(ruled, name, signal), signal));
    return;
  }
  if (!screen) return showFrontPage(main, signal);
  if (screen === "table" && !query.has("seat") && isDisplay(id, query)) {
    const { showDisplay } = await import("./display/screen.js");
    return showDisplay(id, main, signal);
  }
  if (query.has("seat")) {
    // Out of the address bar before anything can fail, or somebody can copy it.
    history.replaceState(null, "", `#/table/${id}`);
    acceptLink(id, query);
  }
  const outcome = await persist(() => completeClaim(id), signal);
  if (outcome) toast(outcome);
  const table = await persist(() => findTable(id), signal);
  rememberRace(id, { game: table.game, online: !table.local, phase: table.phase, hidden: false });
  if (screen === "table") return visitTable(table, main, signal);
  if (table.phase === "over")
    return Replay.open(await Stage.load(table, main, signal), query, table);
  toast("That race isn't over yet, so here is its table.");
  location.replace(`#/table/${id}`);
}

/** @param {HTMLElement} main @param {AbortSignal} signal */
async function showFrontPage(main, signal) {
  const offer = GAMES.get(location.hash.slice("#/".length)) ?? GAMES.get(FRONT_PAGE);
  if (!offer) throw new Error("The server offers no such game.");
  setTitle(offer.name);
  const { createFrontPage } = await loadGame(offer.id);
  main.replaceChildren(
    createFrontPage ? await persist(createFrontPage, signal) : plainFrontPage(offer),
  );
}

/** Returns the table as this device's secrets for it, or for a related one, show it. @param {string} id */
async function findTable(id) {
  const table = await api.table(id).catch((error) => {
    // The poller leaves out the race on screen, so it wouldn't learn that this one has gone.
    if (error.status === 404) pollRaces(null);
    throw error;
  });
  const { host, seats, removed } = table.you;
  const known = host || seats.length > 0 || removed;
  return known || !(await adoptEarlierSecrets(id)) ? table : api.table(id);
}

connection.onTrouble = showReconnecting;
connection.onLimit = toast;
startPolling();
startSyncing();
window.addEventListener("hashchange", route);
route();
