// Announced wind-ups: their hexes on the map, and the same in words.

import { el, svg } from "../dom.js";
import { border, centre, shape } from "./geometry.js";

/** @import { Token } from "messages" */
/** @import { Size } from "./geometry.js" */

/** @param {Size} size @param {string[]} hexes @param {boolean} yours */
export function windupMark(size, hexes, yours = false) {
  return svg(
    "g",
    { class: yours ? "windup yours" : "windup" },
    svg("path", { class: "windup-area", d: shape(hexes) }),
    svg("path", { class: "windup-rim", d: border(size, hexes) }),
    ...hexes.map((hex) => svg("use", { href: "#m-windup", ...centre(hex) })),
  );
}

/** @param {Size} size @param {Token[]} fighters @param {string} you */
export const windupMarks = (size, fighters, you) =>
  fighters.map(({ name, windup }) => windup && windupMark(size, windup.hexes, name === you));

/** @param {Token[]} fighters @param {string} you @param {string} here the viewer's hex */
export function windupNotices(fighters, you, here) {
  return fighters.flatMap(({ name, windup }) => {
    if (!windup) return [];
    const onYou = windup.hexes.includes(here);
    return el(
      "p",
      { class: onYou && "on-you" },
      `${name === you ? "Your" : `${name}'s`} ${windup.name} falls this round.`,
      onYou && " You are in its way.",
      el("span", { class: "unseen" }, ` It marks ${windup.hexes.join(", ") || "no hex"}.`),
    );
  });
}
