// Out of a fight: the room, its exits, who is here, and your own HP and style.

import { button, byId, el, onPress, refill, say, set } from "../dom.js";
import { run } from "./command.js";
import { on, send } from "./link.js";

/** @import { Offer, Presence } from "messages" */

const SOON = 250;
const NOW_AND_THEN = 15_000;

/** @param {Offer} offer @param {import("../dom.js").Attributes} attributes */
const offered = ({ label, command }, attributes = {}) =>
  button(() => run(command), attributes, label);

/** @param {Presence} presence */
function row({ name, kind, doing, offers }) {
  const buttons = offers.map((offer) =>
    offered(offer, { "aria-label": `${offer.label}: ${name}` }),
  );
  const who = el(
    "p",
    {},
    el("strong", {}, name),
    doing && el("span", { class: "note" }, ` ${doing}`),
  );
  return el("li", { class: kind }, who, el("div", {}, ...buttons));
}

/** Hides the section that a list is in while it is empty. @param {string} id @param {Node[]} items */
function list(id, items) {
  refill(byId(id), ...items);
  byId(id).closest("section")?.toggleAttribute("hidden", !items.length);
}

/** Nearly all that changes a room is told in text, so any text is the cue to look again. */
function keepLooking() {
  let waiting = false;
  const lookSoon = () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      if (document.body.dataset.screen === "room") send("Room.Ask.Here", {});
    }, SOON);
  };
  on("text", lookSoon);
  on("Char.Status", lookSoon);
  setInterval(() => document.hidden || lookSoon(), NOW_AND_THEN);
}

let style = "";

function markStyle() {
  for (const node of byId("styles").children) {
    set(node, { "aria-pressed": node.textContent === style });
  }
}

export function startRoom() {
  keepLooking();
  on("Room.Info", ({ name, area, desc }) => {
    say(byId("room-name"), name);
    say(byId("room-area"), area);
    say(byId("room-desc"), desc);
    say(byId("place"), name);
    send("Room.Ask.Here", {});
  });
  on("Room.Here", ({ exits, present, offers, styles }) => {
    list(
      "styles",
      styles.map((offer) => offered(offer)),
    );
    markStyle();
    list(
      "offers",
      offers.map((offer) => offered(offer, { class: "primary" })),
    );
    list(
      "exits",
      exits.map((offer) => offered(offer)),
    );
    list("present", present.map(row));
  });
  on("Char.Vitals", ({ hp, maxhp }) => {
    say(byId("hp"), `HP ${hp}/${maxhp}`);
    set(byId("hp-bar"), { max: maxhp, value: hp });
  });
  on("Char.Status", (status) => {
    say(byId("own-name"), status.name);
    style = status.style;
    markStyle();
  });
  onPress("self", () => run("score"));
}
