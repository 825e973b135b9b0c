// The game's offers as buttons, and its panels of them.

import { button, byId, el, onPress, say } from "../dom.js";
import { rest } from "../double_presses.js";
import { run } from "./command.js";
import { on } from "./link.js";
import { remark } from "./story.js";
import { empty, pause, speak } from "./voice.js";

/** @import { Offer, Panel, Row } from "messages" */

const dialog = /** @type {HTMLDialogElement} */ (byId("sure"));
let awaited = { command: "", meaning: "" };
// However slow the game is to answer, pressing again does not do it twice.
let unanswered = "";

/** @param {string} command */
function runOnce(command) {
  if (command !== unanswered && run(command)) unanswered = command;
}

on("text", () => (unanswered = ""));
on("link", () => (unanswered = ""));
on("Combat.State", () => dialog.close());
on("Char.Login.Result", () => dialog.close());
dialog.addEventListener("close", pause);
// A screen reader may say nothing as the focus goes back.
const declined = () => speak("Nothing was done");
dialog.addEventListener("cancel", declined);
onPress("sure-no", declined);
onPress("sure-yes", () => runOnce(awaited.command));

/** A question does not outlive the button that asked it. */
export function dropStaleQuestion() {
  const buttons = [...byId("room").querySelectorAll("button")];
  if (dialog.open && !buttons.some((each) => each.dataset.meaning === awaited.meaning)) {
    dialog.close();
    remark("Things have changed since you were asked, so nothing was done.");
  }
}

/** @param {Offer} offer @param {string} meaning */
function take({ command, sure, why_not: whyNot }, meaning) {
  if (whyNot) return remark(whyNot);
  if (!sure) return runOnce(command);
  awaited = { command, meaning };
  say(byId("sure-question"), sure);
  empty();
  dialog.showModal();
  rest(dialog.querySelectorAll("button"));
}

/**
 * @param {Offer} offer @param {string} [subject] whom or what it concerns
 * @param {string} [question] what it answers, since the next vote may have the same choices
 */
export function offered(offer, subject, question) {
  const { label, command, note, main, chosen, sure, why_not: whyNot } = offer;
  const meaning = JSON.stringify([label, command, sure, question]);
  const attributes = {
    class: whyNot ? "beyond" : main && "primary",
    "aria-label": subject && `${label}: ${subject}`,
    "aria-current": chosen,
    "aria-disabled": !!whyNot,
    "data-meaning": meaning,
    title: whyNot,
  };
  const aside = note && el("span", { class: "aside" }, ` ${note}`);
  return button(() => take(offer, meaning), attributes, label, aside);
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
    offers.length > 0 &&
      el("div", { class: "buttons" }, ...offers.map((each) => offered(each, undefined, says[0]))),
  );
}
