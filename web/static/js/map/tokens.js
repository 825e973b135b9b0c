// The fighters on the map. Each side has a shape as well as a colour.

import { capital, fill, set, svg } from "../dom.js";
import { centre, placed } from "./geometry.js";
import { alertMark, facingMark } from "./guards.js";

/** @import { FightState, Token } from "messages" */
/** @import { Point } from "./geometry.js" */
/** @typedef {{token: Token, at: Point}} Piece */
/** @typedef {(token: Token) => number} Banners */

const BODIES = [
  "M0-14a14 14 0 1 0 .01 0z",
  "M-10-13h20q3 0 3 3v20q0 3-3 3h-20q-3 0-3-3v-20q0-3 3-3z",
  "M0-16l16 16l-16 16l-16-16z",
  "M-14-13h28v14q0 9-14 14q-14-5-14-14z",
];
const THING = "M-8-14h16l8 8v12l-8 8h-16l-8-8v-12z";
const MOST_PIPS = 12;
const BAR = 32;

/** Numbers the sides as they are met. The viewer's own is 0.
 * @param {Token[]} fighters @param {string} you @returns {Banners}
 */
export function bannersFor(fighters, you) {
  const own = fighters.filter((token) => token.name === you);
  const sides = [...new Set([...own, ...fighters].map((token) => token.side))];
  return ({ side }) => {
    if (!sides.includes(side)) sides.push(side);
    const place = sides.indexOf(side);
    return place && 1 + ((place - 1) % (BODIES.length - 1));
  };
}

/** @param {Token} token @param {number} banner */
export function body(token, banner) {
  return [
    svg("path", { class: "body", d: token.part === "thing" ? THING : BODIES[banner] }),
    token.part === "thing" && svg("path", { class: "trim", d: "M-11-7v14M11-7v14" }),
    token.part === "ally" &&
      svg("path", { class: "trim", d: BODIES[banner], transform: "scale(.76)" }),
    svg("text", { class: "number", y: 5.5 }, String(token.number || token.name[0])),
  ];
}

/** @param {number} from @param {number} to @param {number} most */
function pips(from, to, most) {
  const width = BAR / most;
  /** @param {number} start @param {number} length */
  const block = (start, length) => `M${start * width - BAR / 2} 13h${length}v5h${-length}z`;
  if (most > MOST_PIPS) return block(from, (to - from) * width);
  return Array.from({ length: to - from }, (_, n) => block(from + n, width)).join("");
}

/** A notch in the HP at which a phase begins. @param {number} hp @param {number} most */
export function phaseMark(hp, most) {
  const x = (hp / most - 0.5) * BAR;
  return svg("path", { class: "phase-mark", d: `M${x - 3.5} 8h7l-2.3 4.5v7.5h-2.4v-7.5z` });
}

/** On one whom an open objective is about. */
export const wantedMark = () => svg("use", { href: "#m-flag", x: 27, y: -3 });

/** @param {number} qi */
function beads(qi) {
  const dice = Math.floor(qi);
  const bead = (/** @type {number} */ n) => `M${(n - (dice - 1) / 2) * 9} -23l4 4.5l-4 4.5l-4-4.5z`;
  return Array.from({ length: dice }, (_, n) => bead(n)).join("");
}

/** Two letters: `Qi Aura` is QA, and `prone` Pr. @param {string} name */
export function initials(name) {
  const words = name.split(" ");
  return words.length > 1 ? words[0][0] + words[words.length - 1][0] : capital(name.slice(0, 2));
}

/** @param {string} kind @param {string} text @param {number} x @param {number} y */
export function badge(kind, text, x, y) {
  return svg(
    "g",
    { class: `badge ${kind}`, transform: placed({ x, y }) },
    svg("rect", { x: -7, y: -5, width: 14, height: 10, rx: kind === "stance" ? 5 : 0 }),
    svg("text", { y: 2.7 }, text),
  );
}

/** @param {Token} token @param {number} banner @param {boolean} own @param {boolean} wanted */
function figure(token, banner, own, wanted) {
  if (token.state !== "fighting") {
    return [...body(token, banner), svg("path", { class: "out", d: "M-13-13l26 26m0-26l-26 26" })];
  }
  return [
    own && svg("circle", { class: "own", r: 18 }),
    ...body(token, banner),
    token.hp < token.maxhp &&
      svg("path", { class: "hp lost", d: pips(token.hp, token.maxhp, token.maxhp) }),
    svg("path", { class: "hp", d: pips(0, token.hp, token.maxhp) }),
    ...(token.phases ?? []).map((hp) => phaseMark(hp, token.maxhp)),
    token.part !== "thing" && svg("path", { class: "qi", d: beads(token.qi) }),
    wanted && wantedMark(),
    token.watch && alertMark(token.watch.alert, { x: -16, y: -22 }),
    token.stance && badge("stance", initials(token.stance), -19, -8),
    ...Object.keys(token.conditions).map((name, n) =>
      badge("condition", initials(name), 19, n * 10 - 8),
    ),
    svg("text", { class: "name", y: 27 }, shortened(token.name)),
    token.watch && token.watch.alert !== "alarmed" && facingMark(token.watch.facing),
  ];
}

/** Its end is kept, which is where two of one name differ. @param {string} name */
const shortened = (name) => (name.length > 13 ? `${name.slice(0, 9)}…${name.slice(-2)}` : name);

export class Tokens {
  /** @type {Map<string, {node: SVGGElement, look: string}>} */
  #drawn = new Map();
  #fallen = svg("g");
  #standing = svg("g");
  layer = svg("g", {}, this.#fallen, this.#standing);

  /** @param {Piece[]} pieces @param {Banners} banners @param {FightState} state */
  draw(pieces, banners, { you, objectives = [] }) {
    const wanted = objectives.flatMap(({ state, about }) => (state === "open" ? about : []));
    const gone = new Map(this.#drawn);
    for (const { token, at } of pieces) {
      const { name, state, hp, maxhp, qi, stance, conditions } = token;
      if (state === "fled" || state === "out") continue;
      gone.delete(name);
      const drawn = this.#drawn.get(name) ?? { node: svg("g", { "data-name": name }), look: "" };
      this.#drawn.set(name, drawn);
      const banner = banners(token);
      const look = [
        token.number,
        banner,
        you,
        state,
        hp,
        maxhp,
        Math.floor(qi),
        stance,
        Object.keys(conditions),
        token.part,
        token.phases,
        token.watch?.alert,
        token.watch?.facing,
        wanted.includes(name),
      ].join();
      if (drawn.look !== look) {
        drawn.look = look;
        set(drawn.node, { class: `token side-${banner} ${state}` });
        fill(drawn.node, ...figure(token, banner, name === you, wanted.includes(name)));
        const rank = state === "fighting" ? this.#standing : this.#fallen;
        if (drawn.node.parentNode !== rank) rank.append(drawn.node);
      }
      set(drawn.node, { transform: placed(at) });
    }
    for (const [name, { node }] of gone) {
      node.remove();
      this.#drawn.delete(name);
    }
  }
}

/** @param {Token[]} fighters @returns {Piece[]} */
export const atRest = (fighters) => fighters.map((token) => ({ token, at: centre(token.at) }));
