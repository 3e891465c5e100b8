/** The rules editor's own types. What it exchanges with the server is in messages.d.ts. */

/** @typedef {(table: string, id: string, look: import("./messages.js").Look) => import("../ui/dom.js").Child} Picture Returns an entry as the table shows it. */

/**
 * What every part of the sheet works from.
 * @typedef {object} Editing
 * @property {import("./draft.js").Draft} draft
 * @property {import("./messages.js").RulesForm} form The standard rules of the draft's edition.
 * @property {Picture} picture
 */

export {};
