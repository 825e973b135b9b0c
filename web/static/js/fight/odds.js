// The odds: one line, and a press away the tables behind it and what they assume.

import { capital, el } from "../dom.js";
import { lossWords } from "../health.js";

/** @import { Odds, Plan, Preview, StepOdds } from "messages" */

/** @type {Record<string, string>} */
const CHOICES = {
  attack: "Attacks",
  aura: "Attacks in Qi Aura",
  defend: "Defends",
  dodge: "Dodges",
  helpless: "Cannot act",
  routine: "Does not fight",
};

/** As in the line, never 0% for what may happen, nor 100% for what may not. @param {number} chance */
function percent(chance) {
  const whole = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

/** @param {number[]} losses the chance of each loss, from none upward @param {boolean} spar */
function cell(losses, spar) {
  const any = 1 - losses[0];
  const each = losses.map(
    (chance, lost) =>
      lost > 0 &&
      chance >= 0.005 &&
      el("span", {}, `${lossWords(lost, spar)}: ${percent(chance)} `),
  );
  const bar = el("meter", { value: any, "aria-hidden": true });
  return el("td", {}, el("b", {}, percent(any)), bar, " ", el("small", {}, ...each));
}

/** @param {string} corner @param {[string, Odds | StepOdds][]} rows @param {boolean} spar */
function table(corner, rows, spar) {
  const titles = spar ? ["You land a touch", "You take one"] : ["You hit", "You are hit"];
  const head = [corner, ...titles].map((title) => el("th", { scope: "col" }, title));
  const body = rows.map(([label, { dealt, taken }]) =>
    el("tr", {}, el("th", { scope: "row" }, label), cell(dealt, spar), cell(taken, spar)),
  );
  return el(
    "table",
    { class: "odds" },
    el("thead", {}, el("tr", {}, ...head)),
    el("tbody", {}, ...body),
  );
}

/** @param {Plan | Preview} source @param {boolean} spar */
export function oddsTables({ odds = [], step_odds: steps = [], assumes = [], course }, spar) {
  if (!odds.length) return [];
  const foe = course?.target;
  return [
    steps.length > 1 &&
      table(
        `If ${foe} attacks and`,
        steps.map((each) => [capital(each.label), each]),
        spar,
      ),
    table(
      `If ${foe}`,
      odds.map((each) => [CHOICES[each.against], each]),
      spar,
    ),
    el("p", {}, "Footwork, qi and a tactic change the odds."),
    assumes.length > 0 && el("p", { class: "note" }, `They assume: ${assumes.join("; ")}.`),
  ];
}

/** @param {Plan | Preview} source */
export function oddsLine({ gist }) {
  const words = gist?.split(/(\d+%)/).map((part, n) => (n % 2 ? el("b", {}, part) : part)) ?? [];
  return !!gist && el("p", { class: "gist" }, ...words);
}
