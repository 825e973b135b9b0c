// What a figure does with its body for each thing that happens to it, or that it does.

import { POSES, blend, looksOf } from "../map/figure/poses.js";
import { weaponOf } from "../map/figure/puppet.js";
import { DOWN, apart, between, centre } from "../map/geometry.js";
import { wayTo } from "../map/sides.js";
import { arch, eased, progress } from "../motion.js";
import { END, IMPACT } from "./script.js";

/** @import { Pose } from "../map/figure/poses.js" */
/** @import { Point } from "../map/geometry.js" */
/** @import { Piece } from "../map/tokens.js" */
/** @import { Cue } from "./script.js" */
/** @import { Timeline } from "./timeline.js" */
/**
 * `part` is how far through the cue it is, and `other` is where the other party to it stands.
 * @typedef {{piece: Piece, cue: Cue, part: number, other: Point | null, timeline: Timeline}} Moment
 * @typedef {(moment: Moment) => Partial<Piece>} Action
 */

export const ARMS_LENGTH = 1.5 * DOWN;

// Each is the drawing back, and the blow.
const BLOWS = {
  thrust: [POSES.coil, POSES.thrust],
  lunge: [POSES.coil, POSES.lunge],
  cut: [POSES.raised, POSES.cut],
  kick: [POSES.chamber, POSES.kick],
  sweep: [POSES.coil, POSES.sweep],
  throw: [POSES.raised, POSES.thrust],
  shoot: [POSES.aim, POSES.aim],
};
/** A flurry goes through its weapon's in turn. @type {Record<string, (keyof typeof BLOWS)[]>} */
const FLURRIES = {
  "": ["thrust", "kick", "cut"],
  sword: ["thrust", "cut"],
  spear: ["thrust", "lunge"],
  staff: ["cut", "sweep", "thrust"],
  dagger: ["thrust", "cut"],
  "throwing-knife": ["throw"],
  bow: ["shoot"],
};

/** @param {string} weapon @param {number} count how many blows came before it */
export function blowOf(weapon, count) {
  const flurry = FLURRIES[weapon] ?? ["cut"];
  return flurry[count % flurry.length];
}

/** A form that falls on several hexes is a spin, and one that falls far off a lunge.
 * @param {Point} at @param {string[]} area
 */
export function shapeOfForm(at, area) {
  if (area.length > 1) return "sweep";
  return area.length && apart(at, centre(area[0])) > ARMS_LENGTH ? "lunge" : "thrust";
}

/** @param {number} part @param {[when: number, pose: Pose][]} keys from 0 to 1 */
function posed(part, ...keys) {
  const next = Math.max(
    1,
    keys.findIndex(([when]) => when >= part),
  );
  const [[from, first], [to, second]] = [keys[next - 1], keys[next]];
  return blend(first, second, eased(progress(part, from, to)));
}

/** Into a pose, and out of it. @param {Moment} moment @param {Pose} pose */
const held = ({ part, piece }, pose) =>
  posed(part, [0, piece.pose], [0.25, pose], [0.75, pose], [1, piece.pose]);

/** @param {Moment} moment @param {Pose[]} blow */
const swung = ({ part, piece }, [back, out]) =>
  posed(part, [0, piece.pose], [0.3, back], [IMPACT, out], [0.75, out], [1, piece.pose]);

/** Turned to a point, and darting to its side if it is near.
 * @param {Moment} moment @param {Point | null} goal @param {number} reach
 */
function goingFor({ piece: { at }, part }, goal, reach = ARMS_LENGTH) {
  if (!goal) return {};
  const facing = wayTo(at, goal);
  const out = eased(progress(part, 0.25, IMPACT)) - eased(progress(part, 0.72, 1));
  const beside = { x: goal.x - 29 * facing, y: goal.y };
  const to = between(at, beside, apart(at, goal) < reach ? 0.75 * out : 0);
  return { facing, shift: { x: to.x - at.x, y: to.y - at.y } };
}

/** @param {Moment} moment */
function striking(moment) {
  const { piece, cue, other } = moment;
  const blow = BLOWS[blowOf(weaponOf(piece.token), cue.count)];
  return { pose: swung(moment, blow), ...goingFor(moment, other) };
}

/** @param {Moment} moment */
const shoving = (moment) => ({
  pose: posed(
    moment.part,
    [0, POSES.coil],
    [0.25, POSES.push],
    [0.8, POSES.push],
    [1, moment.piece.pose],
  ),
  ...(moment.other && { facing: wayTo(moment.piece.at, moment.other) }),
});

/** @param {Moment} moment */
const tumbling = ({ part, piece }) => ({
  pose: posed(part, [0, piece.pose], [0.25, POSES.upended], [1, POSES.upended]),
  turn: -200 * part,
  size: 1 - 0.8 * part,
  lift: -14 * part,
  opacity: 1 - progress(part, 0.7, 1),
});

/** @param {Pose} pose @returns {Action} */
const dropping =
  (pose) =>
  ({ part, piece }) => ({
    pose: posed(part, [0, piece.pose], [0.35, POSES.upended], [0.7, pose], [1, pose]),
    lift: 7 * arch(progress(part, 0, 0.7)),
  });

/** @type {Action} */
const flinching = (moment) => ({
  pose: posed(moment.part, [0, moment.piece.pose], [0.2, POSES.recoil], [1, moment.piece.pose]),
});

