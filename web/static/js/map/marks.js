// What is laid over the map: reach, paths, targets, areas and shoves, all as the server gave them.

import { svg } from "../dom.js";
import { between, border, centre, placed, shape, through } from "./geometry.js";

/** @import { Course, Shove, Token } from "messages" */
/** @import { Size } from "./geometry.js" */

/** @param {Size} size @param {string[]} hexes */
export function reachMarks(size, hexes) {
  const dots = hexes.map(centre).map(({ x, y }) => `M${x} ${y + 19}h0`);
  return [
    svg("path", { class: "reach", d: shape(hexes) }),
    svg("path", { class: "reach-dots", d: dots.join("") }),
    svg("path", { class: "reach-rim", d: border(size, hexes) }),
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

/** @param {Course} course @param {Token} me @param {Token[]} fighters */
export function courseMarks({ walk, target, covers, shove }, me, fighters) {
  const steps = [me.at, ...walk.hexes].map(centre);
  const end = steps[steps.length - 1];
  const foe = fighters.find((token) => token.name === target && token !== me);
  return [
    areaMark(covers),
    foe && svg("path", { class: "aim", d: through([end, centre(foe.at)]) }),
    foe && svg("use", { class: "target", href: "#m-target", ...centre(foe.at) }),
    steps.length > 1 && svg("path", { class: "walk", d: through(steps) }),
    steps.length > 1 && svg("circle", { class: "walk-end", r: 14, cx: end.x, cy: end.y }),
    steps.length > 1 &&
      svg("text", { class: "cost", x: end.x, y: end.y + 3.5 }, `${walk.cost}/${walk.points}`),
    ...walk.hazards.map((hex) => svg("use", { href: "#m-warning", ...centre(hex) })),
    shove && shoveMark(shove),
  ];
}
