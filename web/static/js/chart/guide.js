// The guide's map of the world, drawn in place of its picture.

import { picture } from "./drawing.js";
import { listPlaces, startFrame } from "./frame.js";
import { byId, el } from "../dom.js";

const chart = JSON.parse(byId("world-chart").textContent ?? "");
const about = { class: "chart", role: "img", "aria-label": "The world's rooms", tabindex: 0 };
const frame = el("div", about, picture(chart));
const places = el("div", { class: "places" });
const key = "Drag the map to see more. You begin in the red room, and rounded ones are safe.";

listPlaces(places, chart);
const words = el("details", {}, el("summary", {}, "The map in words"), places);
const figure = el("div", {}, frame, el("p", { class: "note" }, key), words);
document.querySelector("img[src$='world.png']")?.closest("p")?.replaceWith(figure);
startFrame(frame);
