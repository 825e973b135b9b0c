// The guide's map of the world, drawn in place of its picture.

import { picture } from "./drawing.js";
import { listRooms, startFrame } from "./frame.js";
import { byId, el } from "../dom.js";

const chart = JSON.parse(byId("world-chart").textContent ?? "");
const about = { class: "chart", role: "img", "aria-label": "The world's rooms", tabindex: 0 };
const frame = el("div", about, picture(chart));
const list = el("div", { class: "room-list" });
const start = chart.here ? " You begin in the red one." : "";
const key = `Drag the map to see more. Rounded rooms are safe.${start}`;

listRooms(list, chart);
const words = el("details", {}, el("summary", {}, "The map in words"), list);
const image = document.querySelector("img[src$='world.png']");
const whole = el("a", { href: image?.getAttribute("src") ?? "" }, "See it whole.");
const figure = el("div", {}, frame, el("p", { class: "note" }, `${key} `, whole), words);
image?.closest("p")?.replaceWith(figure);
startFrame(frame);
