// The map of the rooms that the player has seen: near by beside the room, and whole in a dialog.

import { picture } from "../chart/drawing.js";
import { centre, listRooms, startFrame } from "../chart/frame.js";
import { button, byId, counted, el, fill, say, set } from "../dom.js";
import { rest } from "../double_presses.js";
import { soon } from "./asking.js";
import { dialogById, open } from "./dialogs.js";
import { on, send } from "./link.js";
import { literal } from "./offer_blank.js";
import { take } from "./offers.js";

/** @import { ChartRoom, Offer, Chart } from "messages" */
/** @import { Wiring } from "../chart/drawing.js" */

const dialog = dialogById("own-chart");
/** @type {Chart} */
let chart = { here: null, nums: [], rooms: [] };
// From a move until its map comes, the exits drawn are another room's.
let isStale = false;

/** The answer is in the story, which the dialog covers. @param {ChartRoom} room */
function askTheWay({ name }) {
  dialog.close();
  take({ label: name, command: `where ${literal(name)}` });
}

/** @param {Offer} offer */
function go(offer) {
  if (offer.why_not) dialog.close();
  if (!isStale) take(offer);
}

/** @type {Wiring} */
function wire(node, room, way) {
  const offer = way?.offer;
  if (!offer) {
    if (room) node.addEventListener("click", () => askTheWay(room));
    return void set(node, { "aria-hidden": "true" });
  }
  const name = `${offer.label}, ${room?.name ?? "not yet taken"}`;
  set(node, { role: "button", tabindex: 0, "aria-disabled": !!offer.why_not });
  node
    .querySelector("title")
    ?.replaceChildren(`${name}${offer.why_not ? `. ${offer.why_not}` : ""}`);
  node.classList.add(offer.why_not ? "barred" : "near");
  node.addEventListener("click", () => go(offer));
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) go(offer);
  });
}

/** @param {string} id */
function draw(id) {
  const frame = byId(id);
  if (frame.contains(document.activeElement)) frame.focus({ preventScroll: true });
  fill(frame, picture(chart, wire));
  centre(frame);
}

function drawWhole() {
  draw("whole-chart");
  const more = chart.more ? `, and ${chart.more} further off` : "";
  say(byId("chart-title"), `${counted(chart.rooms.length, "place")} seen${more}`);
  listRooms(byId("room-list"), chart, (room) =>
    room.num === chart.here
      ? el("strong", {}, `${room.name}, where you are`)
      : button(() => askTheWay(room), { class: "plain", title: "Ask the way" }, room.name),
  );
}

export function startOwnChart() {
  const ask = soon(() => send("Room.Ask.Map", { changes: true }));
  let exits = "";
  for (const id of ["near-chart", "whole-chart"]) startFrame(byId(id));
  on("Room.Info", () => {
    isStale = true;
    ask();
  });
  on("Room.Here", (here) => {
    const now = JSON.stringify(here.exits.map(({ command, why_not: why }) => [command, why]));
    if (now !== exits) ask();
    exits = now;
  });
  on("Room.Map", (news) => {
    isStale = false;
    const known = new Map([...chart.rooms, ...news.rooms].map((room) => [room.num, room]));
    const now = { ...news, rooms: news.nums.flatMap((num) => known.get(num) ?? []) };
    if (JSON.stringify(now) === JSON.stringify(chart)) return;
    const hasMoved = chart.here !== null && now.here !== chart.here;
    chart = now;
    draw("near-chart");
    if (dialog.open) drawWhole();
    // Another room has come to lie under the finger.
    if (hasMoved) rest(document.querySelectorAll(".chart [role=button]"));
  });
  const words = dialog.querySelector("details");
  words?.addEventListener("toggle", () => words.open && words.scrollIntoView());
  for (const node of document.querySelectorAll(".to-chart")) {
    node.addEventListener("click", () => {
      drawWhole();
      open(dialog);
      centre(byId("whole-chart"));
    });
  }
}
