/** Cashing feed tiles, which a team may do at any of its decisions. */

import { html, sprite } from "../../shell/dom.js";

/** @param {import("./view.js").Decision} decision */
export function feedButtons({ table, prompt, seat }) {
  return prompt.meals.map((meal) =>
    html(
      "button",
      {
        class: "button small",
        style: { "--seat": table.colours[seat] },
        onclick: () => table.play([meal]),
      },
      sprite(`rider-${meal.rider}`),
      html("span", { class: "long" }, `Feed ${meal.rider} `),
      `+${meal.energy}`,
    ),
  );
}
