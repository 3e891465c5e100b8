/** A table's chat, and the button that counts what hasn't been read. */

import { api } from "../api/api.js";
import { seatColours } from "../games.js";
import { raceWith, rememberRace } from "../storage/storage.js";
import { fill, html } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { messageOf, toast } from "../ui/notices.js";
import { WHEN } from "../ui/times.js";
import { nameBox } from "../ui/widgets.js";

/** @import {ChatLine} from "../api/messages.js" */
/** @import {TableSocket} from "../api/socket.js" */

const LONGEST_LINE = 500;
const LONGEST_PREVIEW = 80;

/** The line being typed, which outlasts the lobby's chat box and follows a table to its rematch. */
let draft = { tables: /** @type {(string | null)[]} */ ([]), box: html("input") };

export class Chat {
  #socket;
  #log = html("div", { class: "lines", role: "log", "aria-label": "Messages", tabindex: 0 });
  #name = nameBox("Chat as");
  #text = html("input", {
    type: "text",
    maxlength: LONGEST_LINE,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: "Say something",
    "aria-label": "Message",
  });
  #unread = html("span", { class: "unread" });
  #shown = 0;
  #inSight = false;

  /**
   * @param {TableSocket} socket
   * @param {AbortSignal} signal
   * @param {() => void} onButton Brings the chat into sight.
   */
  constructor(socket, signal, onButton) {
    this.#socket = socket;
    const earlier = draft.tables.includes(socket.id) ? draft.box : null;
    this.#text.value = earlier?.value ?? "";
    this.#text.setSelectionRange(earlier?.selectionStart ?? 0, earlier?.selectionEnd ?? 0);
    this.button = iconButton("chat", "Chat", onButton);
    this.button.append(this.#unread);
    const send = html("button", { class: "button", "aria-label": "Send" }, icon("send"));
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
    this.element = html(
      "section",
      { class: "chat", "aria-label": "Chat" },
      html("h2", null, "Chat"),
      this.#log,
      html("form", { onsubmit }, this.#name, this.#text, send),
    );
    const sight = new IntersectionObserver((entries) => {
      this.#inSight = entries[entries.length - 1].isIntersecting;
      this.#log.scrollTop = this.#log.scrollHeight;
      this.#count();
    });
    sight.observe(this.#log);
    signal.addEventListener("abort", () => sight.disconnect());
    document.addEventListener("visibilitychange", () => this.#count(), { signal });
    socket.on(["chat", "table"], () => this.#show(), signal);
    this.#show();
  }

  get hasDraft() {
    return this.#text.value !== "";
  }

  focus() {
    this.#text.focus();
  }

  #show() {
    const { lines, table } = this.#socket;
    draft = { tables: [table.id, table.rematch], box: this.#text };
    this.#name.hidden = this.#name.disabled = table.you.seats.length > 0;
    const fresh = lines.slice(this.#shown);
    if (!fresh.length) return;
    this.#shown = lines.length;
    this.#log.append(...fresh.map((line) => this.#row(line)));
    this.#log.scrollTop = this.#log.scrollHeight;
    const [{ name, text }] = fresh;
    if (this.#count() && fresh.length === 1 && this.element.isConnected && !this.#inSight)
      toast(`${name}: ${text.slice(0, LONGEST_PREVIEW)}${text[LONGEST_PREVIEW] ? "…" : ""}`);
  }

  /** @param {ChatLine} line */
  #row({ at, name, spectator, text }) {
    const seats = this.#socket.table.seats.filter((one) => one !== null);
    const colours = seatColours(seats);
    const seat = spectator ? -1 : seats.findIndex((one) => one.name === name);
    return html(
      "p",
      { title: WHEN.format(at * 1000), style: { "--seat": colours[seat] ?? "var(--muted)" } },
      html("b", null, html("bdi", null, name), spectator && html("small", null, " (watching)")),
      " ",
      html("bdi", null, text),
    );
  }

  /** Mark what is in sight as read, and show how much isn't. */
  #count() {
    const { id, lines } = this.#socket;
    const last = lines.at(-1);
    if (last && this.#inSight && !document.hidden) rememberRace(id, { read: last.number });
    const read = raceWith(id)?.read ?? -1;
    const unread = lines.filter(({ number }) => number > read).length;
    fill(this.#unread, unread || null);
    this.button.ariaLabel = unread ? `Chat, ${unread} unread` : "Chat";
    return unread;
  }

  async #send() {
    const text = this.#text.value.trim();
    if (!text) return;
    const [seat] = this.#socket.table.you.seats;
    const from = seat === undefined ? { name: this.#name.value.trim() } : { seat };
    this.#text.value = "";
    try {
      await api.chat(this.#socket.id, { text, ...from });
    } catch (error) {
      this.#text.value ||= text;
      toast(messageOf(error));
    }
  }
}
