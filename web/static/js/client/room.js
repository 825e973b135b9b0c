// Out of a fight: the room, its exits, who is here, what can be done, and your own affairs.

import { byId, el, fill, onPress, refill, say } from "../dom.js";
import { rest, steadily } from "../double_presses.js";
import { run } from "./command.js";
import { on, send } from "./link.js";
import { dropStaleQuestion, offered, panel, row } from "./offers.js";
import { unroll } from "./story.js";

const SOON = 150;
const NOW_AND_THEN = 5000;

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * Draws a list only if it has changed, so that no button is swapped under a finger.
 * @template T
 * @param {string} id @param {T[]} items @param {(item: T) => Node} draw
 */
function list(id, items, draw) {
  const now = JSON.stringify(items);
  if (drawn.get(id) === now) return;
  drawn.set(id, now);
  refill(byId(id), ...items.map((item) => draw(item)));
  byId(id).closest("section")?.toggleAttribute("hidden", !items.length);
}

let desc = "";
/** @type {{text: string, colour?: string, strong?: boolean}[]} */
let stretches = [];

/** The words come in one message and their colours in another, which may be of the last room. */
function describe() {
  const fits = stretches.map(({ text }) => text).join("") === desc;
  const now = fits ? stretches : [{ text: desc }];
  if (drawn.get("room-desc") === JSON.stringify(now)) return;
  drawn.set("room-desc", JSON.stringify(now));
  const parts = now.map(({ text, colour, strong }) =>
    colour || strong
      ? el("span", { class: `${colour ?? ""} ${strong ? "strong" : ""}`.trim() }, text)
      : text,
  );
  fill(byId("room-desc"), ...parts);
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

/** The button that began it may lie far below. @param {boolean} withFocus */
function turnToConversation(withFocus) {
  const first = byId("conversation").querySelector("button");
  if (!first) return;
  byId("conversation").scrollIntoView({ block: "nearest" });
  if (withFocus) first.focus({ preventScroll: true });
}

export function startRoom() {
  let place = "";
  keepLooking();
  on("Room.Info", ({ num, name, area, desc: words }) => {
    desc = words;
    steadily(byId("room"), () => {
      say(byId("room-name"), name);
      say(byId("room-area"), area.toLowerCase() === name.toLowerCase() ? "" : area);
      describe();
    });
    say(byId("place"), name);
    if (place !== `${num} ${name}`) {
      if (byId("scene").contains(document.activeElement)) byId("room-name").focus();
      byId("room").scrollTop = byId("scene").scrollTop = 0;
      // North may lie where North lay, and is another way.
      rest(byId("scene").querySelectorAll("button"));
    }
    place = `${num} ${name}`;
    send("Room.Ask.Here", {});
  });
  on("Room.Here", (here) => {
    if (document.body.dataset.lingering === "room") return;
    const { exits, present, offers, styles, pressing, dealings, own } = here;
    stretches = here.description ?? [];
    const asked = drawn.get("conversation");
    const focused = byId("room").contains(document.activeElement);
    steadily(byId("room"), () => {
      describe();
      list("conversation", here.conversation ?? [], panel);
      if (drawn.get("conversation") !== asked) turnToConversation(focused);
      list("offers", offers, offered);
      list("pressing", pressing, panel);
      list("exits", exits, offered);
      list("present", present, (each) => row({ ...each, note: each.doing }, each.kind));
      list("dealings", dealings, panel);
      list("own", own, panel);
      list("styles", styles, offered);
    });
    dropStaleQuestion();
    if (focused && document.activeElement === document.body) {
      byId("room-name").focus({ preventScroll: true });
    }
  });
  onPress("self", () => {
    run("score");
    if (document.body.dataset.screen !== "room") return;
    unroll(false);
    byId("sheet").scrollIntoView();
    byId("sheet").focus({ preventScroll: true });
  });
}
