// The Chat button beside the command line: speech, the party's retreat, and other players.

import { button, byId, inputById, onPress, onSubmit, say, set } from "../dom.js";
import { steadily } from "../double_presses.js";
import { keepAsking } from "./asking.js";
import { filledIn } from "./offer_blank.js";
import { run } from "./command.js";
import { dialogById, open } from "./dialogs.js";
import { on, send } from "./link.js";
import { dropStaleQuestion } from "./offers.js";
import { drawPanels, redraw } from "./offer_buttons.js";
import { announce } from "./voice.js";

/** @import { Offer } from "messages" */

const dialog = dialogById("company");
const input = inputById("speech");
const touch = matchMedia("(pointer: coarse)");

/** @type {Offer[]} */
let voices = [];
/** It changes only at a press, or words would go to others than they were written for.
 * @type {Offer | undefined}
 */
let voice;

/** @param {Offer} offer */
function choose(offer) {
  if (offer.why_not) return announce("speech-label", offer.why_not);
  voice = offer;
  drawVoices();
  input.focus();
}

function drawVoices() {
  voice ??= voices[0];
  say(byId("speech-label"), voice?.blank?.label ?? "");
  const marked = voices.map((each) => ({ ...each, chosen: each.command === voice?.command }));
  redraw("voices", marked, () =>
    marked.map((each) => {
      const state = { "aria-pressed": String(each.chosen), "aria-disabled": !!each.why_not };
      const look = { class: each.why_not && "beyond", title: each.why_not };
      return button(() => choose(each), { ...state, ...look }, each.label);
    }),
  );
}

export function startCompany() {
  const ask = () => send("Char.Ask.Company", {});
  let isFighting = false;
  let isFresh = false;
  keepAsking(() => dialog.open && ask());
  on("Char.Status", ({ state }) => {
    if (state === "fighting" && !isFighting) ask();
    isFighting = state === "fighting";
    if (!isFighting) say(byId("chat"), "Chat");
  });
  on("Char.Company", (company) => {
    voices = company.voices;
    const isGone = !voices.some((each) => each.command === voice?.command && !each.why_not);
    if (isFresh && isGone && !input.value) voice = undefined;
    isFresh = false;
    const title = company.party && isFighting ? "Party" : "Chat";
    for (const id of ["chat", "company-title"]) say(byId(id), title);
    steadily(dialog, () => {
      drawVoices();
      drawPanels("fellows", company.panels);
    });
    dropStaleQuestion();
  });
  onPress("chat", () => {
    isFresh = true;
    ask();
    // A phone's keyboard would cover the rest.
    set(input, { autofocus: !touch.matches });
    open(dialog);
  });
  // The answer is in the story, which it covers.
  on("typed", () => dialog.close());
  onSubmit(byId("speaking"), () => {
    if (voice && input.value.trim() && run(filledIn(voice, input.value))) input.value = "";
  });
}
