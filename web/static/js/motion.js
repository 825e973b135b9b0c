// How things move, and whether they may.

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** How far `now` is from `from` to `to`, from 0 to 1.
 * @param {number} now @param {number} from @param {number} to
 */
export const progress = (now, from, to) =>
  now >= to ? 1 : clamp((now - from) / (to - from), 0, 1);

/** Slow at both ends. @param {number} part */
export const eased = (part) => part * part * (3 - 2 * part);

/** Up to 1 at the middle, and back. @param {number} part */
export const arch = (part) => Math.sin(Math.PI * part);
