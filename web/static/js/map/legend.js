// The key to what is on this map.

import { capital, el, svg } from "../dom.js";
import { shape } from "./geometry.js";
import { levelMark, terrain } from "./ground.js";
import { foeStepMark, formMark, openingMarks, reachMarks } from "./marks.js";
import { badge, body, initials } from "./tokens.js";
import { windupMark } from "./windups.js";

/** @import { Map as Field, Token } from "messages" */
/** @import { Child } from "../dom.js" */
/** @import { Banners } from "./tokens.js" */

const ONE_HEX = { columns: 1, rows: 1 };

/** @param {string} words @param {Child[]} drawing */
function entry(words, ...drawing) {
  const earth = svg("path", { class: "earth", d: shape(["A1"]) });
  const sample = svg("svg", { viewBox: "-32 -28 64 56", "aria-hidden": true }, earth, ...drawing);
  return el("li", {}, sample, el("p", {}, capital(words)));
}

/** @param {string} words @param {string | undefined} note @param {Child[]} drawing */
function noted(words, note, ...drawing) {
  const item = entry(words, ...drawing);
  item.lastElementChild?.append(el("span", { class: "note" }, note));
  return item;
}

/** @param {Child[]} drawing */
const enlarged = (...drawing) => svg("g", { transform: "scale(2.2)" }, ...drawing);

/** @param {Field} map @param {Token[]} fighters @param {Banners} banners */
export function legend(map, fighters, banners) {
  const d = shape(["A1"]);
  const sides = [...Map.groupBy(fighters, (token) => token.side).values()].map(([first]) => {
    const banner = banners(first);
    const token = svg("g", { class: `token side-${banner}` }, ...body(first, banner));
    return entry(`${first.name}'s side`, token);
  });
  const stances = new Set(fighters.map((token) => token.stance).filter(Boolean));
  const conditions = new Set(fighters.flatMap((token) => Object.keys(token.conditions)));
  return [
    ...sides,
    entry(
      "HP left",
      enlarged(svg("path", { class: "hp", d: "M-9-3h6v6h-6zm6 0h6v6h-6zm6 0h6v6h-6z" })),
    ),
    entry("A qi die", enlarged(svg("path", { class: "qi", d: "M0-5l4.5 5l-4.5 5l-4.5-5z" }))),
    ...[...stances].map((name) => entry(name, enlarged(badge("stance", initials(name), 0, 0)))),
    ...[...conditions].map((name) =>
      entry(name, enlarged(badge("condition", initials(name), 0, 0))),
    ),
    entry("Within reach", ...reachMarks(ONE_HEX, ["A1"])),
    entry("A form falls here", formMark(ONE_HEX, ["A1"])),
    entry("You hit if they step here", foeStepMark({ at: "A1", lands: "all" })),
    entry("Some of your blows hit", foeStepMark({ at: "A1", lands: "some" })),
    entry("The higher roll decides", foeStepMark({ at: "A1", lands: "roll" })),
    entry("You miss if they step here", foeStepMark({ at: "A1", lands: "none" })),
    entry("An opening", ...openingMarks([{ at: "A1" }])),
    noted("A wind-up falls here", "on friend or foe", windupMark(ONE_HEX, ["A1"])),
    entry("Your own wind-up", windupMark(ONE_HEX, ["A1"], true)),
    ...fighters.map(
      ({ name, windup }) =>
        windup && noted(`${name}'s ${windup.name}`, windup.about, windupMark(ONE_HEX, ["A1"])),
    ),
    Object.keys(map.heights).length > 0 &&
      entry(
        "Height, in levels",
        svg("path", { class: "high", d }),
        enlarged(svg("text", { class: "levels", y: 3 }, levelMark(2))),
      ),
    map.light !== "bright" &&
      entry(
        `Unlit: ${map.light}`,
        svg("path", { class: `gloom ${map.light}`, d }),
        svg("path", { class: "stipple", d }),
      ),
    Object.keys(map.exits).length > 0 && entry("Exit", terrain("exit", ["A1"])),
    ...Object.entries(map.words).map(([kind, word]) =>
      noted(word, map.effects?.[kind], terrain(kind, ["A1"])),
    ),
  ];
}
