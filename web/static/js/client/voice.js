// All that a screen reader is told unasked goes through here, so that it is told once and in order.
// The live region is never hidden, or what is added as it appears would be lost. It has no name,
// which Firefox would say before each line.

import { byId, el, say, uppermostDialog } from "../dom.js";

// What comes together is said as one passage, after any move of the focus that it caused.
const GATHER = 100;
// Chromium reports changes in batches, and those of one batch in any order. And a screen reader
// drops what it is told while it is swamped by a new screen.
export const PAUSE = 500;
// Then it goes, so that one who reads the page does not meet the story twice.
const KEPT = 20_000;

/** @type {string[]} */
const waiting = [];
let notBefore = 0;
let gathering = 0;
let padded = false;

/** Without a stop, a heading runs into the line below it. @param {string} line */
const stopped = (line) => (/[\p{L}\p{N})]$/u.test(line) ? `${line}.` : line);

function flush() {
  gathering = 0;
  // Behind a dialog the region is mute, so one that may stay open has its own.
  const dialog = uppermostDialog();
  const region = dialog ? dialog.querySelector(".voice") : byId("voice");
  if (!waiting.length || !region) return;
  if (performance.now() < notBefore || document.readyState !== "complete") return flushSoon();
  // Orca takes the same words twice running for a browser's mistake.
  padded = !padded;
  const passage = el("div", {}, waiting.splice(0).join("\n") + (padded ? "\u00a0" : ""));
  region.append(passage);
  setTimeout(() => passage.remove(), KEPT);
  pause();
}

function flushSoon() {
  gathering ||= setTimeout(flush, GATHER);
}

/** What is waiting is said once the page has settled. */
export function pause() {
  notBefore = performance.now() + PAUSE;
  flushSoon();
}

/** @param {string} text */
export function speak(text) {
  const lines = text.split("\n").map((line) => line.trim());
  waiting.push(...lines.filter(Boolean).map(stopped));
  flushSoon();
}

/** Shows it, and speaks it if it can be seen. @param {string} id @param {string} text */
export function announce(id, text) {
  say(byId(id), text);
  if (byId(id).checkVisibility()) speak(text);
}

/** What a region holds when a dialog closes is said again, so they are emptied as one opens. */
export function empty() {
  for (const region of document.querySelectorAll("#voice, .voice")) region.replaceChildren();
}

export function hush() {
  waiting.length = 0;
  empty();
}

addEventListener("load", pause);
