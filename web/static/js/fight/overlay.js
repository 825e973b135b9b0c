// What choosing orders lays over the map.

import { byId, fill, say } from "../dom.js";
import {
  costSign,
  courseMarks,
  foeStepSigns,
  footprints,
  formMark,
  openingSigns,
  pickedMark,
  reachMarks,
  stepMark,
} from "../map/marks.js";

/** @import { FightState, Opening, Plan, Preview, Shortcut } from "messages" */
/** @import { Board } from "../map/board.js" */
/** @import { Size } from "../map/geometry.js" */

/** A preview is shown in place of the orders that are set, and of the openings.
 * @param {Board} board @param {Size} size @param {FightState | null} state
 * @param {{plan: Plan | null, preview: Preview | null, openings: Opening[]}} choosing
 */
export function drawOverlay(board, size, state, { plan, preview, openings }) {
  const fighters = state?.fighters ?? [];
  const me = fighters.find(({ name }) => name === state?.you);
  const course = preview ? preview.course : plan?.course;
  const numbered = preview ? [] : openingSigns(openings);
  fill(board.reach, ...(plan ? reachMarks(size, Object.keys(plan.reach), plan.noticed) : []));
  const marks = course && me ? courseMarks(size, course, me, fighters) : [];
  // A pebble, a lamp or a door has no mark of its own.
  const picked = preview?.hex && !course?.target && pickedMark(size, preview.hex);
  // A cross on the player's own figure would seem to say that they are hit.
  const steps = (course?.steps ?? []).filter(({ at }) => at !== me?.at);
  const end = course?.walk.hexes.at(-1);
  const stepped = steps.flatMap(({ at, step }) => (at && step !== "stand" ? at : []));
  const trodden = steps.length || preview ? stepped : (plan?.foe_footwork ?? []);
  const prints = footprints(trodden.filter((hex) => hex !== end));
  fill(board.course, picked || null, ...prints, ...marks);
  const signs = numbered.length ? numbered : foeStepSigns(steps);
  board.showSigns([...signs, ...(course ? costSign(course) : [])], end);
  board.course.classList.toggle("previewed", !!preview);
}

/** A step or a form that is pointed at: its hexes, and what it is for.
 * @param {Board} board @param {Shortcut | null} shortcut @param {string} slot
 */
export function drawPointed(board, shortcut, slot) {
  const mark = slot === "move" ? stepMark : formMark;
  const words = shortcut?.why_not || (shortcut?.note && `${shortcut.label}: ${shortcut.note}`);
  fill(board.pointed, board.map && shortcut && mark(board.map, shortcut.hexes));
  say(byId("pointed-note"), words ?? "");
}
