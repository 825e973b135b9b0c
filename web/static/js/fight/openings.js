// Under the map: the best uses of the ground, asked for with a button.

import { on, send } from "../client/link.js";
import { button, byId, el, fill, onPress, set } from "../dom.js";

/** @import { Opening, Openings } from "messages" */
/**
 * @typedef {object} Handlers
 * @property {(line: string) => void} order
 * @property {(line: string) => void} preview
 * @property {() => void} asking
 * @property {() => void} changed
 */

export class OpeningList {
  /** @type {Opening[]} */
  shown = [];
  /** Shown, or on its way. */
  isOpen = false;
  #handlers;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    on("Core.Error", ({ message }) => message === "Combat.Ask.Openings" && this.close());
    on("link", () => this.close());
    onPress("ask-openings", () => (this.isOpen ? this.close() : this.#ask()));
  }

  #ask() {
    this.#handlers.asking();
    this.isOpen = send("Combat.Ask.Openings", {});
  }

  /** @param {Openings} message */
  show({ openings, says }) {
    if (!this.isOpen) return;
    this.shown = openings;
    const rows = openings.map((opening, n) => this.#row(opening, n + 1));
    const note = el("p", { tabindex: -1 }, says);
    const list = rows.length ? [el("ol", {}, ...rows)] : [];
    fill(byId("openings"), ...(says ? [note] : []), ...list);
    set(byId("ask-openings"), { "aria-expanded": "true" });
    this.#handlers.changed();
    (byId("openings").querySelector("button") ?? note).focus();
  }

  close() {
    if (!this.isOpen) return;
    if (byId("openings").contains(document.activeElement)) byId("ask-openings").focus();
    this.isOpen = false;
    this.shown = [];
    fill(byId("openings"));
    set(byId("ask-openings"), { "aria-expanded": "false" });
    this.#handlers.changed();
  }

  /** @param {Opening} opening @param {number} number */
  #row({ orders, says }, number) {
    const take = () => {
      this.close();
      this.#handlers.order(orders);
      byId("done").focus();
    };
    return el(
      "li",
      {},
      button(
        () => this.#handlers.preview(orders),
        { class: "opening", title: "Preview" },
        el("b", {}, String(number)),
        el("span", {}, says),
      ),
      button(take, { "aria-label": `Take opening ${number}` }, "Take"),
    );
  }
}
