/** Turning notifications on and off. */

export { notifySwitch } from "../online/attention.js";
