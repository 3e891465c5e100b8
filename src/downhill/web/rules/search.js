/** Finding rules by words, as `downhill rules` does. */

const plain = (/** @type {string} */ text) => text.replace(/[-_.]/g, " ").toLowerCase();

/** Returns whether the text has every one of the words. @param {string} text @param {string} words */
export function mentions(text, words) {
  const searched = plain(text);
  return words.split(/\s+/).every((word) => searched.includes(plain(word).trim()));
}