/** @type {Record<string, Action>} */
const DOING = {
  stepped({ piece, cue, part, timeline }) {
    const [from, to] = [centre(cue.origin ?? "A1"), centre(cue.at ?? "A1")];
    const steps = timeline.cuesOf(piece.token.name).filter(({ event }) => event === "stepped");
    const travelling = from.x === to.x ? {} : { facing: wayTo(from, to) };
    if (cue.name) return { pose: POSES.leap, lift: 26 * arch(part), ...travelling };
    const lift = 3.5 * arch(part);
    // A single step is footwork, which keeps its guard up and its eyes on the foe.
    if (steps.length === 1) return { pose: blend(piece.pose, POSES.pass, 0.6 * arch(part)), lift };
    return { pose: blend(POSES.stride, POSES.pass, arch(part)), lift, ...travelling };
  },
  swung(moment) {
    const { piece, cue, part, other } = moment;
    const area = cue.area ?? [];
    const shape = shapeOfForm(piece.at, area);
    const pose = swung(moment, BLOWS[shape]);
    if (shape !== "sweep") {
      return { pose, ...goingFor(moment, area.length ? centre(area[0]) : other, 3 * DOWN) };
    }
    const turn = Math.cos(2 * Math.PI * eased(progress(part, 0.3, 0.8)));
    return { pose, facing: piece.facing * Math.sign(turn) * Math.max(0.35, Math.abs(turn)) };
  },
  struck: (moment) => (moment.cue.within ? {} : striking(moment)),
  takendown: striking,
  // At the round's end, a miss is an attack that never came near.
  missed: (moment) => (moment.cue.segment === END ? {} : { ...striking(moment), shift: undefined }),
  pushed: shoving,
  unmoved: shoving,
  redirected: (moment) => ({ pose: held(moment, POSES.block), ...goingFor(moment, moment.other) }),
  tossed: (moment) => ({
    pose: swung({ ...moment, part: Math.min(1, 2 * moment.part) }, BLOWS.throw),
  }),
  used: (moment) => ({ pose: swung(moment, [POSES.gather, POSES.cast]) }),
  woundup: (moment) => ({ pose: held(moment, POSES.gather) }),
  phasebegan: (moment) => ({ pose: held(moment, POSES.cast), size: 1 + 0.25 * arch(moment.part) }),
  harmed: flinching,
  wounded: flinching,
  fizzled: flinching,
  slipped: dropping(POSES.prone),
  knockedout: (moment) =>
    moment.timeline.round.before.spar
      ? { pose: blend(moment.piece.pose, POSES.salute, eased(moment.part)) }
      : dropping(POSES.down)(moment),
  fell: (moment) => (moment.cue.name ? tumbling(moment) : dropping(POSES.prone)(moment)),
  ousted: tumbling,
  surrendered: ({ part, piece }) => ({ pose: blend(piece.pose, POSES.kneel, eased(part)) }),
  fled: ({ part, piece, cue }) => {
    const away = cue.name === "escaped" ? part : arch(part) / 3;
    const shift = { x: -26 * away * piece.facing, y: 0 };
    return { pose: POSES.stride, facing: -piece.facing, shift, opacity: 1 - away };
  },
  arrived: ({ part }) => ({
    pose: POSES.leap,
    lift: 24 * (1 - part),
    opacity: part,
  }),
  removed: ({ part }) => ({ opacity: 1 - part }),
};

/** @type {Action} */
function takingABlow({ piece, cue, part, other, timeline }) {
  const { name } = piece.token;
  const action = timeline.find(name, "declared")?.name;
  const hurt = timeline.hurts(cue);
  const facing = other ? wayTo(piece.at, other) : piece.facing;
  const guard = action === "dodge" ? POSES.dodge : POSES.block;
  const ready = hurt && action !== "defend" ? piece.pose : guard;
  const felt = hurt ? POSES.recoil : guard;
  const back = (hurt ? 7 : 2.5) * arch(progress(part, IMPACT - 0.05, 1));
  const pose = posed(part, [0, piece.pose], [0.44, ready], [0.58, felt], [1, piece.pose]);
  return { pose, facing, shift: { x: -back * facing, y: 0 } };
}

/** @type {Record<string, Action>} */
const SUFFERING = {
  struck: takingABlow,
  pushed: (moment) => ({
    pose: held(moment, moment.cue.who === moment.cue.target ? POSES.leap : POSES.recoil),
  }),
  unmoved: (moment) => ({ pose: held(moment, POSES.mountain) }),
};

/** @param {Timeline} timeline @param {Piece} piece @param {number} time @returns {Piece} */
export function act(timeline, piece, time) {
  const { name, conditions, state } = piece.token;
  const declared = timeline.find(name, "declared");
  if (declared?.name === "defend" && piece.pose === looksOf(piece.token.style).guard) {
    const { settled } = timeline.script;
    const braced =
      progress(time, declared.from, declared.from + 0.25) - progress(time, settled, settled + 0.3);
    piece = { ...piece, pose: blend(piece.pose, POSES.block, braced) };
  }
  let acted = piece;
  for (const cue of timeline.cuesOf(name)) {
    if (time < cue.from || time >= cue.to) continue;
    const doer = !(cue.target === name && cue.event in SUFFERING);
    const action = doer ? cue.who === name && DOING[cue.event] : SUFFERING[cue.event];
    if (!action) continue;
    const other = timeline.placeOf((doer ? cue.target : cue.who) ?? "", cue.from);
    const part = progress(time, cue.from, cue.to);
    const change = action({ piece, cue, part, other, timeline });
    // One who is on the ground is struck where they lie.
    const lies = !doer && (state === "down" || "prone" in conditions);
    acted = { ...acted, ...change, ...(lies && { pose: piece.pose }) };
  }
  return acted;
}
