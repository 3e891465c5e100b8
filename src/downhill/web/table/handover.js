/** The curtain between two people's turns on one screen. */

import { homePage } from "../games.js";
import { actions, answerTo, closer, openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * Resolves once the next person says that the screen is theirs.
 * @param {string} name
 * @param {string} colour
 */
export async function handOver(name, colour) {
  const address = location.hash;
  const dialog = openDialog(
    {
      class: "notice hand-over",
      "aria-label": `Pass to ${name}`,
      closedby: "none",
      style: { "--seat": colour },
    },
    icon("secret"),
    html("h2", null, "Pass to ", html("span", null, name)),
    html("p", null, "Everyone else, look away: what comes next is secret."),
    actions(
      closer(`I'm ${name}`, { value: "ready" }),
      html("a", { class: "button quiet", href: homePage() }, "Home"),
    ),
  );
  // Some browsers let Escape close any dialog, and that is no confirmation.
  if (!(await answerTo(dialog)) && location.hash === address) await handOver(name, colour);
}
