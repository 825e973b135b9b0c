// The quickmenu: seven slots, Done, and the pages of choices behind them.

import { run } from "../client/command.js";
import { button, byId, el, fill, onPress, onSubmit, refill, say, set } from "../dom.js";

/** @import { AskPage, Entry, Menu, Page } from "messages" */
/**
 * @typedef {{order: (line: string) => void, preview: (line: string) => void,
 *   askPage: (slot: AskPage["slot"]) => void}} Handlers
 */

/** @type {Record<string, string>} */
const PROMPTS = { HEX: "Pick a hex on the map, or name it", COUNT: "How many hexes", TEXT: "Text" };

export class Quickmenu {
  #handlers;
  /** @type {Menu | null} */
  #menu = null;
  /** @type {HTMLButtonElement[]} */
  #slots = [];
  /** @type {number | null} the slot whose page is open or on its way */
  #open = null;
  /** @type {Entry[]} from the slot's page down to the one that is shown */
  #trail = [];

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    onPress("done", () => handlers.order("done"));
    for (const extra of byId("extras").querySelectorAll("button")) {
      extra.addEventListener("click", () => {
        run(extra.dataset.command ?? "");
        this.close();
      });
    }
  }

  /** How an order starts that waits for a hex from the map. */
  get aiming() {
    const entry = this.#trail.at(-1);
    return entry?.asks === "HEX" ? entry.order : "";
  }

  /** @param {Menu} menu */
  show(menu) {
    if (menu.round !== this.#menu?.round) this.close();
    this.#menu = menu;
    if (!this.#slots.length) {
      this.#slots = menu.slots.map(({ key, title, word }, n) =>
        button(
          () => this.#ask(n),
          { id: `slot-${word}`, class: "slot" },
          el("kbd", { "aria-hidden": true }, key),
          el("span", { class: "title" }, title),
          el("span", { class: "unseen" }),
          el("span", { class: "value" }),
        ),
      );
      byId("slots").prepend(...this.#slots);
    }
    menu.slots.forEach(({ value }, n) => {
      const [, , mark, words] = set(this.#slots[n], { "data-set": !!value }).children;
      say(mark, value ? "set:" : "not set");
      say(words, value);
    });
    set(byId("done"), { "data-set": menu.done });
    say(byId("needs"), menu.done ? "You are Done. Waiting for the others." : menu.needs.join(" "));
    if (this.#open !== null) this.#ask(this.#open);
  }

  /** @param {Page} message */
  showPage({ page }) {
    if (this.#open === null || page.key !== this.#menu?.slots[this.#open].key) return;
    const [, ...below] = this.#trail;
    const fresh = !this.#trail.length;
    this.#trail = [page];
    for (const { key } of below) {
      const entry = this.#trail.at(-1)?.entries?.find((each) => each.key === key);
      if (entry) this.#trail.push(entry);
    }
    this.#drawPage(fresh);
  }

  /** Whether there was a page to leave. */
  back() {
    if (this.#open === null) return false;
    this.#trail.pop();
    if (this.#trail.length) this.#drawPage(true);
    else this.close();
    return true;
  }

  close() {
    if (this.#open === null) return;
    const focused = byId("page").contains(document.activeElement);
    byId("page").hidden = true;
    byId("hub").hidden = false;
    if (focused) this.#slots[this.#open].focus();
    this.#open = null;
    this.#trail = [];
  }

  /** The same numbers as in the text menu. @param {string} key */
  press(key) {
    const page = this.#trail.at(-1);
    const entry = page?.entries?.find((each) => each.key === key);
    if (key === "0") this.back();
    else if (entry) this.#choose(entry);
    else if (!page) [...this.#slots, byId("done")][Number(key) - 1]?.click();
  }

  /** @param {number} slot */
  #ask(slot) {
    this.#open = slot;
    this.#handlers.askPage(/** @type {AskPage["slot"]} */ (this.#menu?.slots[slot].word));
  }

  /** @param {Entry} entry */
  #choose(entry) {
    if (entry.why_not) return;
    if (entry.entries?.length || entry.asks) {
      this.#trail.push(entry);
      this.#drawPage(true);
    } else if (this.aiming && this.#trail.length > 1) {
      this.#handlers.preview(entry.order);
    } else {
      this.#handlers.order(entry.order);
      this.close();
    }
  }

  /** @param {Entry} entry */
  #row(entry) {
    const { key, label, note, why_not: whyNot, chosen, entries, asks } = entry;
    const attributes = {
      class: entries?.length || asks ? "entry more" : "entry",
      "aria-disabled": !!whyNot,
      "aria-current": !!chosen,
    };
    return button(
      () => this.#choose(entry),
      attributes,
      el("kbd", { "aria-hidden": true }, key),
      el("span", { class: "title" }, label),
      el("span", { class: "note" }, whyNot || note),
    );
  }

  /** @param {Entry} page @param {string} asks */
  #form(page, asks) {
    const text = asks === "TEXT" && this.#open !== null ? this.#menu?.slots[this.#open].value : "";
    const input = el("input", { id: "answer", autocomplete: "off", required: true, value: text });
    const label = el("label", { for: "answer" }, PROMPTS[asks]);
    const form = el("form", {}, label, input, el("button", {}, asks === "TEXT" ? "Set" : "Show"));
    onSubmit(form, () => {
      const line = `${page.order} ${input.value}`;
      if (asks !== "TEXT") return this.#handlers.preview(line);
      this.#handlers.order(line);
      this.close();
    });
    return form;
  }

  /** @param {boolean} entered it is a different page from before */
  #drawPage(entered) {
    const page = this.#trail[this.#trail.length - 1];
    refill(byId("entries"), ...(page.entries ?? []).map((entry) => this.#row(entry)));
    if (!entered) return;
    fill(
      byId("page-head"),
      el(
        "div",
        {},
        el("h3", {}, page.label),
        button(() => this.back(), {}, "Back"),
      ),
      page.note && el("p", { class: "note" }, page.note),
      page.asks && this.#form(page, page.asks),
    );
    byId("extras").hidden = this.#menu?.slots[this.#open ?? 0].word !== "options";
    byId("hub").hidden = true;
    byId("page").hidden = false;
    const first = page.asks === "TEXT" || page.asks === "COUNT" ? byId("answer") : null;
    (first ?? byId("entries").querySelector("button") ?? byId("map")).focus();
  }
}
