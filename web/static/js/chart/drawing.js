// Rooms and their exits as a picture. It is never scaled, so its words are always of one size.

import { svg } from "../dom.js";
import { apart, bearing } from "../map/geometry.js";

/** @import { ChartRoom, Chart, Way } from "messages" */
/** @import { Point } from "../map/geometry.js" */
/** @typedef {(node: SVGElement, room: ChartRoom | undefined, way: Way | undefined) => void} Wiring */

const [WIDE, HIGH] = [94, 50];
const [ACROSS, DOWN] = [128, 86];
const MARGIN = 72;
const FINGER = 44;
const LINE = 14;
const LETTERS = 15;
const MOST_LINES = 3;
const COMPASS = /^(north|south)?(east|west)?$/;
const ROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

/** @param {Point} room */
const centreOf = ({ x, y }) => ({
  x: MARGIN + WIDE / 2 + x * ACROSS,
  y: MARGIN + HIGH / 2 + y * DOWN,
});

/** In letters of the usual width. @param {string} text */
const widthOf = (text) =>
  [...text].reduce((sum, c) => sum + (c > "\u2e7f" ? 2.2 : /[A-Zmw]/.test(c) ? 1.35 : 0.95), 0);

/** @param {string} text @param {number} most */
function cut(text, most) {
  const letters = [...text];
  if (widthOf(text) <= most) return text;
  while (widthOf(letters.join("")) > most - 1.5) letters.pop();
  return `${letters.join("")}…`;
}

/** @param {string} name */
function linesOf(name) {
  const lines = [""];
  for (const word of name.split(/(?<=[ \u2e80-\u9fff])/)) {
    const isFull = lines.at(-1) && widthOf((lines.at(-1) + word).trim()) > LETTERS;
    if (isFull && lines.length < MOST_LINES) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => cut(line.trim(), LETTERS));
}

/** @param {Point} at @param {string} words @param {string} [kind] */
const text = ({ x, y }, words, kind) => svg("text", { x, y, class: kind }, words);

/** @param {ChartRoom} room @param {boolean} isHere */
function box(room, isHere) {
  const { x, y } = centreOf(room);
  const lines = linesOf(room.name);
  const edges = { x: x - WIDE / 2, y: y - HIGH / 2, width: WIDE, height: HIGH };
  return svg(
    "g",
    { class: isHere ? "room here" : "room" },
    svg("title", {}, room.name),
    svg("rect", { ...edges, rx: room.safe ? 15 : 1 }),
    ...lines.map((line, n) => text({ x, y: y + (n - (lines.length - 1) / 2) * LINE }, line)),
  );
}

/** Whether it needs no name, since it lies as it is called. @param {Way} way @param {number[]} step */
const isPlain = ({ name, heading }, step) =>
  COMPASS.test(name) && step.every((part, n) => Math.sign(part) === heading[n]);

/** @param {Point} point @param {Point} centre of a room */
const isUnder = ({ x, y }, centre) =>
  Math.abs(x - centre.x) < WIDE / 2 && Math.abs(y - centre.y) < HIGH / 2;

/** Its point at each `t` from 0 to 1, and its path. @param {Point} a @param {Point} b @param {number} bow */
function curve(a, b, bow) {
  const part = bow / apart(a, b);
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) * part, y: (a.y + b.y) / 2 - (b.x - a.x) * part };
  const along = (/** @type {number} */ t) => ({
    x: (1 - t) ** 2 * a.x + 2 * t * (1 - t) * bend.x + t ** 2 * b.x,
    y: (1 - t) ** 2 * a.y + 2 * t * (1 - t) * bend.y + t ** 2 * b.y,
  });
  return { along, d: `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x} ${b.y}` };
}

/** Of a few bows, the one that runs least under other rooms.
 * @param {ChartRoom} from @param {ChartRoom} to @param {ChartRoom[]} rooms
 */
function clearest(from, to, rooms) {
  const others = rooms.filter((each) => each !== from && each !== to).map(centreOf);
  const ts = Array.from({ length: 20 }, (_, n) => n / 20);
  const curves = [0, DOWN, -DOWN, ACROSS, -ACROSS].map((bow) => {
    const each = curve(centreOf(from), centreOf(to), bow);
    const hidden = ts.map(each.along).filter((at) => others.some((other) => isUnder(at, other)));
    return { ...each, hidden: hidden.length };
  });
  return curves.reduce((best, each) => (each.hidden < best.hidden ? each : best));
}

/** @param {ChartRoom} from @param {ChartRoom} to @param {Way} way @param {ChartRoom[]} rooms */
function road(from, to, way, rooms) {
  const step = [to.x - from.x, to.y - from.y];
  const isNext = step.every((part) => Math.abs(part) <= 1);
  const { along, d } = isNext ? curve(centreOf(from), centreOf(to), 0) : clearest(from, to, rooms);
  const [plain, isOneWay] = [isPlain(way, step), !to.ways.some((back) => back.to === from.num)];
  // Between two rooms side by side it is over the road, and on a long road between two rows.
  const { x, y } = along(Math.abs(step[1]) === 2 && step[0] ? 0.75 : 0.5);
  const above = { x, y: y - (isNext && !step[1] ? 10 : 0) };
  const path = svg("path", { class: plain ? "road" : "road named", d });
  return {
    line: svg("g", {}, path, isOneWay && arrowhead(along)),
    label: !plain && text(above, cut(way.name, 12), "way"),
  };
}

