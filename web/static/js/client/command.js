// The command line, with its history.

import { byId, inputById, onSubmit, set } from "../dom.js";
import { on, receive, send } from "./link.js";
import { echo } from "./story.js";
import { speak } from "./voice.js";

// Lines with a password in them, mistyped or not, are neither shown nor kept.
// `consider`, and `con` with one word, have none.
const SECRET = /^[\s@&/+]*(co\s|con(?!s|(\s+\S+)?\s*$)|cr)|(^|;)[\s@&/+]*(user)?pas+w/i;
const ASKING = { type: "password", "aria-label": "Password", placeholder: "Password" };

const input = inputById("line");
const USUAL = {
  type: input.type,
  "aria-label": input.ariaLabel ?? "",
  placeholder: input.placeholder,
};

/** @type {string[]} */
const history = [];
let back = 0;

/** The game takes the next line for a password. */
let asked = false;

const isMasked = () => input.type === "password";

/** What is half typed goes, or a password would be laid bare. @param {boolean} masked */
function mask(masked) {
  asked = masked;
  if (masked === isMasked()) return;
  if (!masked) input.value = "";
  set(input, masked ? ASKING : USUAL);
}

/** Whether it went. @param {string} line @param {boolean} secret */
function sendLine(line, secret) {
  if (!send("text", line)) {
    speak("That was not sent: the connection is down.");
    return false;
  }
  asked = false;
  receive("typed", line);
  if (!secret) echo(line);
  return true;
}

/** Sends a button's line as if it were typed. Whether it went. @param {string} line */
export function run(line) {
  // An empty line withdraws the question, to which this is no answer.
  if (asked) send("text", "");
  return sendLine(line, false);
}

export function startCommandLine() {
  onSubmit(byId("command"), () => {
    const line = input.value;
    const secret = isMasked() || SECRET.test(line);
    if (!(line.trim() || asked) || !sendLine(line, secret)) return;
    if (!secret && line !== history.at(-1)) history.push(line);
    input.value = "";
    back = 0;
  });
  // After an answer it stays masked until the game has spoken, which may be to ask again.
  on("text", (_, { type }) => mask(type === "password" || asked));
  // The question ends with the connection that was asked it.
  on("link", () => mask(false));
  on("Char.Login.Result", ({ success }) => success || (input.value = ""));
  on("gone", () => {
    mask(false);
    history.length = back = 0;
    input.value = "";
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || !history.length || isMasked()) return;
    event.preventDefault();
    back = Math.min(Math.max(back + step, 0), history.length);
    input.value = history[history.length - back] ?? "";
  });
}
