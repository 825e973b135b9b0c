// Opening dialogs, and closing them all when the player is wanted elsewhere.

import { byId, uppermostDialog } from "../dom.js";
import { on } from "./link.js";
import { empty, pause } from "./voice.js";

/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** Nothing outside the uppermost dialog can be drawn over it. */
function raiseNotice() {
  const uppermost = uppermostDialog();
  (uppermost ?? byId("main")).append(byId("offline"));
}

/** @param {HTMLDialogElement} dialog */
export function open(dialog) {
  empty();
  dialog.showModal();
  raiseNotice();
  pause();
}

/** The uppermost first, so that the focus goes back to where it began. */
export function closeDialogs() {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
}

let seat = "";

on("Combat.State", ({ fight, you }) => {
  if (seat !== `${fight} ${you}`) closeDialogs();
  seat = `${fight} ${you}`;
});
on("Combat.End", () => (seat = ""));
on("Char.Login.Result", closeDialogs);

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", pause);
  dialog.addEventListener("close", raiseNotice);
  dialog.querySelector(".shut")?.addEventListener("click", () => dialog.close());
}
