/** A table that changes its mountain when a new stage or run begins. */

import { html } from "../../../ui/dom.js";
import { TableView } from "../view.js";

/** @import {Scene} from "../messages.js" */
/** @import {GameView, Table} from "../types.js" */

/** @param {Table} table @returns {GameView} */
export function legByLeg(table) {
  let [leg, view] = [0, new TableView(table)];
  const element = html("div", null, view.element);

  /** @param {Scene} scene */
  function show(scene) {
    if (scene.meet.leg !== leg) {
      leg = scene.meet.leg;
      const mountain = table.board.later_mountains[leg - 1] ?? table.board.mountain;
      view.destroy();
      const board = { ...table.board, mountain };
      view = new TableView({ ...table, board, par: table.parOf(leg) });
      element.append(view.element);
    }
    view.show(scene);
  }

  return {
    element,
    show,
    ask: (turn) => view.ask(turn),
    lock: () => view.lock(),
    sketch: (sketch) => view.sketch(sketch),
    destroy: () => view.destroy(),
    animate(happening, next) {
      if (happening.what.event === "legbegan") show(next);
      return view.animate(happening, next);
    },
    trace(frames, at) {
      const first = frames.findIndex(({ scene }) => scene.meet.leg === leg);
      view.trace(frames.slice(first), at - first);
    },
  };
}
