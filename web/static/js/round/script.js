// When each of a round's events is shown, in seconds. The engine's segments give only the order:
// a lull takes no time, and each fighter does one thing at once, so that every blow can be seen.

/** @import { Beat, Events, Happening } from "messages" */
/**
 * A form's blow comes `within` the form's own movement. `count` is how many of its kind that
 * fighter has had before it.
 * @typedef {Happening & {from: number, to: number, count: number, within?: Cue}} Cue
 * @typedef {{dice: Happening[], cues: Cue[], beats: (Beat & {from: number})[], settled: number,
 *   length: number}} Script
 */

/** @type {Record<string, number>} */
const SECONDS = {
  stepped: 0.3,
  swung: 0.9,
  struck: 0.46,
  missed: 0.4,
  redirected: 0.3,
  pushed: 0.42,
  unmoved: 0.42,
  used: 0.75,
  woundup: 0.75,
  fizzled: 0.5,
  tossed: 0.7,
  takendown: 0.55,
  reshaped: 0.5,
  harmed: 0.45,
  slipped: 0.6,
  fell: 0.7,
  ousted: 0.7,
  fled: 0.6,
  removed: 0.4,
  arrived: 0.5,
  healed: 0.5,
  wounded: 0.5,
  afflicted: 0.25,
  resisted: 0.3,
  noticed: 0.45,
  phasebegan: 0.8,
  reckoned: 0.5,
  knockedout: 0.7,
  surrendered: 0.7,
};
// How far through a movement its blow lands.
export const IMPACT = 0.5;
// A die tumbles, and one that explodes throws another after it.
export const DIE = { tumbles: 0.4, next: 0.65, mostThrows: 4 };
const READING = { dice: 0.55, beat: 0.65, lastBeat: 0.3, end: 1.1 };
const CHAIN = 0.14;
const END = 61;

/** For each die, how many explosions led to it. @param {Happening} roll */
export function throwsOf({ dice = [], qi_dice: qi = [], exploded = [] }) {
  let depth = 0;
  return [...dice, ...qi].map((_, n) => {
    depth = exploded.includes(n - 1) ? depth + 1 : 0;
    return Math.min(depth, DIE.mostThrows);
  });
}

/** Only of those whom a blow concerned. Of a crowd, the viewer's own and any that explode.
 * @param {Happening[]} events @param {string} you
 */
function diceWorthSeeing(events, you) {
  const blows = events.filter(({ event }) => event === "struck");
  const met = new Set(blows.flatMap(({ who, target }) => [who, target]));
  const rolls = events.filter(({ event, who }) => event === "rolled" && met.has(who));
  const own = rolls.filter(({ who }) => who === you);
  const rest = rolls.filter(({ who, exploded }) => who !== you && (rolls.length <= 4 || exploded));
  return [...own, ...rest].slice(0, 4);
}

/** The engine reckons all losses at the end. One who drops before then has theirs as they drop.
 * @param {Happening[]} events
 */
function withLossesBeforeFalls(events) {
  const kinds = Map.groupBy(events, ({ event }) => event);
  const fallen = new Set(kinds.get("knockedout")?.map(({ who }) => who));
  const losses = new Map(kinds.get("reckoned")?.map((each) => [each.who, each]));
  return events.flatMap((each) => {
    const loss = each.event === "knockedout" && losses.get(each.who);
    if (loss) return [{ ...loss, segment: each.segment }, each];
    return each.event === "reckoned" && fallen.has(each.who) ? [] : each;
  });
}

/** @param {Events} told @param {string} you @returns {Script} */
export function scriptOf({ events, beats: sentences }, you) {
  const dice = diceWorthSeeing(events, you);
  const throws = Math.max(...dice.flatMap(throwsOf));
  /** @type {Cue[]} */
  const cues = [];
  /** @type {Script["beats"]} */
  const beats = [];
  /** When each fighter has done what they are doing. @type {Map<string, number>} */
  const free = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  let now = dice.length ? DIE.tumbles + DIE.next * throws + READING.dice : 0.2;
  let [settled, read] = [now, 0];

  const bySegment = Map.groupBy(withLossesBeforeFalls(events), ({ segment }) => segment);
  for (let segment = 0; segment <= END; segment++) {
    const said = sentences.filter((each) => each.segment === segment);
    if (segment === END) now = settled;
    if (said.length) now = Math.max(now, read);
    const first = cues.length;
    /** @type {Map<string | undefined, Cue>} */
    const forms = new Map();
    // What comes of a change in the ground waits for it.
    let floor = now;
    for (const each of bySegment.get(segment) ?? []) {
      const { event, who = "", target = "", by = "" } = each;
      const seconds = SECONDS[event] ?? 0;
      const named = event === "reshaped" ? [] : [who, target];
      const parties = named.filter((name) => name && name !== "?");
      const within = event === "struck" && who !== "?" ? forms.get(who) : undefined;
      // One who follows a shove keeps pace with it.
      const shove = cues.at(-1);
      const follows = event === "stepped" && shove?.event === "pushed" && shove.who === who;
      let from = Math.max(floor, ...[...named, by, who].map((name) => free.get(name) ?? 0));
      if (within) from = within.from + IMPACT * (within.to - within.from - seconds);
      if (follows && shove.segment === segment) from = shove.from + IMPACT * seconds;
      const count = counts.get(`${event} ${who}`) ?? 0;
      const cue = { ...each, from, to: from + seconds, count, within };
      counts.set(`${event} ${who}`, count + 1);
      cues.push(cue);
      for (const name of parties) free.set(name, Math.max(cue.to, free.get(name) ?? 0));
      if (event === "swung") forms.set(who, cue);
      if (each.cause === "detonate") floor = from + CHAIN;
      settled = Math.max(settled, cue.to);
    }
    const starts = cues.slice(first).flatMap(({ from, to }) => (to > from ? from : []));
    const opens = starts[0] ?? now;
    for (const beat of said) {
      const from = Math.max(opens, read);
      beats.push({ ...beat, from });
      read = from + (segment === END ? READING.lastBeat : READING.beat);
    }
    now = starts.reduce((latest, from) => Math.max(latest, from), now);
  }
  return { dice, cues, beats, settled, length: Math.max(settled, read) + READING.end };
}
