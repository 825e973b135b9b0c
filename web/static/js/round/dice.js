// A fighter's dice as a round opens. They tumble and land, and one that explodes throws another.

import { set, svg } from "../dom.js";
import { around } from "../map/labels.js";
import { arch, eased, progress } from "../motion.js";
import { DIE, throwsOf } from "./script.js";

/** @import { Happening } from "messages" */
/** @import { Point } from "../map/geometry.js" */
/** @import { Label } from "../map/labels.js" */

const WIDTH = 23;

/** When each die lands, and whether it then explodes. @param {Happening} roll */
export const landings = (roll) =>
  throwsOf(roll).map((depth, n) => ({
    time: depth * DIE.next + DIE.tumbles,
    explodes: !!roll.exploded?.includes(n),
  }));

/** @param {Happening} roll @param {Point} at @param {number} time @returns {Label} */
export function diceLabel(roll, at, time) {
  const { dice = [], qi_dice: qi = [] } = roll;
  const [faces, lands] = [[...dice, ...qi], landings(roll)];
  const die = (/** @type {number} */ face, /** @type {number} */ n) =>
    svg(
      "g",
      { class: `die${n < dice.length ? "" : " qi-die"}` },
      svg("use", { href: "#e-blast", class: "e-blast" }),
      svg("use", { href: "#e-die", class: "body" }),
      svg("text", { y: 4.8 }, String(face)),
    );
  /** @param {Element} node @param {number} n */
  const tumble = (node, n) => {
    const [burst, body, figure] = node.children;
    const { time: landed, explodes } = lands[n];
    const part = progress(time, landed - DIE.tumbles, landed);
    const flare = explodes ? progress(time, landed, landed + 0.3) : 0;
    const x = (n - (faces.length - 1) / 2 - (landed > DIE.tumbles ? 1 - eased(part) : 0)) * WIDTH;
    const visibility = time < landed - DIE.tumbles && "hidden";
    set(node, {
      transform: `translate(${x.toFixed(1)} ${(-5 * arch(part)).toFixed(1)})`,
      visibility,
    });
    set(body, { transform: `rotate(${(360 * eased(part)).toFixed(0)})` });
    set(figure, { visibility: part < 1 && "hidden" });
    set(burst, { transform: `scale(${(0.85 * flare + 0.7 * arch(flare)).toFixed(2)})` });
    node.classList.toggle("exploded", flare > 0);
  };
  return {
    key: `dice ${roll.who} ${faces}`,
    width: faces.length * WIDTH + 4,
    height: 28,
    make: () => svg("g", {}, ...faces.map(die)),
    spots: around(at, -1, 3),
    animate: (node) => node.querySelectorAll(".die").forEach(tumble),
  };
}
