// The story: everything that the game says in text.

import { byId, el, onPress, set } from "../dom.js";
import { on } from "./link.js";
import { pause, speak } from "./voice.js";

const MOST_KEPT = 500;
const LEEWAY = 4;
// Columns need letters of one width. A map, known by its row of letters, must not wrap either.
const TABLE = /\S {3,}\S|[\u2500-\u257f]|[-=+]{6}/;
const MAP = /^ +[A-Z]{1,2}( +[A-Z]{1,2})+ *$/m;
const SEED = /^(Fight \d+\. Seed hash|Seed): \w{32}/;
const UNSPEAKABLE = "A map is drawn here. To have it in words, type: screenreader on";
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
    // Bold before a colour only asks for its bright shade. After one it is emphasis.
    else if (code === 1) hue = hue && hue !== "strong" ? `${hue} strong` : "strong";
    else if (code === 38) hue = hueOf(colour);
    else if (code >= 30 && code < 38) hue = hueOf(code - 30);
    return null;
  });
}

/** @param {string} text */
const trimmed = (text) => text.replace(/^\n+|\n+$/g, "");

/** Its figures are the indented lines, which a terminal would show in columns. @param {string} text */
function round(text) {
  const line = (/** @type {string} */ words) =>
    words.startsWith("  ")
      ? el(
          "p",
          { class: "figures" },
          ...runs(
            words
              .trim()
              .replace(/(?<=[\d+=-]) (?=\w)/g, "\u00a0")
              .replace(/ {2,}/g, "\u00a0· "),
          ),
        )
      : el("p", {}, ...runs(words));
  return el("div", { class: "round" }, ...trimmed(text).split("\n").map(line));
}

/** @param {string} text */
export const uncoloured = (text) => text.replace(new RegExp(COLOUR, "g"), "");

let following = true;
/** @type {Element | null | undefined} said before a fight's opening, and kept in view until something is done */
let briefing;
/** @type {Element | undefined} */
let lastSaid;
let top = 0;
let height = 0;

/** Shows the newest passage, from its start if there is no room for all of it. */
function follow() {
  const story = byId("story");
  const newest = briefing?.isConnected ? briefing : story.lastElementChild;
  height = story.clientHeight;
  if (!following || !(newest instanceof HTMLElement)) return;
  story.scrollTop = newest.offsetTop - LEEWAY;
  top = story.scrollTop;
}

/** @param {HTMLElement} passage */
function append(passage) {
  const story = byId("story");
  story.append(passage);
  if (story.childElementCount > MOST_KEPT) story.firstElementChild?.remove();
  follow();
}

/** The player knows what they typed, so it is not read out. @param {string} line */
export function echo(line) {
  following = true;
  briefing = null;
  append(el("p", { class: "echo" }, line));
}

/** Something that the page has to say for itself. @param {string} words */
export function remark(words) {
  append(el("p", {}, words));
  speak(words);
}

export const clearStory = () => byId("story").replaceChildren();

/** On a phone the story can take the whole screen. @param {boolean} open */
export const unroll = (open) => set(byId("unroll"), { "aria-pressed": String(open) });

export function startStory() {
  const story = byId("story");
  story.addEventListener("scroll", () => {
    // A change of screen resizes it and so moves it, and that is not the reader scrolling back.
    if (story.clientHeight !== height) return;
    const atEnd = story.scrollHeight - story.scrollTop - story.clientHeight < 30;
    following = atEnd || (following && story.scrollTop >= top);
    top = story.scrollTop;
  });
  onPress("unroll", () => unroll(byId("unroll").ariaPressed !== "true"));
  for (const act of ["click", "keydown"]) document.addEventListener(act, () => (briefing = null));
  new ResizeObserver(follow).observe(story);
  on("text", (text, { type }) => {
    if (type === "opening") {
      briefing = lastSaid;
      follow();
    }
    // The page draws these for itself. The spoken form of the menu has no colour, and stays.
    if (type === "welcome" || ((type === "opening" || type === "menu") && COLOUR.test(text)))
      return;
    const passage = type === "round" ? round(text) : el("p", {}, ...runs(trimmed(text)));
    if (MAP.test(passage.textContent ?? "")) passage.className = "table drawing";
    else if (type !== "round" && TABLE.test(passage.textContent ?? "")) passage.className = "table";
    else if (SEED.test(text)) passage.className = "figures";
    if (type === "round") briefing = null;
    // The map has its own notice of what a fight's opening triggers announce.
    if (type !== "interlude" && type !== "seal") lastSaid = passage;
    append(passage);
    const atGate = (document.body.dataset.screen ?? "gate") === "gate";
    // The gate has its own place for a parting.
    if (atGate && type === "parting") return;
    // Much of the page is about to be drawn.
    if (atGate || type === "round") pause();
    speak(passage.matches(".drawing") ? UNSPEAKABLE : uncoloured(text));
  });
}
