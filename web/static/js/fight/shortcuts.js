// The four steps and the style's forms, one press each, since nearly every round needs them.

import { announce } from "../client/voice.js";
import { button, byId, el, fill, say, set } from "../dom.js";

/** @import { Plan, Shortcut } from "messages" */
/**
 * @typedef {object} Handlers
 * @property {(line: string) => void} order
 * @property {(shortcut: Shortcut | null, slot: string) => void} point
 */

/** Each key goes with a place in its row. */
const ROWS = /** @type {const} */ ([
  { id: "footwork", slot: "move", keys: "lrbi" },
  { id: "forms", slot: "action", keys: "zxcvn" },
]);

/** It outlasts each plan, so that it keeps the focus and its rest after a press. */
class ShortcutButton {
  #label = el("span");
  // The title tells a screen reader the same, at length.
  #caption = el("small", { "aria-hidden": true });

  /** @param {Shortcut} shortcut @param {string} slot @param {string} key @param {Handlers} handlers */
  constructor(shortcut, slot, key, handlers) {
    this.shortcut = shortcut;
    this.key = key;
    const press = () => {
      const { order, chosen, why_not: whyNot } = this.shortcut;
      if (chosen) handlers.order(`${slot} clear`);
      else if (whyNot) announce("status", whyNot);
      else handlers.order(order);
    };
    const hint = key && el("kbd", { "aria-hidden": true }, key.toUpperCase());
    this.node = button(
      press,
      { "aria-keyshortcuts": key || undefined },
      hint,
      this.#label,
      this.#caption,
    );
    const point = () => handlers.point(this.shortcut, slot);
    const leave = () => handlers.point(null, slot);
    this.node.addEventListener("pointermove", point);
    this.node.addEventListener("pointerleave", leave);
    this.node.addEventListener("focus", () => this.node.matches(":focus-visible") && point());
    this.node.addEventListener("blur", leave);
  }

  /** @param {Shortcut} shortcut */
  update(shortcut) {
    this.shortcut = shortcut;
    const { label, caption = "", note, chosen, why_not: whyNot } = shortcut;
    say(this.#label, label);
    say(this.#caption, caption);
    set(this.node, {
      title: whyNot || note,
      "aria-pressed": String(chosen),
      "aria-disabled": !!whyNot,
    });
  }
}

export class Shortcuts {
  #handlers;
  /** @type {Record<string, ShortcutButton[]>} */
  #buttons = { footwork: [], forms: [] };

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  /** @param {Plan} plan */
  show(plan) {
    for (const { id, slot, keys } of ROWS) {
      const shortcuts = plan[id] ?? [];
      if (shortcuts.length !== this.#buttons[id].length) {
        this.#buttons[id] = shortcuts.map(
          (each, n) => new ShortcutButton(each, slot, keys.charAt(n), this.#handlers),
        );
        fill(byId(id), ...this.#buttons[id].map(({ node }) => node));
      }
      shortcuts.forEach((each, n) => this.#buttons[id][n].update(each));
      byId(id).hidden = !shortcuts.length;
    }
  }

  /** Until the next plan comes, a press is the server's to judge. */
  lapse() {
    for (const each of Object.values(this.#buttons).flat()) {
      each.update({ ...each.shortcut, note: "", why_not: "", chosen: false, hexes: [] });
    }
    this.#handlers.point(null, "");
  }

  /** @param {string} pressed */
  press(pressed) {
    const all = Object.values(this.#buttons).flat();
    all.find(({ key }) => key === pressed.toLowerCase())?.node.click();
  }
}
