// Whose side a fighter is on, and so which way they face.

import { DIRECTIONS, apart } from "./geometry.js";

/** @import { Token } from "messages" */
/** @import { Point } from "./geometry.js" */
/** @typedef {(token: Token) => number} Banners */

const BANNERS = 4;

/** Numbers the sides as they are met. The viewer's own is 0.
 * @param {Token[]} fighters @param {string} you @returns {Banners}
 */
export function bannersFor(fighters, you) {
  const own = fighters.filter((token) => token.name === you);
  const sides = [...new Set([...own, ...fighters].map((token) => token.side))];
  return ({ side }) => {
    if (!sides.includes(side)) sides.push(side);
    const place = sides.indexOf(side);
    return place && 1 + ((place - 1) % (BANNERS - 1));
  };
}

/** 1 for right, or -1. Of two in one column, the upper faces left.
 * @param {Point} from @param {Point} to
 */
export const wayTo = (from, to) =>
  Math.abs(to.x - from.x) > 1 ? Math.sign(to.x - from.x) : to.y < from.y ? 1 : -1;

/** Toward the nearest enemy who stands, or along a guard's gaze. It is 0 with nobody to face.
 * @param {{token: Token, at: Point}} piece @param {{token: Token, at: Point}[]} everyone
 */
export function facingOf({ token, at }, everyone) {
  const { watch, side } = token;
  if (watch && watch.alert !== "alarmed") return DIRECTIONS.indexOf(watch.facing) < 3 ? 1 : -1;
  let [nearest, way] = [Infinity, 0];
  for (const other of everyone) {
    if (other.token.side === side || other.token.state !== "fighting") continue;
    const away = apart(at, other.at);
    if (away < nearest) [nearest, way] = [away, wayTo(at, other.at)];
  }
  return way;
}
