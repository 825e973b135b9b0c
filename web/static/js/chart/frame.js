// The frame round a map of rooms: what it shows first, and moving about in it.

import { el, fill } from "../dom.js";

/** @import { ChartRoom, Chart } from "messages" */

// A press that strays no further is still a press.
const SLACK = 5;

/** @param {HTMLElement} frame */
export function centre(frame) {
  const room = frame.querySelector(".here") ?? frame.querySelector(".room");
  if (!room) return;
  const [inner, outer] = [room, frame].map((each) => each.getBoundingClientRect());
  frame.scrollLeft += inner.x + inner.width / 2 - outer.x - outer.width / 2;
  frame.scrollTop += inner.y + inner.height / 2 - outer.y - outer.height / 2;
}

/** A finger scrolls it as it is, and this lets a mouse drag it. @param {HTMLElement} frame */
export function startFrame(frame) {
  let strayed = 0;
  new ResizeObserver(() => centre(frame)).observe(frame);
  frame.addEventListener("pointerdown", () => (strayed = 0));
  frame.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType !== "mouse" || !buttons) return;
    strayed += Math.hypot(movementX, movementY);
    frame.scrollBy(-movementX, -movementY);
  });
  const ignoreDrag = (/** @type {Event} */ click) => strayed > SLACK && click.stopPropagation();
  frame.addEventListener("click", ignoreDrag, { capture: true });
}

/**
 * The same in words, by region.
 * @param {HTMLElement} node @param {Chart} chart @param {(room: ChartRoom) => Node} [title]
 */
export function listRooms(node, { rooms }, title = ({ name }) => el("strong", {}, name)) {
  const areas = [...Map.groupBy(rooms, ({ area }) => area)].flatMap(([area, those]) => [
    el("h3", { class: "eyebrow" }, area),
    el("ul", {}, ...those.map((each) => el("li", {}, title(each), `: ${each.says}`))),
  ]);
  fill(node, ...areas);
}
