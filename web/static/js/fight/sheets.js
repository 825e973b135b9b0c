// More, and the buttons of any sheet that stand for a typed line.

import { run } from "../client/command.js";
import { unroll } from "../client/story.js";
import { byId, el, fill } from "../dom.js";

/** @import { FightState } from "messages" */

/** Offers only what this fight has a use for. @param {FightState} state */
export function offerMore({ you, fighters, objectives = [], alarm }) {
  const side = fighters.find(({ name }) => name === you)?.side;
  /** @type {Record<string, boolean>} */
  const has = {
    allies: fighters.some((each) => each.name !== you && each.side === side),
    objectives: objectives.length > 0,
    guards: !!alarm,
  };
  for (const each of byId("more").querySelectorAll("button")) {
    if (each.dataset.with) each.hidden = !has[each.dataset.with];
  }
}

/** The roster's own rows, which here have room for all that they hold. */
function listFighters() {
  const rows = [...byId("roster").children].map((row) => {
    const parts = [...row.children[0].children].map((part) => part.cloneNode(true));
    return el("li", { class: row.className }, el("div", { class: "fighter" }, ...parts));
  });
  fill(byId("fighters"), ...rows);
}

export function closeSheets() {
  for (const id of ["details", "more"]) byId(id).togglePopover(false);
}

/** A press beside a sheet closes it, and must not also fall on Done or on the map. */
function guardDismissal() {
  let dismissing = false;
  const note = (/** @type {Event} */ event) => {
    const open = byId("fight").querySelector(":popover-open");
    dismissing = !!open && !event.composedPath().includes(open);
  };
  const swallow = (/** @type {MouseEvent} */ event) => {
    // A click that a key made has no count.
    if (!dismissing || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", note, { capture: true });
  byId("fight").addEventListener("click", swallow, { capture: true });
}

export function startSheets() {
  guardDismissal();
  byId("more").addEventListener("beforetoggle", ({ newState }) =>
    newState === "open" ? listFighters() : fill(byId("fighters")),
  );
  for (const each of byId("fight").querySelectorAll(".sheet .buttons button")) {
    each.addEventListener("click", () => {
      const question = each.getAttribute("data-command");
      closeSheets();
      const sent = run(question ?? each.getAttribute("data-order") ?? "");
      // On a phone an answer needs more than the story's few lines.
      if (!sent || !question || !byId("unroll").checkVisibility()) return;
      unroll(true);
      byId("unroll").focus();
    });
  }
}
