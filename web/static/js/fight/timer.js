// The round's timer. The server's own warning is what gets spoken.

import { byId, say } from "../dom.js";

const URGENT = 20;

let ticking = 0;

/** @param {number | null} seconds @param {boolean} paused */
export function showTimer(seconds, paused) {
  const node = byId("timer");
  const ends = performance.now() + (seconds ?? 0) * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
    say(node, paused ? "Paused" : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    node.classList.toggle("urgent", !paused && left <= URGENT);
  };
  clearInterval(ticking);
  node.hidden = seconds === null && !paused;
  if (node.hidden) return;
  tick();
  ticking = setInterval(tick, 250);
}
