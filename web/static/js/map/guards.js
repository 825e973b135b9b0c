// Guards on watch: what they see, where they walk, and where a step would be noticed.

import { svg } from "../dom.js";
import { DIRECTIONS, border, centre, placed, shape, through } from "./geometry.js";

/** @import { Token, Watch } from "messages" */
/** @import { Point, Size } from "./geometry.js" */

export const QUERY = "M-2.4-2.2a2.4 2.4 0 1 1 2.4 2.6v.6m0 3.2v.1";
const ALERT_SIGNS = { suspicious: QUERY, alarmed: "M0-4.4v5.4m0 3.2v.1" };

/** @param {Size} size @param {string[]} hexes @param {"plain" | "glimpsed"} how */
export function coneMark(size, hexes, how) {
  const d = shape(hexes);
  return svg(
    "g",
    { class: `cone ${how}` },
    svg("path", { class: "cone-wash", d }),
    svg("path", { class: "cone-lines", d }),
    svg("path", { class: "cone-rim", d: border(size, hexes) }),
  );
}

/** @param {string} d */
export const patrolMark = (d) => svg("path", { class: "patrol", d });

/** @param {string} d */
export const nextStepsMark = (d) => svg("path", { class: "next-steps", d });

/** On a token, it points the way that they face. @param {Watch["facing"]} facing */
export function facingMark(facing) {
  const transform = `rotate(${60 * DIRECTIONS.indexOf(facing)})`;
  return svg("path", { class: "facing", d: "M-7-27L0-37L7-27L0-29z", transform });
}

/** @param {Watch["alert"]} alert @param {Point} at */
export function alertMark(alert, at) {
  if (alert === "unaware") return null;
  return svg(
    "g",
    { class: `alert ${alert}`, transform: placed(at) },
    svg("path", { d: "M-4-7h8q3 0 3 3v7q0 3-3 3h-2l-2 3l-2-3h-2q-3 0-3-3v-7q0-3 3-3z" }),
    svg("path", { class: "sign", d: ALERT_SIGNS[alert], transform: "scale(.9)" }),
  );
}

/** @param {Record<string, Watch["alert"]>} noticed by the hex that a walk would end on */
export function noticedMarks(noticed) {
  return Object.entries(noticed).map(([hex, alert]) => {
    const { x, y } = centre(hex);
    return (
      alert !== "unaware" &&
      svg("path", {
        class: `noticed ${alert}`,
        d: ALERT_SIGNS[alert],
        transform: placed({ x, y: y + 18 }),
      })
    );
  });
}

/** With the coming steps of one under escort. @param {Size} size @param {Token[]} fighters */
export function watchMarks(size, fighters) {
  const watches = fighters.flatMap(({ watch }) => watch ?? []);
  const plain = new Set(watches.flatMap((watch) => watch.plain));
  const glimpsed = new Set(watches.flatMap((watch) => watch.glimpsed));
  const onlyGlimpsed = [...glimpsed].filter((hex) => !plain.has(hex));
  return [
    onlyGlimpsed.length > 0 && coneMark(size, onlyGlimpsed, "glimpsed"),
    plain.size > 0 && coneMark(size, [...plain], "plain"),
    ...watches.map(({ route }) => route.length > 1 && patrolMark(through(route.map(centre)))),
    ...fighters.map(
      ({ at, steps = [] }) =>
        steps.length > 0 && nextStepsMark(through([at, ...steps].map(centre))),
    ),
  ];
}