/** Where a road goes under the room at its end. @param {(t: number) => Point} along */
function arrowhead(along) {
  const [end, inch] = [along(1), 0.004];
  let t = 1;
  while (t > 0 && isUnder(along(t), end)) t -= inch;
  const [{ x, y }, next] = [along(t), along(t + inch)];
  const transform = `translate(${x} ${y}) rotate(${bearing({ x, y }, next)})`;
  return svg("path", { class: "head", d: "M0 0l-9-5v10z", transform });
}

/** An exit that has not been taken, or that leads off the chart.
 * @param {ChartRoom} from @param {Way} way @param {number[]} step
 */
function stub(from, way, [dx, dy]) {
  const a = centreOf(from);
  const [sign, about] = way.to ? ["…", "further off"] : ["?", "not yet taken"];
  const words = isPlain(way, [dx, dy]) ? sign : cut(way.name, 9);
  const width = words === sign ? 26 : 6 * widthOf(words) + 14;
  const clear = dy ? 1 : width / 2 - 12;
  const end = { x: a.x + dx * (ACROSS / 2 + clear), y: a.y + dy * (DOWN / 2 + 1) };
  return {
    line: svg("path", { class: "road named", d: `M${a.x} ${a.y}L${end.x} ${end.y}` }),
    node: svg(
      "g",
      { class: "unknown" },
      svg("title", {}, `${way.name}: ${about}`),
      svg("circle", { cx: end.x, cy: end.y, r: FINGER / 2 }),
      svg("rect", { x: end.x - width / 2, y: end.y - 13, width, height: 26, rx: 13 }),
      text(end, words),
    ),
  };
}

/**
 * Gives an exit that has no road the free side of its room that is nearest to its heading.
 * Between two rooms side by side there is no space for a name, and down does not go up the page.
 * @param {ChartRoom} room @param {Way} way
 * @param {Set<string>} taken the rooms, and the gaps between them that hold something, in half steps
 */
function sideFor(room, { name, heading: [dx, dy] }, taken) {
  const gap = (/** @type {number[]} */ [x, y]) => `${2 * room.x + x} ${2 * room.y + y}`;
  const isTight = (/** @type {number[]} */ [x, y]) =>
    !y && !COMPASS.test(name) && taken.has(gap([2 * x, 0]));
  const off = (/** @type {number[]} */ [x, y]) =>
    Math.hypot(x - dx, y - dy) + (isTight([x, y]) ? 9 : 0) + (y * dy < 0 ? 3 : 0);
  const side = ROUND.toSorted((a, b) => off(a) - off(b)).find((each) => !taken.has(gap(each)));
  if (side) taken.add(gap(side));
  return side;
}

/**
 * `wire` is given each room and each untaken exit, with the way to it if that is from here.
 * @param {Chart} chart @param {Wiring} [wire]
 */
export function picture({ here, rooms }, wire = () => {}) {
  const byNumber = new Map(rooms.map((each) => [each.num, each]));
  const [joined, gaps] = [new Set(), new Set(rooms.map(({ x, y }) => `${2 * x} ${2 * y}`))];
  // The nearest come first, so a road bears the name that it has on the way out from here.
  const roads = rooms.flatMap((from) =>
    from.ways.flatMap((way) => {
      const to = byNumber.get(way.to ?? 0);
      if (!to || to === from || joined.has(`${from.num} ${to.num}`)) return [];
      joined.add(`${from.num} ${to.num}`).add(`${to.num} ${from.num}`);
      gaps.add(`${from.x + to.x} ${from.y + to.y}`);
      return road(from, to, way, rooms);
    }),
  );
  const loose = rooms.flatMap((from) =>
    from.ways.filter((way) => !byNumber.has(way.to ?? 0)).map((way) => ({ from, way })),
  );
  // Every room's compass exits have their own sides before any other exit has one.
  loose.sort((a, b) => Number(COMPASS.test(b.way.name)) - Number(COMPASS.test(a.way.name)));
  const stubs = loose.flatMap(({ from, way }) => {
    const side = sideFor(from, way, gaps);
    if (!side) return [];
    const drawn = stub(from, way, side);
    wire(drawn.node, undefined, from.num === here ? way : undefined);
    return drawn;
  });
  const waysOut = byNumber.get(here ?? 0)?.ways ?? [];
  const boxes = rooms.map((room) => {
    const node = box(room, room.num === here);
    const ways = waysOut.filter((way) => way.to === room.num);
    if (room.num !== here) wire(node, room, ways.find((w) => !w.offer?.why_not) ?? ways[0]);
    return node;
  });
  const corner = centreOf({
    x: Math.max(0, ...rooms.map(({ x }) => x)),
    y: Math.max(0, ...rooms.map(({ y }) => y)),
  });
  const size = { width: corner.x + WIDE / 2 + MARGIN, height: corner.y + HIGH / 2 + MARGIN };
  const lines = [...roads, ...stubs].map(({ line }) => line);
  return svg(
    "svg",
    { ...size, role: "none" },
    ...lines,
    ...boxes,
    ...stubs.map(({ node }) => node),
    svg("g", { "aria-hidden": "true" }, ...roads.map(({ label }) => label)),
  );
}
