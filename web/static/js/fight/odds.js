// The table of odds: by where the foe steps, or by what they do.

import { button, capital, el, fill, say } from "../dom.js";

/** @import { Odds, StepOdds } from "messages" */

/** @type {Record<string, string>} */
const CHOICES = {
  attack: "Attack",
  aura: "Attack, Aura",
  defend: "Defend",
  dodge: "Dodge",
  helpless: "Cannot act",
  routine: "Do not fight",
};

// There is room for only one set of rows. The player's choice holds for later tables.
let bySteps = true;

/** @param {number[]} losses the chance of each loss of HP, from none upward */
function cell(losses) {
  const mean = losses.reduce((sum, chance, hp) => sum + chance * hp, 0);
  const bar = el("meter", { value: 1 - losses[0], "aria-hidden": true });
  return el("td", {}, bar, `${Math.round((1 - losses[0]) * 100)}% · ${mean.toFixed(1)} HP`);
}

/** @param {string} label @param {Odds | StepOdds} odds */
const row = (label, { dealt, taken }) =>
  el("tr", {}, el("th", { scope: "row" }, label), cell(dealt), cell(taken));

/** @param {Odds[]} odds @param {StepOdds[]} steps */
export function oddsTable(odds, steps = []) {
  const [corner, body] = [el("span"), el("tbody")];
  const swap = button(
    () => {
      bySteps = !bySteps;
      draw();
    },
    { title: "Show the odds against these instead" },
  );
  function draw() {
    const stepping = bySteps && steps.length > 0;
    const rows = stepping
      ? steps.map((each) => row(capital(each.label), each))
      : odds.map((each) => row(CHOICES[each.against], each));
    fill(body, ...rows).classList.toggle("by-step", stepping);
    say(corner, stepping ? "If the foe" : "If they");
    say(swap, stepping ? "Actions" : "Steps");
  }
  draw();
  const head = el(
    "tr",
    {},
    el("th", { scope: "col" }, corner, steps.length > 0 && swap),
    ...["You hurt them", "They hurt you"].map((title) => el("th", { scope: "col" }, title)),
  );
  return el("table", { class: "odds" }, el("thead", {}, head), body);
}
