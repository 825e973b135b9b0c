// What is laid over the map: reach, paths, targets, areas and shoves, all as the server gave them.

import { svg } from "../dom.js";
import { between, border, centre, placed, shape, through } from "./geometry.js";
import { QUERY, noticedMarks } from "./guards.js";
import { words } from "./labels.js";
import { ghost } from "./tokens.js";
import { windupMark } from "./windups.js";

/** @import { Course, FoeStep, Opening, Plan, Shove, Token } from "messages" */
/** @import { Label } from "./labels.js" */
/** @import { Point, Size } from "./geometry.js" */

/** One to which a walk would be noticed has a sign in place of its wash and its dot.
 * @param {Size} size @param {string[]} hexes @param {Plan["noticed"]} noticed
 */
export function reachMarks(size, hexes, noticed = {}) {
  const quiet = hexes.filter((hex) => !(hex in noticed));
  const dots = quiet.map(centre).map(({ x, y }) => `M${x} ${y + 19}h0`);
  return [
    svg("path", { class: "reach", d: shape(quiet) }),
    svg("path", { class: "reach-dots", d: dots.join("") }),
    svg("path", { class: "reach-rim", d: border(size, hexes) }),
    ...noticedMarks(noticed),
  ];
}

/** @param {string[]} hexes */
export const areaMark = (hexes) => svg("path", { class: "area", d: shape(hexes) });

/** @param {Size} size @param {string[]} hexes @param {boolean} missed */
export function formMark(size, hexes, missed = false) {
  return svg(
    "g",
    { class: missed ? "form missed" : "form" },
    svg("path", { class: "form-area", d: shape(hexes) }),
    svg("path", { class: "form-rim", d: border(size, hexes) }),
  );
}

/** @param {Size} size @param {string[]} hexes */
export const stepMark = (size, hexes) => svg("path", { class: "step", d: border(size, hexes) });

/** @param {Size} size @param {string} hex */
export const pickedMark = (size, hex) => svg("path", { class: "picked", d: border(size, [hex]) });

// prettier-ignore
const SIGN_SPOTS = [[0, -6], [17, -6], [-17, -6], [0, 12], [10, 12], [-10, 12], [0, -16]];
// prettier-ignore
const CORNER_SPOTS = [[18, -21], [-16, -21], [24, -3]];
const TICK = "M-3.6 .3l2.6 2.8l4.6-5.8";
const STEP_SIGNS = { all: TICK, some: TICK, roll: QUERY, none: "M-3-3l6 6m0-6l-6 6" };

/** @param {FoeStep["lands"]} lands */
export const landsMark = (lands) =>
  svg(
    "g",
    { class: `foe-step lands-${lands}` },
    svg("circle", { r: 7.5 }),
    svg("path", { d: STEP_SIGNS[lands] }),
  );

/** On its own hex, clear of the fighters if it can be. Else in the `nth` corner of it.
 * @param {string} key @param {string} hex @param {() => SVGElement} make @returns {Label}
 */
function signOn(key, hex, make, nth = 0) {
  const { x, y } = centre(hex);
  const corner = CORNER_SPOTS[nth % CORNER_SPOTS.length];
  const spots = [...SIGN_SPOTS, corner].map(([across, down]) => ({ x: x + across, y: y + down }));
  return { key, width: 17, height: 17, make, spots: () => spots, always: true };
}

/** Whether the foe would be hit on each hex that they may step to. @param {FoeStep[]} steps */
export const foeStepSigns = (steps) =>
  steps.flatMap(({ at, lands }) =>
    at ? signOn(`${at} ${lands}`, at, () => landsMark(lands)) : [],
  );

/** @param {string[]} hexes */
export const footprints = (hexes) =>
  hexes.map((hex) => svg("use", { class: "prints", href: "#m-prints", ...centre(hex) }));

/** @param {number} number */
export const openingMark = (number) =>
  svg(
    "g",
    { class: "opening-mark" },
    svg("rect", { x: -8.5, y: -8.5, width: 17, height: 17, rx: 3 }),
    svg("text", { y: 4.6 }, String(number)),
  );

/** @param {Opening[]} openings @returns {Label[]} */
export const openingSigns = (openings) =>
  openings.map(({ at }, n) => {
    const before = openings.slice(0, n).filter((each) => each.at === at);
    return signOn(`opening ${n}`, at, () => openingMark(n + 1), before.length);
  });

/** To be thrown costs nothing, and is no walk to count. @param {Course} course @returns {Label[]} */
export function costSign({ walk }) {
  const end = walk.hexes.at(-1);
  if (!end || !walk.cost) return [];
  const { x, y } = centre(end);
  const spots = (/** @type {number} */ _, /** @type {number} */ height) => [
    { x, y: y + 14 + height / 2 },
    { x, y: y - 29 - height / 2 },
  ];
  return [words("small", "cost", `${walk.cost}/${walk.points}`, spots)];
}

/** @param {Point} from @param {Point} at */
const aimMarks = (from, at) => [
  svg("path", { class: "aim", d: through([from, at]) }),
  svg("use", { class: "target", href: "#m-target", ...at }),
];

/** @param {Shove} shove */
function shoveMark({ origin, to, stopped_by: stopped }) {
  if (stopped) return null;
  const [from, onto] = [centre(origin), centre(to)];
  return svg(
    "g",
    { class: "shove" },
    svg("circle", { r: 19, transform: placed(onto) }),
    origin !== to &&
      svg("path", { d: through([between(from, onto, 0.3), between(from, onto, 0.8)]) }),
  );
}

/** @param {Size} size @param {Course} course @param {Token} me @param {Token[]} fighters */
export function courseMarks(size, course, me, fighters) {
  const { walk, target, covers, shove, form = [], windup = [] } = course;
  const steps = [me.at, ...walk.hexes].map(centre);
  const end = steps[steps.length - 1];
  const foe = fighters.find((token) => token.name === target && token !== me);
  return [
    areaMark(covers),
    windup.length > 0 && windupMark(size, windup, true),
    form.length > 0 && formMark(size, form),
    ...(foe && !form.length ? aimMarks(end, centre(foe.at)) : []),
    steps.length > 1 && svg("path", { class: "walk", d: through(steps) }),
    steps.length > 1 && ghost(me, end, fighters),
    ...walk.hazards.map((hex) => svg("use", { href: "#m-warning", ...centre(hex) })),
    shove && shoveMark(shove),
  ];
}
