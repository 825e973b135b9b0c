// While a new round plays, the messages that would give away its result wait for it.

import { holdBack, letThrough } from "../client/link.js";

/** @import { Events, FightState } from "messages" */

/** Whether it ends the fight, or the viewer's part in it.
 * @param {Events} told @param {FightState} before @param {FightState} after
 */
function isLast({ events }, before, after) {
  const stands = (/** @type {FightState} */ { you, fighters }) =>
    fighters.some(({ name, state }) => name === you && state === "fighting");
  return events.some(({ event }) => event === "ended") || (stands(before) && !stands(after));
}

export class Suspense {
  /**
   * A round's text comes between its events and its state, and is held while it is `coming`. If
   * the fight `goes on`, nothing later is: the player may talk and give orders meanwhile. After
   * the `last` round everything is, even the fight that follows.
   * @type {"" | "coming" | "goes on" | "last"}
   */
  #stage = "";
  #handlers;

  /** `lastRound` is shown its state ahead of all others. `news` is for each text after that.
   * @param {{lastRound: (state: FightState) => void, news: () => void}} handlers
   */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  get isOn() {
    return !!this.#stage;
  }

  /** @param {Events} told @param {FightState} before */
  begin(told, before) {
    this.#stage = "coming";
    holdBack((name, body) => {
      if (this.#stage === "last") {
        if (name === "text") this.#handlers.news();
      } else if (this.#stage === "coming" && name === "Combat.State") {
        this.#stage = isLast(told, before, body) ? "last" : "goes on";
        if (this.#stage === "last") this.#handlers.lastRound(body);
      } else if (name === "Combat.End") {
        this.#stage = "last";
      }
      return this.#stage === "last" || (this.#stage === "coming" && !name.startsWith("Combat."));
    });
  }

  end() {
    this.#stage = "";
    letThrough();
  }
}
