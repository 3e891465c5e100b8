/** Which of a device's stored values belong to its player, and the items that each is made of. */

/**
 * @typedef {object} Kind
 * @property {(value: any) => any[]} split Returns a stored value's items, the oldest first.
 * @property {(items: any[]) => unknown} join
 * @property {(item: any) => string} [identity] No two items may share it.
 * @property {(item: any, count: number) => object} [twin] Returns a copy with another identity.
 * @property {boolean} [single] Whether only one item is kept.
 */

/** @param {unknown} value */
const listed = (value) =>
  Array.isArray(value) ? value.filter((item) => item instanceof Object) : [];

/** @type {Kind} */
const NAMED = {
  split: (value) => listed(value).toReversed(),
  join: (items) => items.toReversed(),
  identity: ({ name }) => name,
  twin: (item, count) => ({ ...item, name: `${item.name} ${count}` }),
};

/** @type {[RegExp, Kind][]} */
const KINDS = [
  [/^builds$/, NAMED],
  [/^house-rules(?!\.chosen)(\.\w+)?$/, NAMED],
  [
    /^designs\.\w+$/,
    {
      split: NAMED.split,
      join: (items) => items.toReversed().sort((a, b) => (b.changed ?? 0) - (a.changed ?? 0)),
      identity: ({ id }) => id,
      twin: (item, count) => ({ ...item, id: `${item.id}-${count}` }),
    },
  ],
  [/^form$/, { split: listed, join: (items) => items, identity: ({ table }) => table }],
  [
    /^bests$/,
    {
      split: (value) =>
        Object.entries(value ?? {}).flatMap(([board, runs]) =>
          listed([runs].flat()).map((run) => ({ board, run })),
        ),
      join(items) {
        const ranked = items.toSorted(
          ({ run: a }, { run: b }) => a.time - b.time || b.style - a.style,
        );
        const runsOn = (/** @type {string} */ id) => ranked.filter(({ board }) => board === id);
        return Object.fromEntries(
          items.map(({ board }) => [board, runsOn(board).map(({ run }) => run)]),
        );
      },
      identity: ({ run }) => run.table,
    },
  ],
  [/^toboggan$/, { split: (value) => listed([value]), join: ([item]) => item ?? {}, single: true }],
];

/** Returns the kind of what is stored under a key, if it is the player's. @param {string} key */
export function kindOf(key) {
  return KINDS.find(([pattern]) => pattern.test(key))?.[1];
}

/** Returns an id that depends on an item's content alone. @param {string} key @param {string} text */
export function idOf(key, text) {
  // Two multiplicative hashes, since the browser's own need https.
  let [low, high] = [text.length, 0];
  for (const letter of `${key} ${text}`) {
    const code = letter.codePointAt(0) ?? 0;
    low = Math.imul(low ^ code, 16_777_619);
    high = Math.imul((high << 13) | (high >>> 19), 1_103_515_245) + code;
  }
  return [low, high].map((half) => (half >>> 0).toString(36)).join("-");
}

/**
 * Returns the items with no identity twice. Every device settles a clash in the same way.
 * @param {string} key
 * @param {Kind} kind
 * @param {any[]} items
 */
export function withoutClashes(key, { identity, twin, single }, items) {
  if (single || !identity) return items.slice(-1);
  const rank = new Map(items.map((item) => [item, idOf(key, JSON.stringify(item))]));
  const taken = new Set(items.map(identity));
  return items.flatMap((item) => {
    const rivals = items.filter((other) => identity(other) === identity(item));
    if (rivals.every((other) => String(rank.get(other)) >= String(rank.get(item)))) return [item];
    for (let count = 2; twin; count++) {
      const copy = twin(item, count);
      if (taken.size < taken.add(identity(copy)).size) return [copy];
    }
    return [];
  });
}
