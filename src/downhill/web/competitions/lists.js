/** Reading the lists that an organiser types or pastes. */

export const MOST_ENTRANTS = 200;
const LONGEST_NAME = 30;
const MOST_POINTS = 1000;
const MOST_PLACES = 12;
const BOT = /^(.*\S)\s*\(bot:\s*(.*?)\s*\)$/i;
/** Byte order marks, and the marks of direction that come with copied text. */
const UNSEEN = /[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/**
 * Returns an entrant for each line that isn't blank, or throws an error that names the line.
 * @param {string} text A name on each line. A bot's is followed by its kind, as in "Ada (bot: pro)".
 * @param {string[]} bots The kinds that the game has.
 * @param {string[]} [entered] The names that are in use.
 * @returns {import("./messages.js").NewEntrant[]}
 */
export function readEntrants(text, bots, entered = []) {
  const seen = new Map(entered.map((name) => [asRead(name), "has entered already"]));
  const entrants = text.split(/\r\n|[\r\n\u2028\u2029]/).flatMap((raw, index) => {
    const line = tidy(raw);
    if (!line) return [];
    const [, name = line, kind] = line.match(BOT) ?? [];
    const bot = kind?.toLowerCase();
    const fault = (/** @type {string} */ what) => new Error(`Line ${index + 1}: ${what}.`);
    if ([...name].length > LONGEST_NAME)
      throw fault(`“${name}” is longer than ${LONGEST_NAME} characters. Put one name on each line`);
    if (seen.has(asRead(name))) throw fault(`${name} ${seen.get(asRead(name))}`);
    if (bot !== undefined && !bots.includes(bot))
      throw fault(`there is no bot called “${kind}”. There are ${bots.join(", ")}`);
    seen.set(asRead(name), `is also on line ${index + 1}`);
    return [bot ? { name, bot } : { name }];
  });
  const total = entrants.length + entered.length;
  if (total > MOST_ENTRANTS)
    throw new Error(`That makes ${total} entrants, and the limit is ${MOST_ENTRANTS}.`);
  return entrants;
}

/** Returns the points for each place, or throws an error that names the place. @param {string} text */
export function readPoints(text) {
  const figures = text.split(/[\s,;]+/).filter(Boolean);
  if (!figures.length || figures.length > MOST_PLACES)
    throw new Error(`Give points for 1 to ${MOST_PLACES} places, as in “10, 7, 5”.`);
  return figures.map((figure, index) => {
    if (/^\d+$/.test(figure) && Number(figure) <= MOST_POINTS) return Number(figure);
    throw new Error(
      `Points for place ${index + 1}: “${figure}” isn't a whole number from 0 to ${MOST_POINTS}.`,
    );
  });
}

/** Returns a line without a spreadsheet's empty cells and quotes. @param {string} line */
function tidy(line) {
  const plain = line.replace(UNSEEN, "").replace(/[\s\p{Cc}]+/gu, " ");
  const cell = plain.replace(/^[ ,;]+|[ ,;]+$/g, "");
  const [, quoted] = cell.match(/^"((?:[^"]|"")*)"$/) ?? [];
  return quoted?.replaceAll('""', '"').trim() ?? cell;
}

/** @param {string} name */
function asRead(name) {
  return name.normalize("NFKC").toLowerCase();
}
