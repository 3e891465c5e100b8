/** Orders that were given while others could still attack. They stand unless somebody does. */

/** @import {Orders, OrdersPrompt} from "./messages.js" */

/** By the prompt's `moment`. @type {Map<string, Orders>} */
export const pending = new Map();

/** The orders that answer this prompt already, if any. @param {OrdersPrompt} prompt */
export function standingOrders({ moment, may_attack, no_pursuit }) {
  const orders = pending.get(String(moment));
  return may_attack || (orders?.pursue && no_pursuit) ? undefined : orders;
}
