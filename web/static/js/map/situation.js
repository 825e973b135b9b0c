// What the map shows of a fight besides its ground and its fighters.

import { byId, fill, svg } from "../dom.js";
import { comingMark, comingNotice } from "./coming.js";
import { watchMarks } from "./guards.js";
import { objectiveMarks, platformMark } from "./objectives.js";
import { windupMarks, windupNotices } from "./windups.js";

/** @import { FightState, Map as Field } from "messages" */

/** @param {Element} notice */
const isOnYou = (notice) => Number(notice.classList.contains("on-you"));

/** Under the map, what falls in the round that is being ordered. @param {FightState} state */
export function showNotices({ you, fighters, coming = [] }) {
  const here = fighters.find(({ name, state }) => name === you && state === "fighting")?.at ?? "";
  const notices = [
    ...windupNotices(fighters, you, here),
    ...coming.map((each) => comingNotice(each, here)),
  ];
  fill(byId("notices"), ...notices.sort((a, b) => isOnYou(b) - isOnYou(a)));
}

export class Situation {
  // One lies under the hexes within reach, and the other over them.
  low = svg("g", { id: "situation" });
  high = svg("g", { id: "windups" });
  #drawn = "";

  /** It is called for every frame, and these seldom change.
   * @param {Field} map @param {FightState} state
   */
  draw(map, { you, fighters, objectives = [], coming = [] }) {
    const marks = fighters.map((each) => [
      each.at,
      each.state,
      each.windup,
      each.watch,
      each.steps,
    ]);
    const look = JSON.stringify([you, marks, map.platform, objectives, coming]);
    if (look === this.#drawn) return;
    this.#drawn = look;
    fill(this.low, ...watchMarks(map, fighters));
    fill(
      this.high,
      !!map.platform?.length && platformMark(map, map.platform),
      ...objectiveMarks(map, objectives),
      ...coming.map((each) => comingMark(map, each)),
      ...windupMarks(map, fighters, you),
    );
  }
}
