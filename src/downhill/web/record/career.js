/** The solo career: the next race, and every chapter with its stages. */

import { persist } from "../api/retries.js";
import { FRONT_PAGE } from "../games.js";
import { section } from "../home/parts.js";
import { clubPage, pageHeading } from "../player/club-page.js";
import { button, html, svg, useStyles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted } from "../ui/numbers.js";
import { recordApi } from "./api.js";
import { gameCareer, stageMarks, star } from "./career-parts.js";
import { tally } from "./figures.js";

/** @import {CareerArt} from "./career-parts.js" */
/** @import {Career, CareerChapter, CareerStage} from "./messages.js" */
/** @typedef {CareerArt & {start: (stage: CareerStage) => unknown}} Parts */

const ABOUT = "Beat each rival to meet the next. A win with no hint or undo earns a star.";
const LOCK = "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4";

/** @type {import("../player/club-page.js").Screen} */
export async function show(main, _address, signal) {
  const { loadArt, startStage } = await gameCareer(FRONT_PAGE);
  const [career, art] = await Promise.all([
    persist(() => recordApi.career(FRONT_PAGE), signal),
    persist(loadArt, signal),
    ...["record.css", "career.css"].map((name) => useStyles(new URL(name, import.meta.url))),
  ]);
  const parts = { ...art, start: startStage };
  const rows = career.chapters.map((chapter, place) =>
    chapterRow(chapter, career.chapters[place - 1], career.next, parts),
  );
  const page = await clubPage(
    "career",
    "Career",
    pageHeading("Career", ABOUT),
    upNext(career, parts),
    section("The climb", html("ol", { class: "chapters" }, rows)),
  );
  signal.throwIfAborted();
  main.replaceChildren(page);
}

/** Returns the card of the race to ride now, beside the whole career's score. @param {Career} career @param {Parts} parts */
function upNext({ chapters, next }, parts) {
  const { all, won, stars } = tally(chapters);
  const chapter = chapters.find(({ stages }) => stages.some(({ id }) => id === next?.id));
  const kicker = won === all ? "Champion. Now for the stars" : won ? "Up next" : "Start here";
  const words = next
    ? [
        html("h2", null, kicker),
        html("h3", null, next.name),
        html("p", null, parts.field(next), ". ", html("span", null, chapter?.about)),
      ]
    : [
        html("h2", null, "Champion"),
        html("h3", null, "Every star is yours"),
        html("p", null, "Nobody is left to beat but your own times, and your friends."),
      ];
  const score = html(
    "p",
    { class: "score" },
    html("span", null, html("b", { class: "display" }, won), ` of ${all} won`),
    html("span", null, star(), html("b", { class: "display" }, stars), ` of ${all} stars`),
    html("progress", { max: all, value: won, "aria-label": "Races won" }),
  );
  const go = next && button([icon("flag"), "Race"], () => parts.start(next), "button primary big");
  const card = html(
    "div",
    { class: "career-next" },
    chapter ? parts.face(chapter.rival) : star(),
    html("div", { class: "words" }, words),
    html("div", { class: "buttons" }, go, parts.picker()),
    score,
  );
  return html("section", { "aria-label": "Up next" }, card);
}

/**
 * @param {CareerChapter} chapter
 * @param {CareerChapter | undefined} before
 * @param {CareerStage | null} next
 * @param {Parts} parts
 */
function chapterRow(chapter, before, next, parts) {
  const { name, rival, rival_name, points, open, stages } = chapter;
  const who = html(
    "div",
    { class: "who" },
    parts.face(rival),
    html(
      "div",
      null,
      html("h3", null, name),
      html("p", null, rival_name, points !== null && ` · rated ${points}`),
      stageMarks(stages),
    ),
  );
  if (open) {
    const cards = stages.map((stage) => stageCard(stage, stage.id === next?.id, parts));
    return html("li", null, who, html("ul", { class: "career-stages" }, cards));
  }
  const left = before?.open && before.stages.filter(({ best }) => !best).length;
  const lock = html(
    "p",
    { class: "lock" },
    svg(
      "svg",
      { class: "icon line-icon", viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: LOCK }),
    ),
    left ? `Opens after ${counted(left, "more win")}` : stages.map((it) => it.name).join(" · "),
  );
  return html("li", { class: "locked" }, who, lock);
}

/** @param {CareerStage} stage @param {boolean} isNext @param {Parts} parts */
function stageCard(stage, isNext, parts) {
  const { name, best } = stage;
  const status = best
    ? [best.star ? star() : icon("tick"), best.star ? `Won in ${best.summary}` : "Won with help"]
    : [icon("flag"), isNext ? "Up next" : "Race it"];
  const words = [
    html("b", { class: "display" }, name),
    html("small", null, parts.field(stage)),
    html("span", { class: "status" }, status),
  ];
  const face = [
    html("span", { class: "picture", "aria-hidden": true }, parts.picture(stage)),
    html("span", { class: "words" }, words),
  ];
  return html(
    "li",
    { class: best && "won", "aria-current": isNext && "step" },
    button(face, () => parts.start(stage), "career-stage"),
    best?.table && replayLink(best.table, name),
  );
}

/** @param {string} table @param {string} name */
function replayLink(table, name) {
  const label = `Replay of your win on ${name}`;
  const link = { class: "button quiet", href: `#/replay/${table}`, "aria-label": label };
  return html("a", { ...link, title: label }, icon("play"));
}
