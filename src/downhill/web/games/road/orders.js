/** A team's orders for its riders in the peloton: front or back, a pursuit, or an attack. */

import { arrowKeys, check, chip, confirmButton, panel } from "../../shell/controls.js";
import { fill, html, sprite } from "../../shell/dom.js";
import { percent } from "../../shell/numbers.js";
import { feedButtons } from "./feed.js";
import { guide } from "./guide.js";
import { capital } from "./types.js";

/** @import {Fares, Mover, Orders, Outlook} from "./types.js" */
/** @import {Decision} from "./view.js" */

const PLACES = ["Back", "Front"];

/**
 * @param {Decision} decision
 * @param {(orders: Orders) => void} give
 * @param {(mover: Mover) => void} attack
 */
export function ordersControls(decision, give, attack) {
  const { table, scene, seat, prompt } = decision;
  const team = prompt.fares.map(({ rider }) => scene.riders[rider]);
  const front = new Set(team.filter(({ where }) => where === "front").map(({ kind }) => kind));
  const rows = html("div", { class: "orders" });
  const showRows = () => fill(rows, prompt.fares.map(riderRow));
  const pursue = html("input", {
    ...{ type: "checkbox", disabled: Boolean(prompt.no_pursuit) },
    onchange: showRows,
  });

  /** @param {Fares} fares */
  function riderRow({ rider, outlooks }) {
    const { kind } = scene.riders[rider];
    const mover = prompt.movers.find((each) => each.rider === rider && each.moves.length);
    const chips = PLACES.map((name, place) => {
      const cost = fare(outlooks[place][Number(pursue.checked)]);
      return chip(name, cost, `${name}: ${cost}`, () => {
        if (place) front.add(kind);
        else front.delete(kind);
        check(chips, place);
      });
    });
    arrowKeys(chips);
    check(chips, Number(front.has(kind)));
    const go = { class: "button small", "aria-label": `Attack with the ${kind}` };
    return html(
      "div",
      { style: { "--seat": table.colours[seat] } },
      html("b", null, sprite(`rider-${kind}`), capital(kind)),
      html("div", { class: "chips", role: "radiogroup", "aria-label": capital(kind) }, chips),
      mover && html("button", { ...go, onclick: () => attack(mover) }, "Attack"),
    );
  }

  showRows();
  const confirm = confirmButton("Give orders", () => {
    table.sound("click");
    give({ do: "orders", front: [...front], pursue: pursue.checked });
  });
  const chase = prompt.no_pursuit ?? `Pursue: the peloton moves +1 (${scene.pursuits[seat]} left)`;
  const isAway = scene.riders.some(({ row }) => row > (scene.peloton ?? 0));
  return panel(
    "orders",
    {
      title: `${table.players[seat].name}'s orders`,
      lead: "Each place shows the energy that keeping up may cost.",
      keys: "← → choose · Tab next rider · Enter gives the orders",
    },
    guide(table, [
      "orders",
      ...(isAway ? ["pursuit"] : []),
      ...(prompt.meals.length ? ["feed"] : []),
    ]),
    rows,
    html("label", { class: "pursue" }, pursue, chase),
    html("footer", null, html("div", { class: "extras" }, feedButtons(decision, team)), confirm),
  );
}

/** @param {Outlook} outlook */
function fare({ energy: [least, most], dropped }) {
  if (dropped) return `${percent(dropped)} dropped`;
  if (!most) return "free";
  return least === most ? `costs ${most}` : `${least} to ${most}`;
}
