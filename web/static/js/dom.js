// Building elements. A string child only ever becomes a text node.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} T
 * @param {T} node @param {Attributes} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
  return node;
}

/**
 * @template {Element} T
 * @param {T} node @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => child || []));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(node, attributes), ...children);
}

/** @param {() => void} press @param {Attributes} attributes @param {Child[]} children */
export function button(press, attributes, ...children) {
  const node = el("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", press);
  return node;
}

/** Leaves text that is already right alone, so that it is neither drawn nor spoken again.
 * @param {Node} node @param {string} text
 */
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} id */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}.`);
  return node;
}

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id @param {() => void} press */
export const onPress = (id, press) => byId(id).addEventListener("click", press);

/** @param {HTMLElement} form @param {(event: SubmitEvent) => void} submit */
export function onSubmit(form, submit) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(event);
  });
}

/** Refills a list of buttons, and gives the focus back to the one that had it.
 * @param {HTMLElement} node @param {Child[]} children
 */
export function refill(node, ...children) {
  const called = (/** @type {Element} */ each) => each.ariaLabel ?? each.textContent;
  const before = [...node.querySelectorAll("button")];
  const place = before.findIndex((each) => each === document.activeElement);
  fill(node, ...children);
  if (place < 0) return;
  const buttons = [...node.querySelectorAll("button")];
  const same = buttons.find((each) => called(each) === called(before[place]));
  (same ?? buttons[place] ?? buttons[0])?.focus({ preventScroll: true });
}

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many) => `${count} ${count === 1 ? one : (many ?? one + "s")}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Remembers what each part of a drawing last showed, so that it is drawn only when that differs. */
export class Shown {
  /** @type {Map<string, string>} */
  #parts = new Map();

  /** @param {string} part @param {unknown[]} facts */
  changed(part, ...facts) {
    const [was, now] = [this.#parts.get(part), facts.join()];
    this.#parts.set(part, now);
    return was !== now;
  }
}

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** As a clock shows it: 4:05, or 1:04:05. @param {number} seconds */
export function clockTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, n) => String(part).padStart(n ? 2 : 1, "0")).join(":");
}

export const uppermostDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);
