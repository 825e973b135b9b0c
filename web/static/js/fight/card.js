// The card that tells what a previewed order would do.

import { counted, el } from "../dom.js";

/** @import { Odds, Preview, Range } from "messages" */

/** @type {Record<string, string>} */
const CHOICES = {
  attack: "Attack",
  aura: "Attack, Aura",
  defend: "Defend",
  dodge: "Dodge",
  helpless: "Cannot act",
};

/** @param {Range} range */
function rangeLine({ name, distance, status, cover }) {
  return `${name} ${counted(distance, "hex", "hexes")}, ${status}${cover ? ", in cover" : ""}`;
}

/** @param {number} chance */
const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {Odds[]} odds */
function oddsTable(odds) {
  const head = ["If they", "You hurt them", "They hurt you"];
  /** @param {number[]} losses the chance of each loss of HP, from none upward */
  const cell = (losses) => {
    const mean = losses.reduce((sum, chance, hp) => sum + chance * hp, 0);
    const bar = el("meter", { value: 1 - losses[0], "aria-hidden": true });
    return el("td", {}, bar, `${percent(1 - losses[0])} · ${mean.toFixed(1)} HP`);
  };
  const row = (/** @type {Odds} */ { against, dealt, taken }) =>
    el("tr", {}, el("th", { scope: "row" }, CHOICES[against]), cell(dealt), cell(taken));
  return el(
    "table",
    { class: "odds" },
    el("thead", {}, el("tr", {}, ...head.map((title) => el("th", { scope: "col" }, title)))),
    el("tbody", {}, ...odds.map(row)),
  );
}

/** @param {Preview} preview */
export function card({ title, hex, why_not: whyNot, says = "", ranges = [], odds = [] }) {
  const near = ranges.slice(0, 3).map(rangeLine).join("; ");
  const lines = whyNot ? [says, whyNot] : [says, near && `From there: ${near}.`];
  return [
    el("div", {}, el("h3", {}, title || hex || "Not now"), el("p", {}, lines.join(" "))),
    odds.length > 0 && oddsTable(odds),
  ];
}
