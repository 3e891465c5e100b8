/** Times, as people read them. */

/** 77 becomes "1:17". @param {number} seconds */
export function clock(seconds) {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Time lost or gained, always with its sign. @param {number} seconds */
export function gap(seconds, decimals = 1) {
  const size = Math.abs(seconds).toFixed(decimals);
  if (Number(size) === 0) return `±${size} s`;
  return `${seconds < 0 ? "−" : "+"}${size} s`;
}

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** 120 becomes "2 minutes", in the largest unit that it fills. @param {number} seconds */
export function span(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ["second", 1];
  const count = Math.round(seconds / size);
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
