/** Figures, as people read them. */

/** A chance, never rounded to an impossibility or a certainty. @param {number} chance */
export function percent(chance) {
  const noise = 1e-9;
  if (chance > noise && chance < 0.01) return "<1%";
  if (chance > 0.99 && chance < 1 - noise) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/** @param {number} amount */
export function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** "3", or "3 to 5". @param {[number, number]} span @param {(figure: number) => string} [write] */
export function spanText([least, most], write = String) {
  return least === most ? write(most) : `${write(least)} to ${write(most)}`;
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** 22 becomes "22nd". @param {number} place */
export function ordinal(place) {
  return `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;
}

/** "1 race", or "1,200 races". @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
