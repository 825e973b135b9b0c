// The spoken view: offered at the gate, and remembered by this browser as it is by the account.

import { inputById } from "../dom.js";
import { on, send } from "./link.js";
import { speak } from "./voice.js";

const box = inputById("spoken");
let spoken = false;
let chosen = false;
let playing = false;

export const isSpoken = () => spoken;

/** Before a login. A box that was merely left empty does not undo the account's own choice. */
export function sendChoice() {
  if (box.checked || chosen) send("Client.Options", { screenreader: box.checked });
}

/** @param {boolean} wanted */
function remember(wanted) {
  box.checked = wanted;
  if (wanted) localStorage.setItem("spoken", "yes");
  else localStorage.removeItem("spoken");
}

export function startSpokenView() {
  let linked = location.hash === "#spoken-view";
  // Or a reload would turn it on again.
  if (linked) history.replaceState(null, "", location.pathname);
  remember(linked || !!localStorage.getItem("spoken"));
  on("Char.Login.Result", ({ success }) => {
    if (!success) return;
    // A browser that was still signed in never saw the gate.
    if (linked && !spoken) send("text", "screenreader on");
    else if (!spoken && !playing) speak("For the spoken view, type: screenreader on");
    linked = false;
    playing = true;
    remember(spoken);
  });
  box.addEventListener("change", () => {
    [chosen, linked] = [true, false];
    remember(box.checked);
  });
  on("text", (_, fields) => {
    // These may come before the game knows whose connection it is.
    if (fields.type === "parting" || fields.type === "welcome") return;
    spoken = !!fields.spoken;
    if (playing) remember(spoken);
  });
}
