// The command line, with its history.

import { byId, inputById, onSubmit } from "../dom.js";
import { on, receive, send } from "./link.js";
import { echo } from "./story.js";

// Lines with a password in them, mistyped or not, are neither shown nor kept.
const SECRET = /^[\s@&/+]*(co\s|con|cr|(user)?pas+w)/i;

/** @type {string[]} */
const history = [];
let back = 0;

/** Sends a line as if it were typed. Whether it went. @param {string} line */
export function run(line) {
  const sent = send("text", line);
  if (sent && !SECRET.test(line)) echo(line);
  if (sent) receive("typed", line);
  return sent;
}

export function startCommandLine() {
  const input = inputById("line");
  onSubmit(byId("command"), () => {
    const line = input.value;
    if (!line.trim() || !run(line)) return;
    if (!SECRET.test(line) && line !== history.at(-1)) history.push(line);
    input.value = "";
    back = 0;
  });
  on("gone", () => {
    history.length = back = 0;
    input.value = "";
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || !history.length) return;
    event.preventDefault();
    back = Math.min(Math.max(back + step, 0), history.length);
    input.value = history[history.length - back] ?? "";
  });
}
