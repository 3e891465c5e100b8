/** Which entries a table has under a draft: the standard ones, and those that it adds. */

/** @import {Entry, Field, FormGroup, RulesDraft, RulesForm} from "./messages.js" */
/** @typedef {RulesDraft["changes"]} Changes */

const LONGEST_ID = 24;

/** Returns the standard entries, removed or not, and then the new ones. @param {FormGroup} group @param {Changes} changes @returns {Entry[]} */
export function entriesOf(group, changes) {
  return [...group.entries, ...addedTo(group, changes)];
}

/** @param {FormGroup} group @param {Changes} changes */
function addedTo(group, changes) {
  const named = Object.keys(changes)
    .map((key) => key.split("."))
    .flatMap(([table, id, field]) => (table === group.table && field ? [id] : []));
  const added = [...new Set(named)].filter((id) => !isStandard(group, id)).sort();
  return added.map((id) => blankEntry(group, id));
}

/** @param {RulesForm} form @param {string} table */
export function groupOf({ groups }, table) {
  return /** @type {FormGroup} */ (groups.find((group) => group.table === table));
}

/**
 * Returns an entry's fields, with a modifier for each entry that another table now has.
 * @param {RulesForm} form @param {FormGroup} group @param {Entry} entry @param {Changes} changes
 * @returns {Field[]}
 */
export function fieldsOf(form, { table, modifiers }, entry, changes) {
  const own = entry.fields.filter(
    ({ key, refers_to }) => changes[`${refers_to}.${key.split(".").at(-1)}`] !== false,
  );
  const gained = modifiers.flatMap((field) => {
    const other = groupOf(form, field.refers_to);
    return addedTo(other, changes).map((added) => {
      const name = () => nameOf(other, added, changes);
      const key = `${table}.${entry.id}.${field.key.replace("{}", added.id)}`;
      const [label, about] = [field.label, field.about].map((text) => text.replace("{}", name));
      return { ...field, key, label, about };
    });
  });
  return [...own, ...gained];
}

/** Returns the changes less those to an entry's own fields. @param {Changes} changes @param {string} entry Such as `cards.tuck`. */
export function withoutChangesTo(changes, entry) {
  return without(changes, (key) => `${key}.`.startsWith(`${entry}.`));
}

/** Returns the changes with an entry removed, and every modifier for it. @param {RulesForm} form @param {FormGroup} group @param {string} id @param {Changes} changes @returns {Changes} */
export function withoutEntry({ groups }, group, id, changes) {
  const modifiers = groups.flatMap(({ table, modifiers }) =>
    modifiers
      .filter(({ refers_to }) => refers_to === group.table)
      .map(({ key }) => `${table}.${key.replace("{}", id)}`),
  );
  const entry = `${group.table}.${id}`;
  const isModifier = (/** @type {string} */ key) => modifiers.includes(key.replace(/\.[^.]+/, ""));
  const rest = without(withoutChangesTo(changes, entry), isModifier);
  return isStandard(group, id) ? { ...rest, [entry]: false } : rest;
}

/** @param {FormGroup} group @param {string} id */
export function isStandard({ entries }, id) {
  return entries.some((entry) => entry.id === id);
}

/** @param {FormGroup} group @param {string} id @returns {Entry} */
function blankEntry({ table, blank }, id) {
  const fields = blank.map((field) => ({ ...field, key: `${table}.${id}.${field.key}` }));
  return { id, name: id, fields };
}

/** @param {FormGroup} group @param {Entry} entry @param {Changes} changes */
export function nameOf({ table }, { id, name }, changes) {
  return String(changes[`${table}.${id}.name`] ?? name) || id;
}

/** @param {FormGroup} group @param {Entry} entry @param {Changes} changes */
export function isRemoved({ table }, { id }, changes) {
  return changes[`${table}.${id}`] === false;
}

/** Returns an id that no entry has, made from a name. @param {FormGroup} group @param {string} name @param {Changes} changes */
export function freeId(group, name, changes) {
  const letters = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  const words = letters.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const stem = words.join("-").slice(0, LONGEST_ID).replace(/-$/, "");
  const wanted = /[a-z]/.test(stem) ? stem : `new-${group.each}`;
  const taken = new Set(entriesOf(group, changes).map(({ id }) => id));
  let id = wanted;
  for (let count = 2; taken.has(id); count++) id = `${wanted}-${count}`;
  return id;
}

/** Returns the changes less those to entries that the old form has, and the new one lacks. @param {Changes} changes @param {RulesForm} from @param {RulesForm} to */
export function carriedOver(changes, from, to) {
  /** @param {RulesForm} form */
  const entries = ({ groups }) =>
    groups.flatMap(({ table, entries }) => entries.map(({ id }) => `${table}.${id}`));
  const remaining = new Set(entries(to));
  const gone = new Set(entries(from).filter((entry) => !remaining.has(entry)));
  return without(changes, (key) => gone.has(key.split(".", 2).join(".")));
}

/** @param {Changes} changes @param {(key: string) => boolean} isDropped */
function without(changes, isDropped) {
  return Object.fromEntries(Object.entries(changes).filter(([key]) => !isDropped(key)));
}
