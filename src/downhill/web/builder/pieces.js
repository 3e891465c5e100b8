/** The box of pieces, and the chain that they are clipped into. Whatever a drag does, a button does too. */

import { button, html, parseSvg } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { redraw } from "../ui/widgets.js";

/** @import {Piece} from "./messages.js" */
/** @import {Editor} from "./editor.js" */

/** What is being dragged. @type {{stock: string} | {piece: number} | null} */
let dragged = null;

/** @param {Editor} editor */
export function box(editor) {
  const word = editor.config.piece_word;
  const items = Object.entries(editor.config.box).map(([stock, piece]) => {
    const add = () => editor.edit({ do: "add", stock, at: editor.preview.piece + 1 });
    const label = `Add ${piece.name}`;
    return html(
      "li",
      draggable({ stock }),
      button(face(piece), add, "piece", { title: label, "aria-label": label }),
      iconButton("swap", `Swap in ${piece.name}`, () => editor.edit({ do: "swap", stock })),
    );
  });
  return html(
    "section",
    { class: "box", "aria-label": "The box" },
    html("h2", null, "The box"),
    html("p", { class: "aside" }, `Click or drag a ${word} to add it. Drop it on one to swap.`),
    html("ul", null, items),
  );
}

/** @param {Editor} editor */
export function chain(editor) {
  const list = html("ol");
  editor.watch(() => {
    const { pieces, piece: held, problems } = editor.preview;
    const faults = pieces.map((_, place) => problems.filter(({ piece }) => piece === place).length);
    redraw(list, [pieces, held, faults], () =>
      pieces.map((piece, place) => link(editor, piece, place, faults[place])),
    );
    const { offsetTop, offsetLeft } = /** @type {HTMLElement} */ (list.children[held]);
    const hidden =
      offsetTop < list.scrollTop || offsetTop > list.scrollTop + list.clientHeight - 40;
    list.scrollTo(offsetLeft - list.clientWidth / 3, hidden ? offsetTop - 100 : list.scrollTop);
  });
  const title = `Your ${editor.config.track_word}`;
  return html("section", { class: "chain", "aria-label": title }, html("h2", null, title), list);
}

/** Returns the buttons that turn, move and remove the piece in hand. @param {Editor} editor */
export function pieceButtons(editor) {
  const row = html("div", { class: "buttons piece-buttons" });
  editor.watch(() => {
    const { pieces, piece } = editor.preview;
    const { turns } = pieces[piece];
    /** @param {import("../ui/icons.js").IconName} name @param {string} label @param {() => unknown} act */
    const tool = (name, label, act) => {
      const made = iconButton(name, label, act);
      made.dataset.key = label;
      return made;
    };
    const move = (/** @type {number} */ by) => () =>
      editor.edit({ do: "move", to: Math.max(editor.preview.piece + by, 0) });
    redraw(row, turns, () => [
      Object.entries(turns).map(([how, label], place) =>
        button(label, () => editor.edit({ do: "turn", how }), "button small", {
          "data-key": place,
        }),
      ),
      tool("up", "Move earlier", move(-1)),
      tool("down", "Move later", move(1)),
      tool("remove", `Remove this ${editor.config.piece_word}`, () =>
        editor.edit({ do: "remove" }),
      ),
    ]);
  });
  return row;
}

/** @param {Editor} editor @param {Piece} piece @param {number} place @param {number} faults */
function link(editor, piece, place, faults) {
  const mend = html("span", { class: "sr-only" }, " to mend");
  const label = [
    ...face({ ...piece, name: `${place + 1}. ${piece.name}` }),
    faults > 0 && html("span", { class: "faults" }, faults, mend),
  ];
  const props = { "data-key": place, "aria-current": place === editor.preview.piece };
  const holder = button(label, () => editor.hold(place), "piece", props);
  const item = html("li", draggable({ piece: place }), holder);
  item.addEventListener("dragover", (event) => {
    if (!dragged) return;
    event.preventDefault();
    item.dataset.drop = dropZone(item, event);
  });
  item.addEventListener("dragleave", () => delete item.dataset.drop);
  item.addEventListener("drop", (event) => {
    event.preventDefault();
    delete item.dataset.drop;
    if (!dragged) return;
    const zone = dropZone(item, event);
    const at = place + Number(zone === "after");
    if ("piece" in dragged)
      editor.edit({ do: "move", to: at - Number(at > dragged.piece) }, dragged.piece);
    else if (zone === "on") editor.edit({ do: "swap", ...dragged }, place);
    else editor.edit({ do: "add", ...dragged, at });
  });
  return item;
}

/** @param {HTMLElement} item @param {DragEvent} event */
function dropZone(item, { clientX, clientY }) {
  const { left, top, width, height } = item.getBoundingClientRect();
  const inARow = getComputedStyle(item.parentElement ?? item).flexDirection === "row";
  const along = inARow ? (clientX - left) / width : (clientY - top) / height;
  if (dragged && "stock" in dragged && Math.abs(along - 0.5) < 0.2) return "on";
  return along < 0.5 ? "before" : "after";
}

/** @param {NonNullable<typeof dragged>} what */
function draggable(what) {
  return {
    draggable: "true",
    ondragstart: (/** @type {DragEvent} */ event) => {
      // Some browsers start no drag that carries nothing.
      event.dataTransfer?.setData("application/x-piece", "piece");
      dragged = what;
    },
    ondragend: () => {
      dragged = null;
    },
  };
}

/** @param {Piece} piece */
function face({ name, about, picture }) {
  const drawing = parseSvg(picture);
  drawing.ariaHidden = "true";
  return [drawing, html("span", null, html("b", null, name), " ", html("small", null, about))];
}
