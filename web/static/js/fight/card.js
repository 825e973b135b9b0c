// Under the map: what a previewed order would do, the odds of a set one, or a hint.

import { counted, el } from "../dom.js";
import { oddsTable } from "./odds.js";

/** @import { Course, FightState, Place, Plan, Preview, Range, Token } from "messages" */

/** @param {Range} range */
function rangeLine({ name, distance, status, cover }) {
  return `${name} ${status} (${counted(distance, "hex", "hexes")}${cover ? ", in cover" : ""})`;
}

/** @param {string[]} assumes */
const assumed = (assumes) =>
  assumes.length > 0 && el("p", { class: "note assumes" }, `Assumes: ${assumes.join("; ")}.`);

const NOTICES = {
  unaware: "Unnoticed",
  suspicious: "Noticed: suspicious",
  alarmed: "Noticed: alarmed",
};

/** What matters most about orders, at a glance. @param {Course | null | undefined} course */
function tags(course) {
  const alert = course?.noticed;
  const all = [
    course?.takedown && el("span", { class: "tag" }, " A takedown"),
    course?.shove?.ousts && el("span", { class: "tag" }, " Off the platform"),
    alert && el("span", { class: `tag ${alert}` }, ` ${NOTICES[alert]}`),
  ];
  return all.some(Boolean) && el("span", { class: "tags" }, ...all);
}

/** @param {Preview} preview */
export function card(preview) {
  const { title, hex, why_not: whyNot, says = "", course } = preview;
  const { ranges = [], odds = [], assumes = [] } = preview;
  // An attack's words have its target's range already.
  const near = ranges
    .filter(({ name }) => !odds.length || name !== course?.target)
    // One who sneaks is not asking whom they could hit.
    .filter(() => course?.noticed !== "unaware")
    .slice(0, 3)
    .map(rangeLine)
    .join(", ");
  const lines = whyNot ? [says, whyNot] : [says, near && `From there: ${near}.`];
  return [
    el(
      "div",
      {},
      el("h3", {}, title || hex || "Not now", tags(course)),
      el("p", {}, lines.join(" ")),
      assumed(assumes),
    ),
    odds.length > 0 && oddsTable(odds, preview.step_odds),
  ];
}

/** The odds follow the orders, so that a die of qi or a stance shows its worth. @param {Plan} plan */
export function standing({ course, odds, step_odds: steps, assumes = [] }) {
  if (!odds.length)
    return course.noticed ? [el("h3", {}, "As your orders stand", tags(course))] : [];
  return [
    el(
      "div",
      {},
      el("h3", {}, `Your odds against ${course.target}`, tags(course)),
      el(
        "p",
        { class: "note" },
        "The chance of any loss, and the average loss. Footwork, qi and a tactic change them.",
      ),
      assumed(assumes),
    ),
    oddsTable(odds, steps),
  ];
}

/** With its sign on the map in words. @param {Place} place @param {Plan | null} plan */
export function placeWords({ hex, says }, plan) {
  const alert = plan?.noticed?.[hex];
  return alert ? `${says} To go there would make a guard ${alert}.` : says;
}

/** @param {FightState} state @param {Token | undefined} me */
export function hint({ fighters, alarm, objectives = [] }, me) {
  if (alarm && !alarm.raised && !alarm.shouters.length) {
    return "Pick a hex to walk there or throw a pebble at it, a lamp to put it out, or a guard to take them down. Going to a hex marked ? or ! would be noticed.";
  }
  return fighters.some(({ side, state }) => side !== me?.side && state === "fighting") ||
    objectives.length
    ? "Choose a step and a form, or pick a hex or a fighter to see what would happen, and again to order it. Then press Done."
    : "You see no enemy. Pick a hex twice to go and look, then press Done.";
}
