// What is painted on the map as a round plays: brush strokes, missiles, splashes and blasts.

import { fill, set, svg } from "../dom.js";
import { weaponOf } from "../map/figure/puppet.js";
import { apart, bearing, between, centre, placed, shape, through } from "../map/geometry.js";
import { areaMark, formMark } from "../map/marks.js";
import { arch, eased, progress } from "../motion.js";
import { ARMS_LENGTH, blowOf, shapeOfForm } from "./acting.js";
import { IMPACT } from "./script.js";

/** @import { Attributes } from "../dom.js" */
/** @import { Board } from "../map/board.js" */
/** @import { Point } from "../map/geometry.js" */
/** @import { Cue } from "./script.js" */
/** @import { Timeline } from "./timeline.js" */
/**
 * `node` is made when it is first needed. A `low` one lies under the fighters.
 * @typedef {{from: number, to: number, make: () => SVGElement, node?: SVGElement,
 *   step: (part: number) => Attributes, low?: boolean}} Effect
 */

// The radius at which a blast's wave is drawn.
const WAVE = 60;

/** @param {number} part */
const fading = (part) => Math.min(1, 2.5 * (1 - part)).toFixed(2);

/** @param {Point} at */
const chest = ({ x, y }) => ({ x, y: y - 9 });

/** @param {Cue} cue */
export const impactOf = ({ from, to }) => from + IMPACT * (to - from);

/** A picture that swells and fades.
 * @param {string} art @param {Point} at @param {number} from @param {number} seconds
 * @param {{size?: number, turn?: number, spin?: number, rise?: number, kind?: string}} how
 * @returns {Effect}
 */
function flash(art, at, from, seconds, { size = 1, turn = 0, spin = 0, rise = 0, kind = "" } = {}) {
  return {
    from,
    to: from + seconds,
    make: () => svg("use", { href: `#e-${art}`, class: `e-${art} ${kind}` }),
    step(part) {
      const swollen = size * (0.55 + 0.45 * Math.sqrt(progress(part, 0, 0.5)));
      const where = placed({ x: at.x, y: at.y - rise * part });
      const transform = `${where} rotate(${turn + spin * eased(part)}) scale(${swollen.toFixed(2)})`;
      return { transform, opacity: fading(part) };
    },
  };
}

/** @param {string} art @param {Point} start @param {Point} end @param {number} from @param {number} to
 * @returns {Effect}
 */
function missile(art, start, end, from, to) {
  const lob = art === "pebble" ? 30 : 5;
  return {
    from,
    to,
    make: () => svg("use", { href: `#e-${art}`, class: `e-${art}` }),
    step(part) {
      const { x, y } = between(start, end, part);
      const turn = art === "knife" ? 720 * part : bearing(start, end);
      return { transform: `${placed({ x, y: y - lob * arch(part) })} rotate(${turn.toFixed(0)})` };
    },
  };
}

/** @param {Cue} cue @param {() => SVGElement} make @returns {Effect} */
function onTheGround({ from, to }, make) {
  return { from, to: to + 0.4, low: true, make, step: (part) => ({ opacity: fading(part) }) };
}

/** @param {Timeline} timeline @param {Cue} cue @param {Point | null} at @param {Point | null} goal */
function blow(timeline, cue, at, goal) {
  if (!goal) return [];
  const lands = impactOf(cue);
  const hurts = timeline.hurts(cue);
  const meets = chest(at ? between(goal, at, Math.min(0.5, 9 / apart(goal, at))) : goal);
  const size = 0.7 + Math.min(cue.amount ?? 0, 24) / 30;
  const turn = at ? bearing(at, goal) : 0;
  // A wound's splash is behind its victim, and hides nothing.
  const mark = hurts
    ? { ...flash("splash", chest(goal), lands, 0.36, { size: 1.5 * size, turn }), low: true }
    : flash("spark", meets, lands, 0.25, { turn });
  if (!at || cue.within) return [mark];
  const token = timeline.before.get(cue.who ?? "") ?? timeline.after.get(cue.who ?? "");
  const kind = blowOf(token ? weaponOf(token) : "", cue.count);
  if (kind === "shoot" || kind === "throw" || apart(at, goal) > ARMS_LENGTH) {
    const art = kind === "shoot" ? "arrow" : kind === "throw" ? "knife" : "streak";
    return [missile(art, chest(at), chest(goal), cue.from + 0.05, lands), mark];
  }
  const art = kind === "thrust" || kind === "lunge" ? "streak" : "slash";
  return [flash(art, meets, lands - 0.07, 0.26, { turn, spin: art === "slash" ? 40 : 0 }), mark];
}

