/** The coach isn't told who is playing, so the page puts their names in. */

/**
 * Returns a function that replaces what the coach calls each seat with its player's name.
 * @param {string[]} riders
 * @param {{name: string}[]} players
 */
export function naming(riders, players) {
  const longestFirst = riders.toSorted((a, b) => b.length - a.length);
  const escaped = longestFirst.map((rider) => rider.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const any = new RegExp(escaped.join("|"), "g");
  return (/** @type {string} */ text) =>
    riders.length ? text.replaceAll(any, (rider) => players[riders.indexOf(rider)].name) : text;
}
