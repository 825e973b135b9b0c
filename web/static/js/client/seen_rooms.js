// The map of the rooms that the player has seen: near by beside the room, and whole in a dialog.

import { picture } from "../chart/drawing.js";
import { centre, listPlaces, startFrame } from "../chart/frame.js";
import { button, byId, counted, el, fill, say, set } from "../dom.js";
import { rest } from "../double_presses.js";
import { soon } from "./asking.js";
import { dialogById, open } from "./dialogs.js";
import { on, send } from "./link.js";
import { take } from "./offers.js";

/** @import { Landmark, Offer, RoomMap } from "messages" */
/** @import { Wiring } from "../chart/drawing.js" */

const dialog = dialogById("atlas");
/** @type {RoomMap} */
let chart = { here: null, places: [] };
// From a move until its map comes, the exits drawn are another room's.
let isStale = false;

/** The answer is in the story, which the dialog covers. @param {Landmark} place */
function askTheWay({ name }) {
  dialog.close();
  take({ label: name, command: `where "${name.replaceAll('"', '""')}"` });
}

/** @param {Offer} offer */
function go(offer) {
  if (offer.why_not) dialog.close();
  if (!isStale) take(offer);
}

/** @type {Wiring} */
function wire(node, place, way) {
  const offer = way?.offer;
  if (!offer) {
    if (place) node.addEventListener("click", () => askTheWay(place));
    return void set(node, { "aria-hidden": "true" });
  }
  const act = offer.command.startsWith("go ") ? `Go ${way.name}` : offer.label;
  const name = `${act}, ${place?.name ?? "not yet taken"}`;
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
  say(byId("atlas-title"), `${counted(chart.places.length, "place")} seen${more}`);
  listPlaces(byId("place-list"), chart, (place) =>
    place.num === chart.here
      ? el("strong", {}, `${place.name}, where you are`)
      : button(() => askTheWay(place), { class: "plain", title: "Ask the way" }, place.name),
  );
}

export function startSeenRooms() {
  const ask = soon(() => send("Room.Ask.Map", {}));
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
  on("Room.Map", (now) => {
    isStale = false;
    if (JSON.stringify(now) === JSON.stringify(chart)) return;
    const hasMoved = chart.here !== null && now.here !== chart.here;
    chart = now;
    draw("near-chart");
    if (dialog.open) drawWhole();
    // Another room has come to lie under the finger.
    if (hasMoved) rest(document.querySelectorAll(".chart [role=button]"));
  });
  for (const node of document.querySelectorAll(".to-atlas")) {
    node.addEventListener("click", () => {
      drawWhole();
      open(dialog);
      centre(byId("whole-chart"));
    });
  }
}
