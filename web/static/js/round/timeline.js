// Where everybody is at any moment of a round, so that it can be played or scrubbed either way.

import { DOWN, between, centre } from "../map/geometry.js";

/** @import { Events, FightState, Happening, Map as Field, Token } from "messages" */
/** @import { Piece } from "../map/tokens.js" */
/** @typedef {{map: Field, before: FightState, after: FightState, told: Events}} Round */

export const END = 61;
// Ticks of the scrubber: the dice are shown before segment 1, and the damage after the last.
export const LEAD = 12;
export const TICKS = LEAD + END + 20;

const STRIDE = 8;
const SKID = 3;
const LUNGE = 2.5;

/** One who is seen only in mid-round. @param {string} name @param {string} side @returns {Token} */
function glimpse(name, side) {
  const blank = { stance: "", style: "", weapon: "", conditions: {}, orders: [] };
  const figures = { number: 0, hp: 0, maxhp: 0, qi: 0, npc: false, done: false };
  return { name, side, at: "A1", state: "fighting", ...blank, ...figures };
}

/** What a guard sees, and their next steps, hold only from where they stood. @param {Token} token */
function underWay(token) {
  const watch = token.watch && { ...token.watch, plain: [], glimpsed: [] };
  return { ...token, watch, steps: [] };
}

/** @param {Happening} each */
export const isSpoilt = ({ cause }) => cause === "moved" || cause === "held";

export class Timeline {
  /** @param {Round} round */
  constructor(round) {
    this.round = round;
    const mover = (/** @type {Happening} */ each) =>
      each.event === "pushed" ? each.target : each.who;
    this.byFighter = Map.groupBy(round.told.events, mover);
    this.before = new Map(round.before.fighters.map((token) => [token.name, token]));
    this.after = new Map(round.after.fighters.map((token) => [token.name, token]));
  }

  /** Null while they are out of sight. @param {string} name @param {number} segment */
  placeOf(name, segment) {
    const start = this.before.get(name);
    let at = start ? centre(start.at) : null;
    let free = 0;
    for (const { event, segment: when, at: hex, amount: cost } of this.byFighter.get(name) ?? []) {
      if (event === "vanished" && when <= segment) at = null;
      if ((event === "sighted" || event === "arrived") && hex && when <= segment) at = centre(hex);
      if (!at || !hex || (event !== "stepped" && event !== "pushed")) continue;
      // A walk arrives in its segment. A shove, the step that follows it and a leap start in theirs.
      const ends = !cost || when <= free ? when + SKID : when;
      const starts = ends > when ? when : Math.max(free, when - STRIDE);
      if (segment <= starts) break;
      at = between(at, centre(hex), Math.min(1, (segment - starts) / (ends - starts)));
      free = when;
    }
    return at;
  }

  /** Whether one that was announced before this round is still to fall.
   * @param {string} name @param {number} segment
   */
  #isWindingUp(name, segment) {
    const events = this.byFighter.get(name) ?? [];
    const over = events.some((each) => (each.windup || isSpoilt(each)) && each.segment <= segment);
    return !!this.before.get(name)?.windup && !over;
  }

  /** @param {string} name @param {number} segment @returns {Piece | null} */
  #piece(name, segment) {
    let at = this.placeOf(name, segment);
    if (!at) return null;
    const [before, after] = [this.before.get(name), this.after.get(name)];
    let token =
      (segment >= END ? after : null) ??
      before ??
      after ??
      glimpse(name, this.round.told.sides[name]);
    if (segment < END && !this.#isWindingUp(name, segment)) token = { ...token, windup: null };
    if (segment > 0 && segment < END) token = underWay(token);
    for (const each of this.byFighter.get(name) ?? []) {
      const { event, segment: when, target = "" } = each;
      if (event === "noticed" && when <= segment && segment < END && token.watch) {
        const alert = each.name === "alarmed" ? "alarmed" : "suspicious";
        token = { ...token, watch: { ...token.watch, alert } };
      }
      if (event === "ousted" && when + 2 * SKID <= segment) token = { ...token, state: "out" };
      if (event === "knockedout" && when + LUNGE <= segment) {
        token = { ...token, state: "down", windup: null, watch: null };
      }
      const swing =
        event === "struck" || event === "takendown" ? 1 - Math.abs(segment - when) / LUNGE : 0;
      const foe = swing > 0 && this.placeOf(target, when);
      if (foe && Math.hypot(foe.x - at.x, foe.y - at.y) < 1.5 * DOWN) {
        at = between(at, foe, 0.22 * swing);
      }
    }
    return { token, at };
  }

  /** @param {number} segment */
  pieces(segment) {
    return Object.keys(this.round.told.sides).flatMap((name) => this.#piece(name, segment) ?? []);
  }
}
