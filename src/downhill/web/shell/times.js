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
