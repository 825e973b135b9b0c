// Out of a fight: the room, its exits, who is here, what can be done, and your own affairs.

import { byId, el, fill, onPress, say } from "../dom.js";
import { rest, steadily } from "../double_presses.js";
import { keepAsking } from "./asking.js";
import { run } from "./command.js";
import { on, send } from "./link.js";
import { dropStaleQuestion } from "./offers.js";
import { choices, drawPanels, foldAll, isUnfolded, redraw, row } from "./offer_buttons.js";
import { unroll } from "./story.js";

/** @import { Offer } from "messages" */

/** @param {string} id @param {Offer[]} offers @param {string} about */
const drawOffers = (id, offers, about) => redraw(id, offers, () => choices(offers, about));

let described = "";
let desc = "";
/** @type {{text: string, colour?: string, strong?: boolean}[]} */
let stretches = [];

/** The words come in one message and their colours in another, which may be of the last room. */
function describe() {
  const fits = stretches.map(({ text }) => text).join("") === desc;
  const now = fits ? stretches : [{ text: desc }];
  if (described === JSON.stringify(now)) return;
  described = JSON.stringify(now);
  const parts = now.map(({ text, colour, strong }) =>
    colour || strong
      ? el("span", { class: `${colour ?? ""} ${strong ? "strong" : ""}`.trim() }, text)
      : text,
  );
  fill(byId("room-desc"), ...parts);
}

/** On a small screen the room and the sheet are one long page. @param {HTMLElement} jump */
function targetOf({ dataset }) {
  const target = byId("room").querySelector(dataset.to ?? "");
  return target instanceof HTMLElement ? target : null;
}

const jumps = () => [...byId("jumps").querySelectorAll("button")].filter((each) => each.dataset.to);

/** @param {HTMLElement | null} target */
function jumpTo(target) {
  if (!target) return;
  target.tabIndex = -1;
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

/** The button that began it may lie far below. @param {boolean} withFocus */
function turnToConversation(withFocus) {
  const first = byId("conversation").querySelector("button");
  if (!first) return;
  byId("conversation").scrollIntoView({ block: "nearest" });
  if (withFocus) first.focus({ preventScroll: true });
}

/** Those present whose extra offers must be asked for. @type {string[]} */
let withMore = [];

export const askHere = () =>
  send("Room.Ask.Here", { rich: true, more: withMore.filter(isUnfolded) });

export function startRoom() {
  let place = "";
  keepAsking(() => document.body.dataset.screen === "room" && askHere());
  byId("present").addEventListener("unfolded", askHere);
  for (const jump of jumps()) jump.addEventListener("click", () => jumpTo(targetOf(jump)));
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
      byId("scroll").scrollTop = byId("scene").scrollTop = 0;
      foldAll();
      // North may lie where North lay, and is another way.
      rest(byId("scene").querySelectorAll("button"));
    }
    place = `${num} ${name}`;
    askHere();
  });
  on("Room.Here", (here) => {
    if (document.body.dataset.lingering === "room") return;
    const { exits, present, offers, styles, pressing, dealings, own } = here;
    withMore = present.filter((each) => each.more).map(({ name }) => name);
    stretches = here.description ?? [];
    const focused = byId("room").contains(document.activeElement);
    steadily(byId("room"), () => {
      describe();
      if (drawPanels("conversation", here.conversation ?? [])) turnToConversation(focused);
      drawOffers("waiting", here.waiting ?? [], "waiting");
      drawOffers("offers", offers, "to do here");
      drawPanels("pressing", pressing);
      drawOffers("exits", [...exits, ...(here.about_exits ?? [])], "ways out");
      redraw("present", present, () =>
        present.map((each) => row({ ...each, note: each.doing }, each.kind)),
      );
      drawPanels("dealings", dealings);
      drawPanels("own", own);
      drawOffers("styles", styles, "styles");
    });
    for (const jump of jumps()) jump.hidden = !targetOf(jump);
    dropStaleQuestion();
    if (focused && document.activeElement === document.body) {
      byId("room-name").focus({ preventScroll: true });
    }
  });
  onPress("self", () => {
    run("score");
    if (document.body.dataset.screen !== "room") return;
    unroll(false);
    jumpTo(byId("sheet"));
  });
}
