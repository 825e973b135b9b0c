// What is laid over the map: reach, paths, targets, areas and shoves, all as the server gave them.

import { svg } from "../dom.js";
import { between, border, centre, placed, shape, through } from "./geometry.js";
import { noticedMarks } from "./guards.js";
import { windupMark } from "./windups.js";

/** @import { Course, FoeStep, Opening, Plan, Shove, Token } from "messages" */
/** @import { Size } from "./geometry.js" */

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

const TICK = "M-3.6 .3l2.6 2.8l4.6-5.8";
const STEP_SIGNS = {
  all: TICK,
  some: TICK,
  roll: "M-2.4-2.2a2.4 2.4 0 1 1 2.4 2.6v.6m0 3.2v.1",
  none: "M-3-3l6 6m0-6l-6 6",
};

/** Whether the foe would be hit on that hex. It sits clear of a token.
 * @param {Pick<FoeStep, "at" | "lands">} step
 */
export function foeStepMark({ at, lands }) {
  if (!at) return null;
  const { x, y } = centre(at);
  return svg(
    "g",
    { class: `foe-step lands-${lands}`, transform: placed({ x: x + 13, y: y - 16 }) },
    svg("circle", { r: 7 }),
    svg("path", { d: STEP_SIGNS[lands] }),
  );
}

/** Those that share a hex stand side by side. @param {Pick<Opening, "at">[]} openings */
export function openingMarks(openings) {
  return openings.map((opening, n) => {
    const together = openings.filter(({ at }) => at === opening.at);
    const { x, y } = centre(opening.at);
    const along = together.indexOf(opening) - (together.length - 1) / 2;
    return svg(
      "g",
      { class: "opening-mark", transform: placed({ x: x + 19 * along, y: y - 17 }) },
      svg("rect", { x: -9, y: -9, width: 18, height: 18, rx: 3 }),
      svg("text", { y: 4.6 }, String(n + 1)),
    );
  });
}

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
    foe && svg("path", { class: "aim", d: through([end, centre(foe.at)]) }),
    foe && svg("use", { class: "target", href: "#m-target", ...centre(foe.at) }),
    steps.length > 1 && svg("path", { class: "walk", d: through(steps) }),
    steps.length > 1 && svg("circle", { class: "walk-end", r: 14, cx: end.x, cy: end.y }),
    // To be thrown costs nothing, and is no walk to count.
    walk.cost > 0 &&
      svg("text", { class: "cost", x: end.x, y: end.y + 3.5 }, `${walk.cost}/${walk.points}`),
    ...walk.hazards.map((hex) => svg("use", { href: "#m-warning", ...centre(hex) })),
    shove && shoveMark(shove),
  ];
}
