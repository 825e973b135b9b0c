// The button beside the preview of a pick that falls on an enemy NPC.

import { run } from "../client/command.js";
import { byId, onPress } from "../dom.js";

/** @import { FightState } from "messages" */

let subject = "";

/** @param {FightState | null} state @param {string | undefined} hex */
export function offerStudy(state, hex) {
  const standing = state?.fighters.filter((each) => each.state === "fighting") ?? [];
  const own = standing.find(({ name }) => name === state?.you)?.side;
  const there = standing.find(({ at }) => at === hex);
  subject = there?.npc && there.side !== own && there.part !== "thing" ? there.name : "";
  byId("study").hidden = !subject;
}

export function startStudy() {
  onPress("study", () => run(`study "${subject}"`));
}