/** @param {Timeline} timeline @param {Cue} cue @param {Point | null} at */
function form({ round }, cue, at) {
  const { area = [], hit } = cue;
  if (!at || !area.length) return [];
  const mark = onTheGround(cue, () => formMark(round.map, area, !hit));
  const [goal, lands] = [centre(area[0]), impactOf(cue)];
  const turn = bearing(at, goal);
  return shapeOfForm(at, area) === "sweep"
    ? [mark, flash("wheel", chest(at), lands - 0.18, 0.6, { turn, spin: 330 })]
    : [mark, flash("streak", chest(goal), lands - 0.08, 0.45, { turn, size: 1.9 })];
}

/** @param {Timeline} timeline @param {Cue} cue @param {Point} at */
function reshaping({ script }, { cause, from }, at) {
  if (cause === "detonate") {
    // Its wave goes out as far as those whom it hurts at once.
    const hurt = script.cues.filter(
      (each) => each.name === "blast" && each.from >= from && each.from < from + 1,
    );
    const far = Math.max(WAVE, ...hurt.map((each) => (each.at ? apart(at, centre(each.at)) : 0)));
    return [
      { ...flash("wave", at, from, 0.6, { size: far / WAVE + 0.3 }), low: true },
      flash("smoke", at, from + 0.1, 1.1, { size: 3, rise: 16 }),
      flash("blast", at, from, 0.55, { size: 2.6, spin: 14 }),
    ];
  }
  if (cause === "smash" || cause === "break" || cause === "topple") {
    return [flash("shards", at, from, 0.6, { size: 1.3, spin: 25 })];
  }
  return cause === "fade" ? [] : [flash("smoke", at, from, 0.6, { rise: 8 })];
}

/** @param {Timeline} timeline @param {Cue} cue @returns {Effect[]} */
function effectsOfCue(timeline, cue) {
  const { event, from, to, who = "", target = "", at: hex, area = [] } = cue;
  const [at, goal] = [timeline.placeOf(who, from), timeline.placeOf(target, from)];
  const there = hex ? centre(hex) : at;
  /** @param {Point} point @param {number} when */
  const dust = ({ x, y }, when) => flash("dust", { x, y: y + 11 }, when, 0.45);
  if (event === "struck" || event === "takendown") return blow(timeline, cue, at, goal);
  if (event === "swung") return form(timeline, cue, at);
  if (event === "used") {
    const falling = () => svg("path", { class: "falling", d: shape(area) });
    const mark = onTheGround(cue, cue.windup ? falling : () => areaMark(area));
    const reached = area.length ? area.slice(0, 40).map(centre) : goal ? [goal] : [];
    const rings = [...(at ? [at] : []), ...reached].map((point, n) =>
      flash("qi", chest(point), n ? impactOf(cue) : from, 0.6, { spin: 90 }),
    );
    return [...(area.length ? [mark] : []), ...rings];
  }
  if (!there) return [];
  if (event === "pushed" && cue.origin) {
    const start = centre(cue.origin);
    const d = through([start, there].map(({ x, y }) => ({ x, y: y + 12 })));
    const gust = flash("gust", chest(start), from + 0.08, 0.4, { turn: bearing(start, there) });
    return [onTheGround(cue, () => svg("path", { class: "skid", d })), gust, dust(there, to - 0.1)];
  }
  if (event === "tossed") {
    const thrown = at ? [missile("pebble", chest(at), there, from + 0.15, to)] : [];
    return [...thrown, flash("ripple", there, to, 0.9, { size: 1.3 })];
  }
  if (event === "reshaped") return reshaping(timeline, cue, there);
  if (event === "harmed" || event === "wounded") {
    const art = /fire|blast|burning/.test(cue.name ?? "") ? "blast" : "splash";
    return [{ ...flash(art, chest(there), from, 0.45, { size: 1.4 }), low: true }];
  }
  if (event === "healed") return [flash("petals", there, from, 0.9, { rise: 20 })];
  if (event === "woundup" || event === "phasebegan") {
    return [flash("qi", chest(there), from, to - from, { size: 1.3, spin: -180 })];
  }
  if (["slipped", "fell", "knockedout"].includes(event)) return [dust(there, to - 0.25)];
  return event === "arrived" || (event === "stepped" && cue.name) ? [dust(there, to)] : [];
}

/** @param {Timeline} timeline */
export const effectsOf = (timeline) =>
  timeline.script.cues.flatMap((cue) => effectsOfCue(timeline, cue));

/** @param {Board} board @param {Effect[]} effects @param {number} time */
export function showEffects(board, effects, time) {
  const live = effects.filter(({ from, to }) => from <= time && time < to);
  for (const effect of live) {
    set((effect.node ??= effect.make()), effect.step(progress(time, effect.from, effect.to)));
  }
  for (const layer of [board.underfoot, board.effects]) {
    const nodes = live.filter(({ low = false }) => low === (layer === board.underfoot));
    const same = nodes.every(({ node }, n) => layer.childNodes[n] === node);
    if (!same || nodes.length !== layer.childNodes.length) {
      fill(layer, ...nodes.map(({ node }) => node));
    }
  }
}
