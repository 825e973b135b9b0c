// Above the map: each objective with its progress, and the alarm's clock.

import { byId, el, fill, say, set } from "../dom.js";

/** @import { FightState, Objective } from "messages" */

const SIGNS = { waiting: "…", open: "⚑", met: "✓", failed: "✗" };

let drawn = "";

/** @param {Objective} objective */
function item({ title, progress, state, done, total }) {
  return el(
    "li",
    { class: state },
    el("span", { class: "sign", "aria-hidden": true }, SIGNS[state]),
    el("p", {}, el("strong", {}, title), " ", el("span", { class: "progress" }, progress)),
    state === "open" && total > 0 && el("meter", { max: total, value: done, "aria-hidden": true }),
  );
}

/** It is called for every frame of a round. @param {FightState} state */
export function showPurpose({ objectives = [], alarm }) {
  const look = JSON.stringify([objectives, alarm]);
  if (look === drawn) return;
  drawn = look;
  fill(byId("objectives"), ...objectives.map(item));
  say(byId("alarm"), alarm?.says ?? "");
  set(byId("alarm"), { class: !!(alarm?.raised || alarm?.shouters.length) && "urgent" });
  byId("objectives").hidden = !objectives.length;
  byId("alarm").hidden = !alarm;
  byId("purpose").hidden = !objectives.length && !alarm;
}
