/** Cashing feed tiles, for the riders that a decision is about. */

import { html, sprite } from "../../ui/dom.js";

/** @param {import("./view.js").Decision} decision @param {import("./messages.js").SceneRider[]} riders */
export function feedButtons({ table, prompt, seat }, riders) {
  const meals = prompt.meals.filter(({ rider }) => riders.some(({ kind }) => kind === rider));
  return meals.map((meal) =>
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
