// The battlefield itself. It is drawn when the map changes, and not otherwise.

import { svg } from "../dom.js";
import {
  ACROSS,
  DOWN,
  border,
  centre,
  columnName,
  edges,
  everyHex,
  placed,
  shape,
} from "./geometry.js";

/** @import { Map as Field } from "messages" */

/** @param {string} kind */
const isBare = (kind) => kind === "open" || kind === "wall";

/** A builder's hazard has no picture of its own. @param {string} kind */
export const artOf = (kind) =>
  isBare(kind) || document.getElementById(`t-${kind}`) ? kind : "hazard";

/** @param {string} kind @param {string[]} hexes */
export function terrain(kind, hexes) {
  const art = artOf(kind);
  const glyphs = isBare(kind) ? [] : hexes;
  return svg(
    "g",
    { class: `terrain t-${art}` },
    svg("path", { class: "wash", d: shape(hexes) }),
    ...glyphs.map((hex) => svg("use", { href: `#t-${art}`, ...centre(hex) })),
  );
}

/** @template T @param {Record<string, T>} table */
const hexesByValue = (table) => Map.groupBy(Object.keys(table), (hex) => table[hex]);

/** @param {Field} map */
function shading(map) {
  const levels = hexesByValue(map.heights);
  const most = Math.max(3, ...[...levels.keys()].map(Math.abs));
  return [...levels].map(([level, hexes]) =>
    svg("path", {
      class: level > 0 ? "high" : "low",
      opacity: 0.25 + (0.75 * Math.abs(level)) / most,
      d: shape(hexes),
    }),
  );
}

/** @param {Field} map @param {string[]} all */
function contours(map, all) {
  /** @param {string} hex */
  const level = (hex) => map.heights[hex] ?? 0;
  const d = edges(map, all, (hex, beyond) => !!beyond && level(hex) > level(beyond));
  const figures = Object.entries(map.heights).map(([hex, height]) => {
    const { x, y } = centre(hex);
    return svg("text", { x: x - 21.5, y: y + 2.5 }, levelMark(height));
  });
  return [svg("path", { class: "contour", d }), svg("g", { class: "levels" }, ...figures)];
}

/** @param {number} height */
export const levelMark = (height) => (height > 0 ? `+${height}` : `−${-height}`);

/** @param {Field} map */
function margins({ columns, rows }) {
  const letters = Array.from({ length: columns }, (_, column) =>
    svg("text", { x: column * ACROSS, y: (column % 2) * 26 - 33 }, columnName(column)),
  );
  const numbers = Array.from({ length: rows }, (_, row) =>
    svg("text", { x: -41, y: row * DOWN + 4 }, String(row + 1)),
  );
  return svg("g", { class: "margins" }, ...letters, ...numbers);
}

/** @param {Field} map */
export function ground(map) {
  const all = everyHex(map);
  const lit = new Set(map.lit);
  const unlit = map.light === "bright" ? "" : shape(all.filter((hex) => !lit.has(hex)));
  return [
    svg("path", { class: "earth", d: shape(all) }),
    ...shading(map),
    svg("path", { class: `gloom ${map.light}`, d: unlit }),
    svg("path", { class: "stipple", d: unlit }),
    ...[...hexesByValue(map.terrain)].map(([kind, hexes]) => terrain(kind, hexes)),
    ...contours(map, all),
    svg("path", { class: "rim", d: border(map, all) }),
    ...Object.entries(map.exits).map(([name, hex]) =>
      svg(
        "g",
        { class: "terrain t-exit", transform: placed(centre(hex)) },
        // On a door or a gate the name is enough, and two drawings would blot each other.
        !map.terrain[hex] && svg("use", { href: "#t-exit" }),
        svg("text", { y: 13 }, name),
      ),
    ),
    margins(map),
  ];
}
