// The quickmenu: seven slots, Done, and the pages of choices behind them.

import { run } from "../client/command.js";
import { on } from "../client/link.js";
import { announce } from "../client/voice.js";
import { button, byId, el, fill, onPress, refill, say, set } from "../dom.js";
import { rest } from "../double_presses.js";
import { dropDraft, placeForm, textForm } from "./order_blank.js";
import { Slots } from "./slots.js";

/** @import { AskPage, Entry, Menu, Page, Preview } from "messages" */
/**
 * @typedef {object} Handlers
 * @property {(line: string) => void} order
 * @property {() => void} done
 * @property {(slot: string) => void} setting a slot is being set, here or from anywhere else
 * @property {(line: string) => void} preview
 * @property {(slot: AskPage["slot"]) => void} askPage
 */

// How long a 1 waits for a second digit, on a page that also has a 14.
const NEXT_DIGIT = 1500;

export class Quickmenu {
  #handlers;
  /** @type {Menu | null} */
  #menu = null;
  #slots = new Slots({
    open: (place) => this.#ask(place),
    clear: (word) => this.#order(`${word} clear`),
  });
  /** @type {number | null} the slot whose page is open or on its way */
  #open = null;
  /** @type {Entry[]} from the slot's page down to the one that is shown */
  #trail = [];
  /** @type {string[]} digits that were pressed while their page was on its way */
  #ahead = [];
  /** The start of a number that may go on. */
  #digits = "";
  #waiting = 0;
  /** @type {Preview | null} */
  #previewed = null;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    onPress("done", () => handlers.done());
    onPress("undone", () => run("combat undone"));
    on("gone", dropDraft);
  }

  /** How an order starts that waits for a hex from the map. */
  get aiming() {
    const entry = this.#trail.at(-1);
    return entry?.asks === "HEX" ? entry.order : "";
  }

  /** @param {Menu} menu */
  show(menu) {
    const before = this.#menu;
    this.#menu = menu;
    if (menu.round !== before?.round) {
      this.close();
      rest([byId("done")]);
    }
    this.#slots.show(menu.slots);
    menu.slots.forEach(({ word, value }, n) => {
      if (value === before?.slots[n].value) return;
      this.#handlers.setting(word);
      if (word === "flavor" && value) dropDraft();
    });
    set(byId("done"), { "data-set": menu.done });
    if (!menu.done && document.activeElement === byId("undone")) byId("done").focus();
    byId("undone").hidden = !menu.done;
    this.explainDone(this.#previewed);
    if (this.#open !== null) this.#ask(this.#open);
  }

  /** Says under Done what it would do. @param {Preview | null} preview */
  explainDone(preview) {
    this.#previewed = preview;
    const { done, needs = [], slots = [] } = this.#menu ?? {};
    let words = done ? "You are Done. Waiting for the others." : needs.join(" ");
    if (preview?.why_not) words = "Cancel the preview before Done: it cannot be ordered.";
    else if (preview) {
      // With no action, the first of the needs says whom Done attacks.
      const acts = slots[0]?.value || preview.orders.startsWith("action ");
      words = `Done also confirms: ${preview.title}. ${acts ? "" : (needs[0] ?? "")}`.trim();
    }
    say(byId("needs"), words);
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
    for (const digit of this.#ahead.splice(0)) this.press(digit);
  }

  /** Whether there was a page to leave. */
  back() {
    if (this.#open === null) return false;
    if (this.#forgetDigits()) return true;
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
    if (focused) this.#slots.buttons[this.#open].focus();
    this.#open = null;
    this.#trail = [];
    this.#ahead = [];
    this.#forgetDigits();
  }

  /** The same numbers as in the text menu. @param {string} digit */
  press(digit) {
    const page = this.#trail.at(-1);
    if (page) this.#pressOnPage(page.entries ?? [], digit);
    else if (this.#open !== null) this.#ahead.push(digit);
    else if (this.#slots.buttons[Number(digit) - 1]) this.#ask(Number(digit) - 1);
    else if (Number(digit) === this.#slots.buttons.length + 1) byId("done").click();
  }

  /** @param {Entry[]} entries @param {string} digit */
  #pressOnPage(entries, digit) {
    const begun = this.#forgetDigits();
    const number = begun + digit;
    const first = entries.find(({ key }) => key === begun);
    const fitting = entries.filter(({ key }) => key.startsWith(number));
    const exact = fitting.find(({ key }) => key === number);
    if (fitting.some((entry) => entry !== exact)) this.#awaitDigit(number, exact);
    else if (exact) this.#choose(exact);
    else if (number === "0") this.back();
    else if (!first || digit === "0") announce("status", `This page has no ${number}.`);
    else {
      // With no 18 here, 1 and 8 are an entry and then Done, as on any other page.
      this.#choose(first);
      if (!first.why_not) this.press(digit);
    }
  }

  /** Enter takes the entry at once, as it has the focus.
   * @param {string} number @param {Entry | undefined} entry
   */
  #awaitDigit(number, entry) {
    this.#digits = number;
    const give = () => (entry ? this.#choose(entry) : this.#forgetDigits());
    this.#waiting = setTimeout(give, NEXT_DIGIT);
    const row = byId("entries").querySelector(`[data-key="${number}"]`);
    if (row instanceof HTMLElement) row.focus();
  }

  /** Gives what had been typed. */
  #forgetDigits() {
    const digits = this.#digits;
    clearTimeout(this.#waiting);
    this.#digits = "";
    return digits;
  }

  /** @param {number} slot */
  #ask(slot) {
    this.#open = slot;
    this.#handlers.askPage(/** @type {AskPage["slot"]} */ (this.#menu?.slots[slot].word));
  }

  /** @param {Entry} entry */
  #choose(entry) {
    this.#forgetDigits();
    if (entry.why_not) return announce("status", entry.why_not);
    if (entry.entries?.length || entry.asks) {
      this.#trail.push(entry);
      this.#drawPage(true);
    } else if (this.aiming && this.#trail.length > 1) {
      this.#handlers.preview(entry.order);
    } else {
      this.#order(entry.order);
    }
  }

  /** @param {string} line */
  #order(line) {
    this.#handlers.setting(line.split(" ")[0]);
    this.#handlers.order(line);
    this.close();
  }

  /** @param {Entry} entry */
  #row(entry) {
    const { key, label, note, why_not: whyNot, chosen, entries, asks } = entry;
    const attributes = {
      class: entries?.length || asks ? "entry more" : "entry",
      "data-key": key,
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

  /** @param {Entry} page */
  #form(page) {
    if (page.asks !== "TEXT") return placeForm(page, this.#handlers.preview);
    const now = this.#menu?.slots[this.#open ?? 0].value ?? "";
    return textForm(page, now, (line) => this.#order(line));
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
      page.asks && this.#form(page),
    );
    byId("hub").hidden = true;
    byId("page").hidden = false;
    const first = page.asks === "TEXT" || page.asks === "COUNT" ? byId("answer") : null;
    (first ?? byId("entries").querySelector("button") ?? byId("map")).focus();
  }
}
