// Panning and zooming, by drag, pinch, wheel and button.

import { set } from "../dom.js";
import { ACROSS, DOWN } from "./geometry.js";

/** @import { Point, Size } from "./geometry.js" */

const MARGIN = 52;
const CLOSEST = 3;
const LARGEST_FIT = 1.7;
// A large map starts with hexes that a finger can hit, and where there is room, with legible names.
const START = { narrow: 0.65, wide: 0.95 };
const WIDE = 600;
const SLOP = 6;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  #frame;
  #sheets;
  #extent = { x: 0, y: 0 };
  #focus = { x: 0, y: 0 };
  /** @type {Point | null} kept in the middle while the page settles, until the view is moved */
  #home = null;
  #view = { x: 1, y: 1 };
  /** @type {number | null} null until the player zooms */
  #scale = null;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;

  /** @param {HTMLElement} frame @param {SVGSVGElement[]} sheets */
  constructor(frame, sheets) {
    this.#frame = frame;
    this.#sheets = sheets;
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#view = { x: contentRect.width, y: contentRect.height };
      this.#focus = this.#home ?? this.#focus;
      this.#apply();
    }).observe(frame);
    frame.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#travelled = 0;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      frame.setPointerCapture(event.pointerId);
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    frame.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      this.zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 500), this.pointOf(event));
    };
    frame.addEventListener("wheel", wheel, { passive: false });
  }

  get wasDragged() {
    return this.#travelled > SLOP;
  }

  get #fitting() {
    const across = this.#view.x / (this.#extent.x + 2 * MARGIN);
    return Math.min(across, this.#view.y / (this.#extent.y + 2 * MARGIN), LARGEST_FIT);
  }

  get #zoom() {
    const fitting = this.#fitting;
    const least = this.#view.x < WIDE ? START.narrow : START.wide;
    const start = fitting > 0.78 * least ? fitting : least;
    return clamp(this.#scale ?? start, fitting, CLOSEST);
  }

  /** @param {Size} size @param {Point} focus */
  open({ columns, rows }, focus) {
    this.#extent = { x: (columns - 1) * ACROSS, y: (rows - 0.5) * DOWN };
    this.#scale = null;
    this.#focus = this.#home = focus;
    if (this.#frame.clientWidth) {
      this.#view = { x: this.#frame.clientWidth, y: this.#frame.clientHeight };
      this.#apply();
    }
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const box = this.#frame.getBoundingClientRect();
    return {
      x: this.#focus.x + (clientX - box.x - box.width / 2) / this.#zoom,
      y: this.#focus.y + (clientY - box.y - box.height / 2) / this.#zoom,
    };
  }

  /** @param {number} factor @param {Point} about the point that stays where it is */
  zoom(factor, about = this.#focus) {
    const was = this.#zoom;
    this.#scale = clamp(was * factor, this.#fitting, CLOSEST);
    const kept = 1 - was / this.#scale;
    this.#shift((about.x - this.#focus.x) * kept, (about.y - this.#focus.y) * kept);
  }

  /** By parts of the view. @param {number} across @param {number} down */
  pan(across, down) {
    this.#shift((across * this.#view.x) / this.#zoom, (down * this.#view.y) / this.#zoom);
  }

  /** Pans no further than it takes to show a point. @param {Point} point */
  reveal(point) {
    const [across, down] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const room = Math.max(0, this.#view[axis] / this.#zoom / 2 - 1.5 * DOWN);
      const away = point[axis] - this.#focus[axis];
      return away - clamp(away, -room, room);
    });
    this.#shift(across, down);
  }

  /** @param {number} across @param {number} down */
  #shift(across, down) {
    this.#home = null;
    this.#focus = { x: this.#focus.x + across, y: this.#focus.y + down };
    this.#apply();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const was = this.#pointers.get(event.pointerId);
    if (!was) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.#pointers.values()].find((pointer) => pointer !== was);
    this.#pointers.set(event.pointerId, now);
    this.#travelled += Math.hypot(now.x - was.x, now.y - was.y);
    if (other) {
      const span = (/** @type {Point} */ { x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
      this.zoom(span(now) / span(was), this.pointOf({ clientX: other.x, clientY: other.y }));
    } else if (this.wasDragged) {
      this.#shift((was.x - now.x) / this.#zoom, (was.y - now.y) / this.#zoom);
    }
  }

  #apply() {
    const [width, height] = [this.#view.x / this.#zoom, this.#view.y / this.#zoom];
    /** @param {number} at @param {number} seen @param {number} extent */
    const held = (at, seen, extent) => {
      const slack = Math.max(0, (extent - seen) / 2 + MARGIN);
      return clamp(at, extent / 2 - slack, extent / 2 + slack);
    };
    const x = held(this.#focus.x, width, this.#extent.x);
    const y = held(this.#focus.y, height, this.#extent.y);
    this.#focus = { x, y };
    const viewBox = [x - width / 2, y - height / 2, width, height].map((n) => n.toFixed(2));
    for (const sheet of this.#sheets) set(sheet, { viewBox: viewBox.join(" ") });
    this.#frame.classList.toggle("cropped", this.#zoom > this.#fitting * 1.01);
  }
}
