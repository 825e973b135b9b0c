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

/** Those that would fall on the viewer come first. @param {Token[]} fighters @param {string} you */
export function windupNotices(fighters, you) {
  const here = fighters.find(({ name, state }) => name === you && state === "fighting")?.at ?? "";
  const notices = fighters.flatMap(({ name, windup }) => {
    if (!windup) return [];
    const onYou = windup.hexes.includes(here);
    const node = el(
      "p",
      { class: onYou && "on-you" },
      `${name === you ? "Your" : `${name}'s`} ${windup.name} falls this round.`,
      onYou && " You are in its way.",
      el("span", { class: "unseen" }, ` It marks ${windup.hexes.join(", ") || "no hex"}.`),
    );
    return { node, onYou };
  });
  return notices.sort((a, b) => Number(b.onYou) - Number(a.onYou)).map(({ node }) => node);
}
