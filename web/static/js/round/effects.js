// What flashes up on the map as a round plays: dice, blows, damage and changes to the ground.

import { capital, fill, set, svg } from "../dom.js";
import { DOWN, between, centre, placed, shape, through } from "../map/geometry.js";
import { terrain } from "../map/ground.js";
import { areaMark, formMark } from "../map/marks.js";
import { END, LEAD, TICKS, isSpoilt } from "./timeline.js";

/** @import { Happening, Token } from "messages" */
/** @import { Board } from "../map/board.js" */
/** @import { Point } from "../map/geometry.js" */
/** @import { Timeline } from "./timeline.js" */
/**
 * `node` is made when it is first needed.
 * @typedef {{from: number, to: number, make: () => SVGElement, node?: SVGElement,
 *   at?: Point, rise?: number, low?: boolean}} Effect
 */

const LAST = TICKS - LEAD;
const LINGER = 13;

/** @type {Record<string, (each: Happening, after?: Token) => string>} */
const CALLS = {
  missed: () => "Miss",
  surrendered: () => "Surrenders",
  redirected: () => "Takes the blow",
  unmoved: () => "Shove fails",
  slipped: () => "Slips",
  fell: () => "Falls",
  resisted: () => "Resists",
  knockedout: (_, after) => capital(after?.outcome || "down"),
  used: ({ name = "" }) => capital(name),
  swung: ({ name = "", hit }) => (hit ? name : `${name} misses`),
  woundup: ({ name = "" }) => `Winds up ${name}`,
  fizzled: (each) => `${capital(each.name ?? "")} ${isSpoilt(each) ? "is spoilt" : "fails"}`,
  afflicted: ({ name = "" }) => capital(name),
  healed: ({ amount = 0 }) => `+${amount} HP`,
  harmed: ({ amount = 0 }) => `${amount} raw`,
  fled: ({ name }) => (name === "escaped" ? "Escapes" : "Cannot flee"),
  arrived: () => "Arrives",
  ousted: () => "Off the platform",
  removed: () => "Gone",
  wounded: ({ amount = 0 }) => `−${amount} HP`,
  phasebegan: ({ name, amount }) => name || `Phase ${amount}`,
  noticed: ({ name = "" }) => capital(name),
  calmed: () => "Unaware",
  takendown: () => "Takedown",
};

/** @param {Happening} roll */
function dice({ dice: main = [], qi_dice: qi = [] }) {
  const faces = [...main, ...qi];
  const die = (/** @type {number} */ face, /** @type {number} */ n) =>
    svg(
      "g",
      {
        class: n < main.length ? "die" : "die qi-die",
        transform: placed({ x: (n - (faces.length - 1) / 2) * 17, y: -30 }),
      },
      svg("path", { d: "M0-10l8.5 5v10l-8.5 5l-8.5-5v-10z" }),
      svg("text", { y: 4 }, String(face)),
    );
  return svg("g", {}, ...faces.map(die));
}

/** @param {string} kind @param {string} text @param {number} y */
const call = (kind, text, y) => svg("g", {}, svg("text", { class: `call ${kind}`, y }, text));

/** @param {Timeline} timeline @param {Happening} blow @returns {Effect[]} */
function blowEffects(timeline, { segment, who = "", target = "", amount = 0 }) {
  const [from, at] = [timeline.placeOf(who, segment), timeline.placeOf(target, segment)];
  if (!at) return [];
  /** @type {Effect[]} */
  const effects = [
    { from: segment, to: segment + 5, at, make: () => svg("use", { href: "#m-slash" }) },
    {
      from: segment,
      to: segment + LINGER,
      at,
      rise: 16,
      make: () => call("blow", `${amount}`, -18),
    },
  ];
  if (from && Math.hypot(from.x - at.x, from.y - at.y) > 1.5 * DOWN) {
    const d = through([between(from, at, 0.1), between(from, at, 0.9)]);
    effects.push({
      from: segment - 3,
      to: segment + 3,
      make: () => svg("path", { class: "shot", d }),
    });
  }
  return effects;
}

/** @param {Timeline} timeline @param {Happening} fall @param {string[]} area */
function fallMark(timeline, { event, hit, windup }, area) {
  if (event === "swung") return formMark(timeline.round.map, area, !hit);
  return windup ? svg("path", { class: "falling", d: shape(area) }) : areaMark(area);
}

/** @param {Timeline} timeline @param {boolean} spar @returns {Effect[]} */
export function effectsOf(timeline, spar) {
  /** @type {Effect[]} */
  const effects = [];
  /** @type {Map<string, number>} */
  const stacked = new Map();
  for (const each of timeline.round.told.events) {
    const { event, segment: from, who = "", at: hex, name = "", amount = 0, area } = each;
    if (event === "struck") effects.push(...blowEffects(timeline, each));
    if (event === "tossed" && hex) {
      const make = () => svg("use", { href: "#m-ripple" });
      effects.push({ from, to: from + 2 * LINGER, at: centre(hex), make });
    }
    // What is only announced is marked by the board, from then until it comes.
    if (area && event !== "woundup" && event !== "foretold") {
      const make = () => fallMark(timeline, each, area);
      effects.push({ from, to: from + LINGER, low: true, make });
    }
    if (event === "reshaped" && hex) {
      const bare = () => svg("path", { class: "earth", d: shape([hex]) });
      const make = () => svg("g", {}, bare(), terrain(name, [hex]));
      effects.push({ from, to: Infinity, low: true, make });
    }
    const shown = event === "rolled" || event === "reckoned" || event in CALLS;
    const at = shown && timeline.placeOf(who, event === "rolled" ? 0 : from + 3);
    if (!at) continue;
    if (event === "rolled") {
      effects.push({ from: -LEAD, to: 6, at, make: () => dice(each) });
    } else if (event === "reckoned") {
      const touches = amount === 1 ? "1 touch" : `${amount} touches`;
      const text = amount ? (spar ? touches : `−${amount} HP`) : "Unhurt";
      const make = () => call(amount ? "loss" : "", text, -22);
      effects.push({ from: END + 4, to: LAST + 4, at, rise: 8, make });
    } else {
      // Calls that fall together go one under another.
      const key = `${who} ${Math.round(from / LINGER)}`;
      const place = stacked.get(key) ?? 0;
      stacked.set(key, place + 1);
      const make = () => call("", CALLS[event](each, timeline.after.get(who)), 42 + 13 * place);
      effects.push({ from, to: from + LINGER, at, rise: 4, make });
    }
  }
  return effects;
}

/** @param {Board} board @param {Effect[]} effects @param {number} segment */
export function showEffects(board, effects, segment) {
  const live = effects.filter(({ from, to }) => from <= segment && segment < to);
  for (const effect of live) {
    const { from, to, at, rise = 0 } = effect;
    const part = (segment - from) / (to - from);
    set((effect.node ??= effect.make()), {
      transform: at && placed({ x: at.x, y: at.y - rise * part }),
      opacity: Math.min(1, 4 * (1 - part)).toFixed(2),
    });
  }
  for (const layer of [board.underfoot, board.effects]) {
    const nodes = live.filter(({ low = false }) => low === (layer === board.underfoot));
    const same = nodes.every(({ node }, n) => layer.childNodes[n] === node);
    if (!same || nodes.length !== layer.childNodes.length) {
      fill(layer, ...nodes.map(({ node }) => node));
    }
  }
}
