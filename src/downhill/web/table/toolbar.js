/** Home, undo, bot speed, skip, sound and rules. */

import { homePage } from "../games.js";
import { settings } from "../storage/storage.js";
import { button, fill, html } from "../ui/dom.js";
import { homeLink, icon, iconButton } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { playSound } from "../ui/sound.js";

const NEXT_SPEED = /** @type {const} */ ({ normal: "fast", fast: "instant", instant: "normal" });

export class Toolbar extends HTMLElement {
  onUndo = () => {};
  /** @type {string | null} */
  #noUndo = "";
  #undo = iconButton("undo", "Undo", () => this.pressUndo());
  #fuse = html("span", { class: "fuse" });
  #speed = button(null, () => this.#nextSpeed(), "tool speed");
  #sound = iconButton("muted", "Sound", () => this.#toggleSound());
  #skip;

  /**
   * @param {import("./pace.js").Pace} pace
   * @param {(() => void) | null} openRules Null in a game with no rulebook.
   */
  constructor(pace, openRules) {
    super();
    this.#skip = iconButton("skip", "Skip ahead", () => {
      if (this.#skip.ariaDisabled !== "true") pace.skip();
    });
    this.#undo.append(this.#fuse);
    this.role = "group";
    this.ariaLabel = "Table";
    this.append(homeLink(homePage()), this.#undo, this.#speed, this.#skip, this.#sound);
    if (openRules) this.append(iconButton("rules", "Rules", () => openRules()));
    this.#showSettings();
  }

  /** @param {{playing: boolean, noUndo: string | null}} state `noUndo` is the reason, if any. */
  update({ playing, noUndo }) {
    this.#noUndo = noUndo;
    // Not `disabled`: a press has to be able to say why not.
    this.#undo.ariaDisabled = String(noUndo !== null);
    this.#undo.title = noUndo ?? "Undo (U)";
    this.#skip.ariaDisabled = String(!playing);
  }

  pressUndo() {
    if (this.#noUndo === null) this.onUndo();
    else toast(this.#noUndo);
  }

  /**
   * Show the time left to undo.
   * @param {number} ms
   */
  countDown(ms) {
    this.#fuse.animate({ scale: ["1 1", "0 1"] }, ms);
  }

  /**
   * Replace undo and skip with a button for the results.
   * @param {() => void} showResults
   */
  offerResults(showResults) {
    this.#skip.remove();
    this.#undo.replaceWith(iconButton("trophy", "Results", showResults));
  }

  #nextSpeed() {
    settings.speed = NEXT_SPEED[settings.speed] ?? "normal";
    this.#showSettings();
  }

  #toggleSound() {
    settings.sound = !settings.sound;
    this.#showSettings();
    playSound("good");
  }

  #showSettings() {
    const { speed, sound } = settings;
    fill(this.#speed, html("small", null, "Bots"), " ", speed);
    this.#speed.title = `Bot speed. Press for ${NEXT_SPEED[speed]}.`;
    this.#sound.ariaPressed = String(sound);
    fill(this.#sound, icon(sound ? "sound" : "muted"));
  }
}

customElements.define("table-toolbar", Toolbar);
