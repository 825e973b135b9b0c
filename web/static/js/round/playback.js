// Plays rounds on the map: the last one in a live fight, or all of them in a replay.

import { byId, inputById, onPress, say, set } from "../dom.js";
import { effectsOf, showEffects } from "./effects.js";
import { END, LEAD, TICKS, Timeline } from "./timeline.js";

/** @import { Board } from "../map/board.js" */
/** @import { Effect } from "./effects.js" */
/** @import { Round } from "./timeline.js" */

const TICKS_A_SECOND = 20;
// With reduced motion, Play shows a still of every so many ticks.
const STILL = 15;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Playback {
  #board;
  #handlers;
  #scrubber = inputById("scrubber");
  /** @type {Round[]} */
  #rounds = [];
  #spar = false;
  /** @type {{timeline: Timeline, effects: Effect[]} | null} */
  #current = null;
  #tick = 0;
  #frame = 0;

  /**
   * `rest` draws the fight as it stands after the last round.
   * @param {Board} board
   * @param {{rest: () => void, moment?: (round: Round, segment: number) => void}} handlers
   */
  constructor(board, handlers) {
    this.#board = board;
    this.#handlers = handlers;
    onPress("play", () => (this.#frame ? this.pause() : this.play()));
    onPress("skip", () => this.skip());
    this.#scrubber.addEventListener("input", () => this.goTo(this.#scrubber.valueAsNumber));
  }

  get #length() {
    return this.#rounds.length * TICKS;
  }

  get isResting() {
    return this.#tick >= this.#length;
  }

  /** @param {Round[]} rounds @param {boolean} spar */
  load(rounds, spar) {
    this.pause();
    this.#rounds = rounds;
    this.#spar = spar;
    this.#tick = this.#length;
    set(this.#scrubber, { max: this.#length });
    byId("playback").hidden = !rounds.length;
  }

  play() {
    this.pause();
    const from = this.isResting ? 0 : this.#tick;
    const began = performance.now();
    const advance = () => {
      const tick = from + ((performance.now() - began) * TICKS_A_SECOND) / 1000;
      if (tick >= this.#length) return this.skip();
      this.#seek(calm.matches ? tick - ((tick - from) % STILL) : tick);
      this.#frame = requestAnimationFrame(advance);
    };
    advance();
    say(byId("play"), "Pause");
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    say(byId("play"), this.isResting ? "Replay" : "Play");
  }

  /** @param {number} tick */
  goTo(tick) {
    this.#seek(Math.min(tick, this.#length));
    this.pause();
  }

  skip() {
    this.goTo(this.#length);
  }

  /** @param {number} tick */
  #seek(tick) {
    this.#tick = tick;
    this.#scrubber.valueAsNumber = tick;
    this.#board.frame.classList.toggle("playing", !this.isResting);
    if (this.isResting) {
      showEffects(this.#board, [], 0);
      this.#caption(
        this.#rounds.length ? `After round ${this.#rounds.at(-1)?.told.round}` : "",
        "",
      );
      this.#handlers.rest();
      return;
    }
    const round = this.#rounds[Math.floor(tick / TICKS)];
    const segment = (tick % TICKS) - LEAD;
    if (this.#current?.timeline.round !== round) {
      const timeline = new Timeline(round);
      this.#current = { timeline, effects: effectsOf(timeline, this.#spar) };
    }
    const state = segment < END ? round.before : round.after;
    this.#board.draw(round.map, state, this.#current.timeline.pieces(segment));
    showEffects(this.#board, this.#current.effects, segment);
    const part = segment < 1 ? "dice" : segment >= END ? "end" : `segment ${Math.floor(segment)}`;
    const beat = round.told.beats.findLast((each) => each.segment <= segment);
    this.#caption(`Round ${round.told.round}, ${part}`, beat?.text ?? "");
    this.#handlers.moment?.(round, segment);
  }

  /** @param {string} when @param {string} what */
  #caption(when, what) {
    say(byId("moment"), when);
    say(byId("beat"), what);
    set(this.#scrubber, { "aria-valuetext": `${when}. ${what}` });
  }
}
