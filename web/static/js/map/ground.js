// The battlefield itself, and the names of its places. They change with the map, and not otherwise.

import { svg } from "../dom.js";
import { ACROSS, DOWN, border, centre, columnName, everyHex, shape } from "./geometry.js";
import { words } from "./labels.js";
import { artOf, isBare, pictureOf } from "./props.js";
import { cliffs, faces, plateaus, shading } from "./relief.js";

/** @import { Map as Field } from "messages" */
/** @import { Label } from "./labels.js" */

/** @param {string} kind @param {string[]} hexes @param {Record<string, string>} names by hex */
export function terrain(kind, hexes, names = {}) {
  const pictures = isBare(kind) ? [] : hexes;
  return svg(
    "g",
    { class: `terrain t-${artOf(kind)}` },
    svg("path", { class: "wash", d: shape(hexes) }),
    ...pictures.map((hex) =>
      svg("use", { href: `#t-${pictureOf(kind, names[hex] ?? "")}`, ...centre(hex) }),
    ),
  );
}

/** @param {Record<string, string>} table */
const hexesByValue = (table) => Map.groupBy(Object.keys(table), (hex) => table[hex]);

/** @param {Field} map */
export function ground(map) {
  const all = everyHex(map);
  const lit = new Set(map.lit);
  const unlit = map.light === "bright" ? "" : shape(all.filter((hex) => !lit.has(hex)));
  const kinds = hexesByValue(map.terrain);
  const isWall = (/** @type {string | null} */ hex) => Number(map.terrain[hex ?? ""] === "wall");
  // On a door or a gate the name is enough, and two drawings would blot each other.
  const exits = Object.values(map.exits).filter((hex) => !map.terrain[hex]);
  return [
    svg("path", { class: "earth", d: shape(all) }),
    ...shading(map.heights),
    svg("path", { class: `gloom ${map.light}`, d: unlit }),
    svg("path", { class: "stipple", d: unlit }),
    svg("path", { class: "rim", d: border(map, all) }),
    ...cliffs(map, all, map.heights),
    svg("path", { class: "wall-face", d: faces(map, kinds.get("wall") ?? [], isWall) }),
    ...[...kinds].map(([kind, hexes]) => terrain(kind, hexes, map.labels)),
    terrain("exit", exits),
  ];
}

/** Once, on any of `hexes`.
 * @param {string} kind @param {string} text @param {string[]} hexes @param {number} below
 * @returns {Label}
 */
function nameOn(kind, text, hexes, below) {
  const spots = hexes.map(centre).map(({ x, y }) => ({ x, y: y + below }));
  return { ...words("small", kind, text, () => spots), key: `${kind} ${text} ${hexes[0]}` };
}

/** They keep to the edge of the view when the map's own edge is out of it. @param {Field} map */
function margins({ columns, rows }) {
  const letters = Array.from({ length: columns }, (_, n) =>
    words("small", "margin", columnName(n), (width, height, { top }) => [
      { x: n * ACROSS, y: Math.max((n % 2) * 26 - 29 - height / 2, top + height / 2 + 1) },
    ]),
  );
  const numbers = Array.from({ length: rows }, (_, n) =>
    words("small", "margin", String(n + 1), (width, height, { left }) => [
      { x: Math.max(-32 - width / 2, left + width / 2 + 1), y: n * DOWN },
    ]),
  );
  return [...letters, ...numbers];
}

/** @param {number} height */
const levelMark = (height) => (height > 0 ? `+${height}` : `−${-height}`);

/** @param {Field} map */
export function placeNames(map) {
  return [
    ...Object.entries(map.exits).map(([name, hex]) => nameOn("way-out", name, [hex], 14)),
    ...margins(map),
    ...plateaus(map).map(({ level, hexes }) => {
      const bare = hexes.filter((hex) => !map.terrain[hex]);
      return nameOn("level", levelMark(level), bare.length ? bare : hexes, bare.length ? 0 : -17);
    }),
    ...[...hexesByValue(map.labels)].flatMap(([name, hexes]) => {
      // The rest have a picture, and their names are in the legend.
      const picture = pictureOf(map.terrain[hexes[0]] ?? "open", name);
      return ["open", "screen"].includes(picture) ? nameOn("place", name, hexes, 17) : [];
    }),
  ];
}
