// Waits that run down between the game's messages.

import { el, say } from "../dom.js";

/** @type {WeakMap<Element, number>} */
const ends = new WeakMap();

/** @param {number} seconds */
function clock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, n) => String(part).padStart(n ? 2 : 1, "0")).join(":");
}

/** @param {Element} node */
function tick(node) {
  const left = Math.max(0, Math.ceil(((ends.get(node) ?? 0) - Date.now()) / 1000));
  say(node, `Wait ${clock(left)}`);
  if (!left) node.dispatchEvent(new Event("waited", { bubbles: true }));
}

/** It sends the event `waited` once it has run out. @param {number} seconds */
export function countdown(seconds) {
  const node = el("span", { class: "wait" });
  ends.set(node, Date.now() + 1000 * seconds);
  tick(node);
  return node;
}

setInterval(() => document.querySelectorAll(".wait").forEach(tick), 1000);
