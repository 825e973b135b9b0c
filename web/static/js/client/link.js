// The websocket, which comes back by itself when it drops.

import { byId } from "../dom.js";

/** @import { WulinSMessages } from "messages" */
/**
 * @typedef {Required<WulinSMessages> & {
 *   text: string,
 *   typed: string,
 *   link: "open" | "lost" | "dismissed",
 * }} Bodies
 */

// The game closed the socket itself, and has said why: logging out, or too many connections.
const DISMISSALS = [1000, 4013];
const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;

/** @type {Map<string, ((body: any, fields: Record<string, unknown>) => void)[]>} */
const listeners = new Map();
/** @type {WebSocket | null} */
let socket = null;
let wait = FIRST_WAIT;

/**
 * @template {keyof Bodies} Name
 * @param {Name} name
 * @param {(body: Bodies[Name], fields: Record<string, unknown>) => void} listener
 */
export function on(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

/** @param {string} name @param {unknown} body @param {Record<string, unknown>} fields */
export function receive(name, body, fields = {}) {
  for (const listener of listeners.get(name) ?? []) listener(body, fields);
}

/**
 * Whether it could be sent.
 * @template {keyof Bodies} Name
 * @param {Name} name @param {Bodies[Name]} body
 */
export function send(name, body) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify([name, [body], {}]));
  return true;
}

function retry() {
  setTimeout(connect, wait);
  wait = Math.min(2 * wait, LONGEST_WAIT);
}

export async function connect() {
  try {
    // Asked for each time, since the key of this browser's session is new after logging out.
    const { key } = await (await fetch("/webclient/session")).json();
    socket = new WebSocket(`${byId("main").dataset.socket}?${key}`);
  } catch {
    receive("link", "lost");
    return retry();
  }
  socket.addEventListener("open", () => receive("link", "open"));
  socket.addEventListener("message", ({ data }) => {
    const [name, [body], fields] = JSON.parse(data);
    if (name === "Char.Login.Result") wait = FIRST_WAIT;
    receive(name, body, fields);
  });
  socket.addEventListener("close", ({ code }) => {
    receive("link", DISMISSALS.includes(code) ? "dismissed" : "lost");
    retry();
  });
}
