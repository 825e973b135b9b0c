// The field at the top of a page of the menu: a hex, a count, or a Flavor.

import { speak } from "../client/voice.js";
import { el, onSubmit, say, set } from "../dom.js";

/** @import { Entry } from "messages" */

/** @type {Record<string, string>} */
const PROMPTS = { HEX: "Pick a hex on the map, or name it", COUNT: "How many hexes", TEXT: "Text" };

/** A Flavor that has been typed, and that the game has yet to take. It outlasts its page. */
let draft = "";

export const dropDraft = () => void (draft = "");

/** As the game counts. @param {string} text */
const lengthOf = (text) => [...text.trim().normalize()].length;

/** @param {string} asks @param {string} verb @param {HTMLElement[]} rest @param {HTMLInputElement} input */
function form(asks, verb, input, ...rest) {
  set(input, { id: "answer", autocomplete: "off", required: true });
  const label = el("label", { for: "answer" }, PROMPTS[asks]);
  return el("form", {}, label, input, el("button", {}, verb), ...rest);
}

/** @param {Entry} page @param {(line: string) => void} preview */
export function placeForm({ order, asks = "" }, preview) {
  const input = el("input");
  const node = form(asks, "Show", input);
  onSubmit(node, () => preview(`${order} ${input.value}`));
  return node;
}

/** @param {Entry} page @param {string} now what is set @param {(line: string) => void} give */
export function textForm({ order, longest = Infinity }, now, give) {
  const input = el("input", { value: draft || now, "aria-describedby": "length" });
  const length = el("p", { id: "length" });
  const node = form("TEXT", "Set", input, length);
  const over = () => lengthOf(input.value) - longest;
  const count = () => {
    const used = `${lengthOf(input.value)} of ${longest} characters.`;
    say(length, over() > 0 ? `${used} Cut ${over()} to set it.` : used);
    set(input, { "aria-invalid": over() > 0 });
  };
  count();
  input.addEventListener("input", () => {
    draft = input.value;
    count();
  });
  onSubmit(node, () => {
    if (over() <= 0) return give(`${order} ${input.value}`);
    speak(length.textContent ?? "");
    input.focus();
  });
  return node;
}
