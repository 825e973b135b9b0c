// The player's own name and health, at the top of the page.

import { byId, say, set } from "../dom.js";
import { health, healthWords } from "../health.js";
import { on } from "./link.js";

/** @typedef {{hp: number, maxhp: number, spar: boolean}} Health */

let now = { hp: 0, maxhp: 0, spar: false };
/** @type {Health | null} */
let paced = null;

function draw() {
  const shown = paced ?? now;
  const { count, most } = health(shown, shown.spar);
  say(byId("hp"), most ? healthWords(shown, shown.spar) : "");
  set(byId("hp-bar"), { max: most, value: count });
}

/** As it is at some moment of a round that is playing, or with null as it really is.
 * @param {Health | null} fighter
 */
export function showHealthOf(fighter) {
  paced = fighter;
  draw();
}

export function startMasthead() {
  on("Char.Vitals", ({ hp, maxhp }) => {
    now = { ...now, hp, maxhp };
    draw();
  });
  on("Char.Status", ({ name, spar = false }) => {
    say(byId("own-name"), name);
    now = { ...now, spar };
    draw();
  });
}
