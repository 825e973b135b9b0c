// Asking the game again for what may have changed.

import { on } from "./link.js";

const SOON = 150;
const NOW_AND_THEN = 5000;

/** A function that does it shortly, and once for all the calls until then. @param {() => void} ask */
export function soon(ask) {
  let waiting = 0;
  return () => {
    waiting ||= setTimeout(() => {
      waiting = 0;
      ask();
    }, SOON);
  };
}

/** Nearly every change is told in text, so any text is the cue. @param {() => void} ask */
export function keepAsking(ask) {
  const askSoon = soon(ask);
  on("text", askSoon);
  on("Char.Status", askSoon);
  document.addEventListener("waited", askSoon);
  setInterval(() => document.hidden || askSoon(), NOW_AND_THEN);
}
