// Waits that run down between the game's messages.

import { clockTime, el, say } from "../dom.js";

/** Of those that are running. @type {WeakMap<Element, number>} */
const ends = new WeakMap();

/** @param {Element} node */
function tick(node) {
  const end = ends.get(node);
  if (end === undefined) return;
  const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
  say(node, `Wait ${clockTime(left)}`);
  if (left) return;
  ends.delete(node);
  node.dispatchEvent(new Event("waited", { bubbles: true }));
}

/** It sends the event `waited` once, as it runs out. @param {number} seconds */
export function countdown(seconds) {
  const node = el("span", { class: "wait" });
  ends.set(node, Date.now() + 1000 * seconds);
  tick(node);
  return node;
}

setInterval(() => document.querySelectorAll(".wait").forEach(tick), 1000);
