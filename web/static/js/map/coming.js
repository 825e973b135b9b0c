// Announced changes of the field: their hexes on the map, and the same in words.

import { el, svg } from "../dom.js";
import { border, centre, placed, shape } from "./geometry.js";
import { artOf } from "./props.js";

/** @import { Coming } from "messages" */
/** @import { Size } from "./geometry.js" */

/** @type {Record<string, string>} */
const PICTURES = { "": "#m-newcomer", wall: "#m-wall" };

/** Each hex has a faint picture of what it will hold.
 * @param {Size} size @param {Pick<Coming, "hexes" | "terrain">} coming
 */
export function comingMark(size, { hexes, terrain }) {
  const art = PICTURES[terrain] ?? `#t-${artOf(terrain)}`;
  const signs = hexes.map((hex) =>
    svg(
      "g",
      { transform: placed(centre(hex)) },
      svg("use", { class: "coming-art", href: art }),
      svg("use", { href: "#m-hourglass" }),
    ),
  );
  return svg(
    "g",
    { class: "coming" },
    svg("path", { class: "coming-area", d: shape(hexes) }),
    svg("path", { class: "coming-rim", d: border(size, hexes) }),
    ...signs,
  );
}

/** @param {Coming} coming @param {string} here the viewer's hex */
export function comingNotice({ hexes, harms, says }, here) {
  const onYou = harms && hexes.includes(here);
  return el(
    "p",
    { class: onYou ? "announced on-you" : "announced" },
    says,
    onYou && " You are in its way.",
  );
}
