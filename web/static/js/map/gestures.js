// Dragging, pinching and the wheel, as they move the camera.

import { clamp } from "../motion.js";
import { apart } from "./geometry.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./geometry.js" */

const SLOP = 6;

export class Gestures {
  #camera;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;

  /** @param {HTMLElement} frame @param {Camera} camera */
  constructor(frame, camera) {
    this.#camera = camera;
    frame.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#travelled = 0;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      frame.setPointerCapture(event.pointerId);
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    frame.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      camera.zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 500), camera.pointOf(event));
    };
    frame.addEventListener("wheel", wheel, { passive: false });
  }

  get wasDragged() {
    return this.#travelled > SLOP;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const was = this.#pointers.get(event.pointerId);
    if (!was) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.#pointers.values()].find((pointer) => pointer !== was);
    this.#pointers.set(event.pointerId, now);
    this.#travelled += apart(was, now);
    if (other) {
      const about = this.#camera.pointOf({ clientX: other.x, clientY: other.y });
      this.#camera.zoom((apart(now, other) || 1) / (apart(was, other) || 1), about);
    } else if (this.wasDragged) {
      this.#camera.pan(was.x - now.x, was.y - now.y);
    }
  }
}
