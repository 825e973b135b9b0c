// The seven slots: a button that opens each, and one that clears it.

import { button, byId, el, fill, say, set } from "../dom.js";
import { steadily } from "../double_presses.js";

/** @import { Slot } from "messages" */
/** @typedef {{open: (place: number) => void, clear: (word: string) => void}} Handlers */

export class Slots {
  /** @type {HTMLButtonElement[]} */
  buttons = [];
  /** @type {HTMLButtonElement[]} */
  #clears = [];
  #handlers;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  /** @param {Slot[]} slots */
  show(slots) {
    if (!this.buttons.length) this.#build(slots);
    const draw = () => slots.forEach((slot, n) => this.#draw(slot, n));
    const changed = slots.some(({ value }, n) => value !== this.#clears[n].textContent);
    // On a phone the orders close up as one goes, and another comes under the finger.
    if (changed) steadily(byId("given"), draw);
    else draw();
  }

  /** @param {Slot} slot @param {number} n */
  #draw({ title, value }, n) {
    const [opener, clear] = [this.buttons[n], this.#clears[n]];
    const [, , mark, words] = set(opener, { "data-set": !!value }).children;
    say(mark, value ? "set:" : "not set");
    say(words, value);
    if (!value && clear === document.activeElement) opener.focus();
    set(clear, { "data-set": !!value, "aria-label": `Clear ${title}: ${value}` });
    say(clear.children[0], value);
  }

  /** @param {Slot[]} slots */
  #build(slots) {
    this.buttons = slots.map(({ key, title, word }, n) =>
      button(
        () => this.#handlers.open(n),
        { id: `slot-${word}`, class: "slot" },
        el("kbd", { "aria-hidden": true }, key),
        el("span", { class: "title" }, title),
        el("span", { class: "unseen" }),
        el("span", { class: "value" }),
      ),
    );
    this.#clears = slots.map(({ word }) =>
      button(
        () => this.#handlers.clear(word),
        { id: `clear-${word}`, class: "clear", title: "Clear", "data-meaning": word },
        el("span"),
      ),
    );
    fill(byId("slots"), ...this.buttons);
    fill(byId("given"), ...this.#clears);
  }
}
