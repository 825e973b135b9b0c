// The player's own words in an offer's command.

import { byId, inputById, onSubmit, say, set } from "../dom.js";
import { dialogById, open } from "./dialogs.js";

/** @import { Blank, Offer } from "messages" */

const dialog = dialogById("blank");
const input = inputById("blank-words");
/** @type {{offer: Offer, send: (line: string) => boolean} | undefined} */
let asked;

/** How a command names this and nothing else. @param {string} name */
export const literal = (name) => `"${name.replaceAll('"', '""')}"`;

/**
 * The game takes the rest of a line for prose, and all between quotes for a name.
 * @param {Offer} offer @param {string} typed
 */
export function filledIn({ command, blank }, typed) {
  const words = blank?.kind === "name" ? literal(typed.trim()) : typed.trim();
  return [command, words, blank?.then].filter(Boolean).join(" ");
}

/**
 * What was half written is still there for the same offer.
 * @param {Offer} offer @param {Blank} blank @param {(line: string) => boolean} send
 */
export function askFor(offer, { label, kind }, send) {
  if (JSON.stringify(asked?.offer) !== JSON.stringify(offer)) input.value = "";
  asked = { offer, send };
  say(byId("blank-label"), label);
  const digits = kind === "number";
  set(input, { inputmode: digits && "numeric", pattern: digits ? " *0*[1-9][0-9]* *" : ".*\\S.*" });
  input.title = digits ? "A whole number, above 0" : "";
  open(dialog);
}

onSubmit(byId("blank-form"), () => {
  // First, so that the focus can go back through any dialog that the command closes.
  dialog.close();
  if (asked?.send(filledIn(asked.offer, input.value))) input.value = "";
});
