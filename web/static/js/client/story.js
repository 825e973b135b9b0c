// The story: everything that the game says in text.

import { byId, el } from "../dom.js";
import { on } from "./link.js";

const MOST_KEPT = 500;
// The page draws these for itself.
const DRAWN = ["menu", "welcome"];
// Columns, rules and maps need letters of one width.
const TABLE = /\S {3,}\S|[\u2500-\u257f]|[-=+]{6}/;
const HUES = ["grey", "red", "green", "yellow", "blue", "magenta", "cyan", "strong"];
// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[([\d;]*)m/;

/** A terminal's colour, as the nearest of the theme's, all of which can be read on paper.
 * @param {number} colour
 */
function hueOf(colour) {
  if (colour < 16) return HUES[colour % 8];
  if (colour >= 232) return "grey";
  const parts = [36, 6, 1].map((place) => Math.floor((colour - 16) / place) % 6);
  const most = Math.max(...parts);
  return HUES[parts.reduce((bits, part, n) => bits | (Number(part > 0.6 * most) << n), 0)];
}

/** The stretches of text between ANSI colour codes. @param {string} text */
function runs(text) {
  let hue = "";
  return text.split(COLOUR).map((part, n) => {
    if (n % 2 === 0) return hue && part ? el("span", { class: hue }, part) : part;
    const [code, , colour] = part.split(";").map(Number);
    if (code === 0) hue = "";
    else if (code === 38) hue = hueOf(colour);
    else if (code >= 30 && code < 38) hue = hueOf(code - 30);
    return null;
  });
}

let following = true;

/** @param {HTMLElement} passage */
function append(passage) {
  const story = byId("story");
  story.append(passage);
  if (story.childElementCount > MOST_KEPT) story.firstElementChild?.remove();
  if (following) story.scrollTop = story.scrollHeight;
}

/** The player knows what they typed, so it is not read out. @param {string} line */
export function echo(line) {
  following = true;
  append(el("p", { class: "echo", "aria-hidden": true }, line));
}

export const clearStory = () => byId("story").replaceChildren();

export function startStory() {
  const story = byId("story");
  story.addEventListener("scroll", () => {
    following = story.scrollHeight - story.scrollTop - story.clientHeight < 60;
  });
  new ResizeObserver(() => following && (story.scrollTop = story.scrollHeight)).observe(story);
  on("text", (text, { type }) => {
    if (DRAWN.includes(String(type))) return;
    const passage = el("p", {}, ...runs(text.replace(/^\n+|\n+$/g, "")));
    if (type === "round") passage.className = "round";
    else if (TABLE.test(passage.textContent ?? "")) passage.className = "table";
    append(passage);
  });
}
