// Where hexes lie on the page. They are flat-topped, and every second column sits lower.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {import("../dom.js").Box} Box */
/** @typedef {{columns: number, rows: number}} Size */

export const RADIUS = 30;
export const ACROSS = 45;
export const DOWN = 52;

// Clockwise from the top left, so that side N runs from corner N and faces DIRECTIONS[N].
export const CORNERS = [
  [-15, -26],
  [15, -26],
  [30, 0],
  [15, 26],
  [-15, 26],
  [-30, 0],
];
export const DIRECTIONS = ["n", "ne", "se", "s", "sw", "nw"];

/** @param {number} column @returns {string} */
export function columnName(column) {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnName(Math.floor(column / 26) - 1) + last;
}

/** @param {number} column @param {number} row */
const hexName = (column, row) => columnName(column) + (row + 1);

/** @param {string} hex */
export function columnRow(hex) {
  const digits = hex.search(/\d/);
  let column = 0;
  for (let i = 0; i < digits; i++) column = column * 26 + hex.charCodeAt(i) - 64;
  return [column - 1, Number(hex.slice(digits)) - 1];
}

/** @param {string} hex @returns {Point} */
export function centre(hex) {
  const [column, row] = columnRow(hex);
  return { x: column * ACROSS, y: (row + (column % 2) / 2) * DOWN };
}

/** @param {Size} size @param {number} column @param {number} row */
export function hexOn(size, column, row) {
  const within = column >= 0 && row >= 0 && column < size.columns && row < size.rows;
  return within ? hexName(column, row) : null;
}

/** @param {Size} size @param {string} hex @param {number} side */
export function neighbour(size, hex, side) {
  const [column, row] = columnRow(hex);
  const low = column % 2;
  const across = [0, 1, 1, 0, -1, -1][side];
  const down = [-1, low - 1, low, 1, low, low - 1][side];
  return hexOn(size, column + across, row + down);
}

/** @param {Size} size @param {Point} point */
export function hexAt(size, { x, y }) {
  const [left, right] = [0, 1].map((further) => {
    const column = Math.floor(x / ACROSS) + further;
    const shift = Math.abs(column % 2) / 2;
    const row = Math.round(y / DOWN - shift);
    return { column, row, away: Math.hypot(x - column * ACROSS, y - (row + shift) * DOWN) };
  });
  const nearest = left.away < right.away ? left : right;
  return hexOn(size, nearest.column, nearest.row);
}

/** @param {Size} size */
export function everyHex({ columns, rows }) {
  return Array.from({ length: columns * rows }, (_, n) => hexName(Math.floor(n / rows), n % rows));
}

/** One SVG path that fills all of `hexes`. @param {Iterable<string>} hexes */
export function shape(hexes) {
  let path = "";
  for (const hex of hexes) {
    const { x, y } = centre(hex);
    path += `M${x - 15} ${y - 26}h30l15 26l-15 26h-30l-15-26z`;
  }
  return path;
}

/** One path along those sides of `hexes` that `wanted` picks.
 * @param {Size} size @param {Iterable<string>} hexes
 * @param {(hex: string, beyond: string | null) => boolean} wanted
 */
export function edges(size, hexes, wanted) {
  let path = "";
  for (const hex of hexes) {
    const { x, y } = centre(hex);
    CORNERS.forEach(([fromX, fromY], side) => {
      if (!wanted(hex, neighbour(size, hex, side))) return;
      const [toX, toY] = CORNERS[(side + 1) % 6];
      path += `M${x + fromX} ${y + fromY}L${x + toX} ${y + toY}`;
    });
  }
  return path;
}

/** @param {Size} size @param {string[]} hexes */
export function border(size, hexes) {
  const inside = new Set(hexes);
  return edges(size, hexes, (_, beyond) => !beyond || !inside.has(beyond));
}

/** @param {Point} from @param {Point} to @param {number} part @returns {Point} */
export function between(from, to, part) {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** @param {Point[]} points */
export const through = (points) => "M" + points.map(({ x, y }) => `${x} ${y}`).join("L");

/** @param {Point} point */
export const placed = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** @param {Point} a @param {Point} b */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** In degrees, clockwise from east. @param {Point} from @param {Point} to */
export const bearing = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
