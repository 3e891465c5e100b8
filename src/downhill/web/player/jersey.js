/** A player's colours, drawn as a jersey. */

import { svg } from "../ui/dom.js";

const OUTLINE = "M8.5 3L2 6.5l2 5 2.5-1V21h11V10.5l2.5 1 2-5L15.5 3c-1 2.5-6 2.5-7 0z";
const SASH = "M6.5 15.5L17.5 8v4.5l-11 7.5z";

/** Returns a decorative icon. With no player, it is an empty outline. @param {{colour: string, trim: string} | null} player */
export function jersey(player) {
  const edge = {
    stroke: "currentColor",
    "stroke-linejoin": "round",
    "stroke-width": player ? 0.7 : 2,
  };
  return svg(
    "svg",
    { class: "icon jersey", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: OUTLINE, fill: player?.colour ?? "none" }),
    player && svg("path", { d: SASH, fill: player.trim }),
    svg("path", { d: OUTLINE, fill: "none", ...edge }),
  );
}
