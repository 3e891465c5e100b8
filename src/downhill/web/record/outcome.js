/** What a race did to its player's record, on its results. */

import { me } from "../player/player.js";
import { fill, html, useStyles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted } from "../ui/numbers.js";
import { requestButton } from "../ui/widgets.js";
import { recordApi } from "./api.js";
import { gameCareer, stageMarks } from "./career-parts.js";
import { ratingChange, ratingText, tally } from "./figures.js";

/** @import {CareerStep, Outcome} from "./messages.js" */

/** Returns an element that fills itself in, or null for a spectator. @param {import("../api/messages.js").TableInfo} table */
export function outcomeLine({ id, game, practice, you }) {
  if (!me() || practice || !you.seats.length) return null;
  const line = html("div", { class: "race-outcome", role: "status" });
  const styles = useStyles(new URL("record.css", import.meta.url));
  Promise.all([recordApi.outcome(id), styles]).then(
    ([outcome]) => {
      if (!outcome) return line.remove();
      fill(line, ratingLine(outcome), outcome.career && careerLine(outcome.career, game));
      keepAboveButtons(line);
    },
    // The results stand without it, and the record has the same news.
    () => line.remove(),
  );
  return line;
}

/** Tells its styles how tall the dialog's buttons are, so that it can stick above them. @param {HTMLElement} line */
function keepAboveButtons(line) {
  const buttons = line.nextElementSibling;
  if (!(buttons instanceof HTMLElement)) return;
  const measure = () => line.style.setProperty("--buttons", `${buttons.offsetHeight}px`);
  new ResizeObserver(measure).observe(buttons);
}

/** @param {Outcome} outcome */
function ratingLine({ race, provisional, covered, passed }) {
  const link = html("a", { href: `#/record/${race.game}` }, "Your record");
  const { rating_before: before, rating_after: after } = race;
  if (before === null || after === null)
    return html("p", null, html("span", null, html("b", null, "Unrated. "), race.unrated), link);
  const { text, way } = ratingChange(before, after);
  const note = covered ? "A bot played for you, so it can't rise." : passed && `Past ${passed}!`;
  const words = [
    "Rating ",
    html("b", { class: "display" }, ratingText({ points: after, provisional })),
    " ",
    html("b", { class: `change ${way}` }, text),
    note && html("small", null, note),
  ];
  return html("p", null, html("span", null, words), link);
}

/** @param {CareerStep} step @param {string} game */
function careerLine(step, game) {
  const { chapter, next, result } = step;
  // After a loss, the dialog's own Race again is the way on.
  const target = result !== "lost" && next;
  const start = async () => target && (await gameCareer(game)).startStage(target);
  return html(
    "p",
    null,
    stageMarks(chapter.stages),
    html("span", null, html("a", { href: "#/career" }, "Career"), ": ", careerNews(step)),
    target && requestButton({ class: "button primary" }, start, icon("flag"), "Next race"),
  );
}

/** @param {CareerStep} step */
function careerNews({ result, stage, chapter, opened, finished }) {
  if (finished) return "you have beaten them all. Champion!";
  if (opened) return `${chapter.name} is won. ${opened.rival_name} is waiting.`;
  if (result === "lost")
    return stage.best ? "your earlier win stands." : `${stage.name} is still to be won.`;
  if (result === "starred") return `a star for ${stage.name}.`;
  if (result === "repeated") return `${stage.name} is won again.`;
  const { all, won } = tally([chapter]);
  const how = stage.best?.star ? "won with a star" : "won";
  if (!chapter.open) return `${stage.name} ${how}, ahead of time.`;
  return `${stage.name} ${how}. ${counted(all - won, "race")} to go.`;
}
