// Height: lighter ground for higher, and a cliff's face below each edge that looks toward us.

import { svg } from "../dom.js";
import { CORNERS, DOWN, centre, edges, neighbour, shape, through } from "./geometry.js";

/** @import { Size } from "./geometry.js" */

const NEAR_SIDES = [2, 3, 4];
const DROP = { level: 8, most: 19 };

/** The faces hang over the lower hex, so that every hex stays where a flat map has it.
 * @param {Size} size @param {string[]} hexes @param {(hex: string | null) => number} level
 */
export function faces(size, hexes, level) {
  let path = "";
  for (const hex of hexes) {
    const { x, y } = centre(hex);
    for (const side of NEAR_SIDES) {
      const fall = level(hex) - level(neighbour(size, hex, side));
      if (fall <= 0) continue;
      const drop = Math.min(DROP.most, DROP.level * Math.sqrt(fall) + fall);
      const ends = [CORNERS[side], CORNERS[side + 1]];
      // The hex in front hides a corner of a side face, if it is as high.
      const hidden = side !== 3 && level(neighbour(size, hex, 3)) >= level(hex) ? drop / DOWN : 0;
      const feet = ends.map(([across, down]) =>
        hidden && down ? [across * (1 + hidden), down * (1 + hidden)] : [across, down + drop],
      );
      const corners = [...ends, ...feet.reverse()];
      path += `${through(corners.map(([across, down]) => ({ x: x + across, y: y + down })))}z`;
    }
  }
  return path;
}

/** @param {Record<string, number>} heights */
export function shading(heights) {
  const levels = Map.groupBy(Object.keys(heights), (hex) => heights[hex]);
  const most = Math.max(3, ...[...levels.keys()].map(Math.abs));
  return [...levels].map(([level, hexes]) =>
    svg("path", {
      class: level > 0 ? "high" : "low",
      opacity: 0.25 + (0.75 * Math.abs(level)) / most,
      d: shape(hexes),
    }),
  );
}

/** @param {Size} size @param {string[]} all @param {Record<string, number>} heights */
export function cliffs(size, all, heights) {
  const level = (/** @type {string | null} */ hex) => heights[hex ?? ""] ?? 0;
  const d = faces(size, all, level);
  const brink = edges(size, all, (hex, beyond) => !!beyond && level(hex) > level(beyond));
  return [
    svg("path", { class: "cliff", d }),
    svg("path", { class: "crags", d }),
    svg("path", { class: "contour", d: brink }),
  ];
}

/** Each stretch of ground at one height other than 0. @param {Size & {heights: Record<string, number>}} map */
export function plateaus(map) {
  const left = new Set(Object.keys(map.heights));
  const found = [];
  for (const first of left) {
    const hexes = [first];
    left.delete(first);
    for (const hex of hexes) {
      for (let side = 0; side < 6; side++) {
        const next = neighbour(map, hex, side);
        if (next && map.heights[next] === map.heights[first] && left.delete(next)) hexes.push(next);
      }
    }
    found.push({ level: map.heights[first], hexes });
  }
  return found;
}
