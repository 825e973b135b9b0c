// The game's offers as buttons, and its panels of them.

import { button, byId, el, onPress, say } from "../dom.js";
import { run } from "./command.js";

/** @import { Offer, Panel, Row } from "messages" */

const dialog = /** @type {HTMLDialogElement} */ (byId("sure"));
let awaited = "";

onPress("sure-yes", () => run(awaited));

/** One that is refused can still be pressed, so that the game says why. @param {Offer} offer */
function take({ command, sure }) {
  if (!sure) return run(command);
  awaited = command;
  say(byId("sure-question"), sure);
  dialog.showModal();
}

/** @param {Offer} offer @param {string} [subject] whom or what it concerns */
export function offered(offer, subject) {
  const { label, note, main, chosen, why_not: whyNot } = offer;
  const attributes = {
    class: whyNot ? "beyond" : main && "primary",
    "aria-label": subject && `${label}: ${subject}`,
    "aria-current": chosen,
    title: whyNot,
  };
  const aside = note && el("span", { class: "aside" }, ` ${note}`);
  return button(() => take(offer), attributes, label, aside);
}

/** @param {Row} row @param {string} [kind] */
export function row({ name, note, offers }, kind) {
  const about = note && el("span", { class: "note" }, ` ${note}`);
  return el(
    "li",
    { class: kind },
    el("p", {}, el("strong", {}, name), about),
    el("div", {}, ...offers.map((offer) => offered(offer, name))),
  );
}

/** @param {Panel} panel */
export function panel({ title, says, rows = [], offers = [] }) {
  return el(
    "section",
    {},
    el("h3", { class: "eyebrow" }, title),
    ...says.map((line) => el("p", {}, line)),
    rows.length > 0 && el("ul", { class: "rows" }, ...rows.map((each) => row(each))),
    offers.length > 0 && el("div", { class: "buttons" }, ...offers.map((each) => offered(each))),
  );
}
