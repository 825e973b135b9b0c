// The map as a whole: its layers, and the cursor that mouse, finger and keys all move.

import { byId, fill, onPress, say, set, svg } from "../dom.js";
import { Camera } from "./camera.js";
import {
  DIRECTIONS,
  centre,
  columnRow,
  hexAt,
  hexOn,
  neighbour,
  placed,
  shape,
} from "./geometry.js";
import { ground } from "./ground.js";
import { legend } from "./legend.js";
import { showPurpose } from "./purpose.js";
import { Situation } from "./situation.js";
import { Tokens, atRest, bannersFor } from "./tokens.js";

/** @import { FightState, Map as Field, Token } from "messages" */
/** @import { Piece } from "./tokens.js" */

const ZOOM_STEP = 1.35;
/** @type {Record<string, string>} */
const HEX_KEYS = { w: "n", e: "ne", d: "se", s: "s", a: "sw", q: "nw" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export class Board {
  frame = byId("map");
  reach = svg("g", { id: "reach" });
  course = svg("g", { id: "course" });
  pointed = svg("g", { id: "pointed" });
  signs = svg("g", { id: "signs" });
  underfoot = svg("g");
  effects = svg("g", { id: "effects" });
  /** @type {Field | null} */
  map = null;
  banners = bannersFor([], "");
  /** @type {FightState | null} */
  #state = null;
  #cursor = "A1";
  #tokens = new Tokens();
  #situation = new Situation();
  #cursorName = svg("text", { y: -29 });
  #cursorMark = svg("g", { class: "cursor" }, svg("path", { d: shape(["A1"]) }), this.#cursorName);
  // Two sheets, so that a moving token never has the ground painted again.
  #ground = svg("svg", { id: "ground", "aria-hidden": true });
  #pieces = svg("svg", { id: "pieces", "aria-hidden": true });
  #camera = new Camera(this.frame, [this.#ground, this.#pieces]);
  #handlers;

  /** @param {{pick: (hex: string) => void, point: (hex: string) => void}} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    const { low, high } = this.#situation;
    const below = [this.underfoot, low, this.reach, high, this.course, this.pointed];
    fill(this.#pieces, ...below, this.#cursorMark, this.#tokens.layer, this.signs, this.effects);
    fill(this.frame, this.#ground, this.#pieces);
    this.frame.addEventListener("keydown", (event) => {
      const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (plain && this.#press(event.key)) event.preventDefault();
    });
    this.frame.addEventListener("click", (event) => {
      const hex = this.map && hexAt(this.map, this.#camera.pointOf(event));
      if (!hex || this.#camera.wasDragged) return;
      this.#moveCursor(hex);
      handlers.pick(hex);
    });
    this.frame.addEventListener("pointermove", (event) => {
      const hovers = event.pointerType === "mouse" && !event.buttons;
      const hex = hovers && this.map && hexAt(this.map, this.#camera.pointOf(event));
      if (hex) this.#moveCursor(hex);
    });
    this.frame.addEventListener("focus", () => {
      if (this.frame.matches(":focus-visible")) this.pointAt(this.#cursor);
    });
    onPress("zoom-in", () => this.#camera.zoom(ZOOM_STEP));
    onPress("zoom-out", () => this.#camera.zoom(1 / ZOOM_STEP));
    for (const [key, [across, down]] of Object.entries(ARROWS)) {
      onPress(`pan-${key}`, () => this.#camera.pan(across / 3, down / 3));
    }
    byId("legend").addEventListener("beforetoggle", () => {
      if (!this.map || !this.#state) return;
      fill(byId("legend-list"), ...legend(this.map, this.#state, this.banners));
    });
  }

  /** Begins a fight. @param {Field} map @param {Token[]} fighters @param {string} you */
  open(map, fighters, you) {
    this.banners = bannersFor(fighters, you);
    const start = (fighters.find((token) => token.name === you) ?? fighters[0])?.at ?? "A1";
    this.#camera.open(map, centre(start));
    this.#moveCursor(start);
  }

  /** @param {Field} map @param {FightState} state @param {Piece[]} pieces as a round has them */
  draw(map, state, pieces = atRest(state.fighters)) {
    if (map !== this.map) fill(this.#ground, ...ground(map));
    this.map = map;
    this.#state = { ...state, fighters: pieces.map((piece) => piece.token) };
    this.#tokens.draw(pieces, this.banners, state);
    this.#situation.draw(map, this.#state);
    showPurpose(state);
  }

  /** @param {string} hex */
  reveal(hex) {
    this.#camera.reveal(centre(hex));
    this.#moveCursor(hex);
  }

  /** @param {string | null | undefined} hex */
  pointAt(hex) {
    if (!hex) return;
    this.reveal(hex);
    this.#handlers.point(hex);
  }

  /** @param {string} hex */
  #moveCursor(hex) {
    this.#cursor = hex;
    set(this.#cursorMark, { transform: placed(centre(hex)) });
    say(this.#cursorName, hex);
  }

  /** Whether the key is the map's. @param {string} pressed */
  #press(pressed) {
    const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
    if (!this.map) return false;
    if (key in ARROWS) {
      const [column, row] = columnRow(this.#cursor);
      this.pointAt(hexOn(this.map, column + ARROWS[key][0], row + ARROWS[key][1]));
    } else if (key in HEX_KEYS) {
      this.pointAt(neighbour(this.map, this.#cursor, DIRECTIONS.indexOf(HEX_KEYS[key])));
    } else if (key === "f") {
      const up = this.#state?.fighters.filter((token) => token.state === "fighting") ?? [];
      const here = up.findIndex((token) => token.at === this.#cursor);
      this.pointAt(up[(here + 1) % up.length]?.at);
    } else if (key === "Enter" || key === " ") {
      this.#handlers.pick(this.#cursor);
    } else if ("+=-".includes(key)) {
      this.#camera.zoom(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP, centre(this.#cursor));
    } else {
      return false;
    }
    return true;
  }
}
