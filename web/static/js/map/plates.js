// What is marked round a figure: its side's seal with its number, HP, qi and conditions.

import { svg } from "../dom.js";
import { health } from "../health.js";
import { placed } from "./geometry.js";
import { alertMark, facingMark } from "./guards.js";

/** @import { Token } from "messages" */

// The roster has the same shapes, as corners in its stylesheet.
const SEALS = [
  "M0-8a8 8 0 1 0 .01 0z",
  "M-6-7.5h12l1.5 1.5v12l-1.5 1.5h-12l-1.5-1.5v-12z",
  "M0-8h8v8a8 8 0 0 1-8 8h-8v-8a8 8 0 0 1 8-8z",
  "M-8-8h16v8a8 8 0 0 1-16 0z",
];
const MOST_PIPS = 8;
const MOST_CONDITIONS = 2;
const BAR = { x: -8, y: 15, width: 25 };

/** @param {Token} token @param {number} banner */
export function seal({ number, part }, banner) {
  const wide = number > 9 && `scale(${0.35 + 0.42 * String(number).length} 1)`;
  return svg(
    "g",
    { class: "seal-mark" },
    part === "ally" && svg("path", { class: "ally", d: SEALS[banner], transform: "scale(1.28)" }),
    svg("path", { d: SEALS[banner], transform: wide }),
    number > 0 && svg("text", { y: 4.3 }, String(number)),
  );
}

/** @param {string} kind @param {number} from @param {number} to @param {number} most */
function pips(kind, from, to, most) {
  const width = BAR.width / most;
  /** @param {number} start @param {number} length */
  const block = (start, length) => `M${BAR.x + start * width} ${BAR.y}h${length}v4.5h${-length}z`;
  const blocks =
    most > MOST_PIPS
      ? [block(from, (to - from) * width)]
      : Array.from({ length: to - from }, (_, n) => block(from + n, width));
  return to > from && svg("path", { class: `hp ${kind}`, d: blocks.join("") });
}

/** HP runs down, and a spar's touches mount up.
 * @param {{hp: number, maxhp: number}} fighter @param {boolean} spar
 */
export function healthBar(fighter, spar) {
  const { count, most } = health(fighter, spar);
  const [full, empty] = spar ? ["touched", "untouched"] : ["left", "lost"];
  return [pips(empty, count, most, most), pips(full, 0, count, most)];
}

/** A pin in the bar, where a phase begins. @param {number} part of the bar's length */
export function phaseMark(part) {
  const x = BAR.x + part * BAR.width;
  return svg("path", { class: "phase-mark", d: `M${x - 3} 11h6l-2 3.5v6h-2v-6z` });
}

/** On one whom an open objective is about. */
export const wantedMark = () => svg("use", { href: "#m-flag", x: 27, y: 2 });

/** @param {number} qi */
function beads(qi) {
  const bead = (/** @type {number} */ n) => `M${BAR.x + 5 + n * 6} 20.5l2.6 2.6l-2.6 2.6l-2.6-2.6z`;
  return svg("path", {
    class: "qi",
    d: Array.from({ length: Math.floor(qi) }, (_, n) => bead(n)).join(""),
  });
}

/** @param {string} name @param {number} x @param {number} y */
export function conditionMark(name, x, y) {
  const art = document.getElementById(`c-${name}`) ? name : "other";
  return svg(
    "g",
    { class: "condition-mark", transform: placed({ x, y }) },
    svg("rect", { x: -5, y: -5, width: 10, height: 10, rx: 2 }),
    svg("use", { href: `#c-${art}` }),
  );
}

/** To be prone shows in the figure itself. @param {Token} token */
export const markedConditions = ({ conditions }) =>
  Object.keys(conditions).filter((name) => name !== "prone");

/** @param {Token} token @param {number} banner @param {boolean} spar @param {boolean} wanted */
export function plate(token, banner, spar, wanted) {
  const { watch, maxhp, phases = [] } = token;
  return [
    watch && watch.alert !== "alarmed" && facingMark(watch.facing),
    ...healthBar(token, spar),
    ...phases.map((hp) => phaseMark(health({ hp, maxhp }, spar).count / maxhp)),
    token.part !== "thing" && beads(token.qi),
    wanted && wantedMark(),
    watch && alertMark(watch.alert, { x: -15, y: -21 }),
    ...markedConditions(token)
      .slice(0, MOST_CONDITIONS)
      .map((name, n) => conditionMark(name, 23, 7 + 11 * n)),
    svg("g", { transform: placed({ x: -16, y: 18 }) }, seal(token, banner)),
  ];
}
