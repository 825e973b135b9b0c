// What the fight is for: the hexes of its objectives, and an escort's route.

import { svg } from "../dom.js";
import { border, centre, shape, through } from "./geometry.js";

/** @import { Objective } from "messages" */
/** @import { Size } from "./geometry.js" */

/** @type {Partial<Record<Objective["kind"], string>>} */
const SIGNS = { bar: "#m-barred", break: "#m-crack" };

/** @param {Size} size @param {string[]} hexes @param {Objective["kind"]} kind */
export function objectiveMark(size, hexes, kind) {
  const rim = border(size, hexes);
  return svg(
    "g",
    { class: `objective-mark ${kind}` },
    svg("path", { class: "objective-area", d: shape(hexes) }),
    svg("path", { class: "objective-rim", d: rim }),
    svg("path", { class: "objective-rim-gap", d: rim }),
    ...hexes.map((hex) => svg("use", { href: SIGNS[kind] ?? "#m-flag", ...centre(hex) })),
  );
}

/** @param {Size} size @param {string[]} hexes */
export function platformMark(size, hexes) {
  const rim = border(size, hexes);
  return svg(
    "g",
    {},
    svg("path", { class: "platform", d: shape(hexes) }),
    svg("path", { class: "platform-rim", d: rim }),
    svg("path", { class: "platform-rope", d: rim }),
  );
}

/** @param {string} d */
export const escortMark = (d) => svg("path", { class: "escort-route", d });

/** A platform outlasts its objective, and is the map's. An escort's flag is at its route's end.
 * @param {Size} size @param {Objective[]} objectives
 */
export function objectiveMarks(size, objectives) {
  return objectives
    .filter(({ kind, state }) => state === "open" && kind !== "oust")
    .flatMap(({ kind, hexes, route }) => [
      route.length > 1 && escortMark(through(route.map(centre))),
      hexes.length > 0 && objectiveMark(size, kind === "escort" ? hexes.slice(-1) : hexes, kind),
    ]);
}
