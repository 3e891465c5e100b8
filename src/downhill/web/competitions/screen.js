import { clubPage, pageHeading } from "../player/club-page.js";

/** @type {import("../player/club-page.js").Screen} */
export async function show(main) {
  main.replaceChildren(await clubPage("competitions", "Downhill", pageHeading("Downhill")));
}
