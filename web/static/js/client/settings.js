// The settings, and the form that changes the password.

import { byId, inputById, onPress, onSubmit, say } from "../dom.js";
import { steadily } from "../double_presses.js";
import { keepAsking } from "./asking.js";
import { closeDialogs, dialogById, open } from "./dialogs.js";
import { on, send } from "./link.js";
import { drawPanels } from "./offer_buttons.js";
import { uncoloured } from "./passages.js";
import { remark } from "./story.js";
import { announce } from "./voice.js";

function startPasswordForm() {
  const dialog = dialogById("new-password");
  const form = /** @type {HTMLFormElement} */ (byId("password-form"));
  const [old, chosen, repeated] = ["old", "chosen", "repeated"].map((id) =>
    inputById(`${id}-password`),
  );
  let waiting = false;
  const refuse = (/** @type {string} */ why) => announce("password-error", why);
  for (const node of document.querySelectorAll(".to-password")) {
    node.addEventListener("click", () => open(dialog));
  }
  // A password manager files the new one under this name.
  on("Char.Status", ({ name }) => (inputById("password-owner").defaultValue = name));
  dialog.addEventListener("close", () => {
    form.reset();
    say(byId("password-error"), "");
  });
  onSubmit(form, () => {
    if (waiting) return;
    if (chosen.value !== repeated.value) return refuse("The two new passwords are not the same.");
    say(byId("password-error"), "");
    waiting = send("Char.Password", { old: old.value, new: chosen.value });
    if (!waiting) refuse("That was not sent: the connection is down.");
  });
  /** A fight may have closed the dialog meanwhile. @param {string} why @param {string} outcome */
  const failed = (why, outcome = "was not changed") => {
    waiting = false;
    if (dialog.open) refuse(why);
    else remark(`Your password ${outcome}. ${why}`);
  };
  on("Char.Password.Result", ({ success, message }) => {
    if (!success) return failed(message ?? "");
    waiting = false;
    if (dialog.open) closeDialogs();
  });
  on("Core.Error", ({ message, reason }) => message === "Char.Password" && failed(reason));
  on("link", () => {
    if (waiting) failed("The connection dropped before the game answered.", "may be unchanged");
  });
}

export function startSettings() {
  const dialog = dialogById("settings");
  const ask = () => send("Char.Ask.Settings", {});
  let isAnswerDue = false;
  keepAsking(() => dialog.open && ask());
  onPress("to-settings", () => {
    ask();
    say(byId("settings-answer"), "");
    open(dialog);
  });
  on("Char.Settings", ({ panels }) => steadily(dialog, () => drawPanels("preferences", panels)));
  // The story is behind it.
  on("typed", () => (isAnswerDue = dialog.open));
  on("text", (text) => {
    if (isAnswerDue) say(byId("settings-answer"), uncoloured(text).trim());
    isAnswerDue = false;
  });
  startPasswordForm();
}
