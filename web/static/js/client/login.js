// The form for logging in and for making a character.

import { byId, inputById, onPress, onSubmit, say, set } from "../dom.js";
import { connect, on, send } from "./link.js";
import { sendChoice } from "./spoken_view.js";
import { uncoloured } from "./passages.js";
import { announce, speak } from "./voice.js";

let creating = true;
let unanswered = false;

/** @param {boolean} create */
function choose(create) {
  creating = create;
  set(byId("new"), { "aria-pressed": create });
  set(byId("returning"), { "aria-pressed": !create });
  set(byId("password"), { autocomplete: create ? "new-password" : "current-password" });
  say(byId("enter"), create ? "Make my character" : "Log in");
  say(byId("login-error"), "");
  byId("login-hint").hidden = !create;
  set(byId("password"), { "aria-describedby": create && "login-hint" });
}

/** Why the connection ended. It outlasts the loading of the fresh page that follows a logout. */
function startPartings() {
  say(byId("parting"), sessionStorage.getItem("parting") ?? "");
  sessionStorage.removeItem("parting");
  on("gone", (parting) => {
    inputById("name").value = inputById("password").value = "";
    sessionStorage.setItem("parting", uncoloured(parting));
    say(byId("parting"), uncoloured(parting));
    byId("login").hidden = false;
    byId("parked").hidden = true;
  });
  // Each try is refused anew.
  on("refused", (parting) => {
    if (uncoloured(parting) !== byId("parting").textContent)
      announce("parting", uncoloured(parting));
  });
  on("link", (news) => {
    if (news !== "parked") return;
    sessionStorage.removeItem("parting");
    say(byId("why-parked"), byId("parting").textContent ?? "");
    byId("login").hidden = true;
    byId("parked").hidden = false;
  });
  onPress("come-back", connect);
}

/** The focus starts on the name, past all that stands above it. So that is said. */
export function welcome() {
  if (byId("login").hidden) return;
  speak(byId("parting").textContent ?? "");
  speak(document.getElementById("screen")?.textContent ?? byId("login").dataset.welcome ?? "");
  speak(
    creating
      ? "To make a character, type a name, then Tab and a password. If you have one, Shift Tab to: I have played"
      : "To log in, type your name, then Tab and your password",
  );
  speak(
    inputById("spoken").checked
      ? "The spoken view is on"
      : "For the spoken view, tick the box after the password",
  );
}

export function startLogin() {
  choose(!localStorage.getItem("returning"));
  onPress("new", () => choose(true));
  onPress("returning", () => choose(false));
  onSubmit(byId("login"), () => {
    if (unanswered) return;
    const account = { name: inputById("name").value.trim(), password: inputById("password").value };
    // The browser's own check would have Firefox call the form invalid before it is touched.
    if (!account.name || !account.password) {
      const missing = account.name ? "password" : "name";
      byId(missing).focus();
      return announce("login-error", `Type a ${missing}.`);
    }
    sendChoice();
    unanswered = send(creating ? "Char.Create" : "Char.Login", account);
    announce("login-error", unanswered ? "" : "The game cannot be reached. Try again in a moment.");
  });
  startPartings();
  on("link", () => (unanswered = false));
  on("Core.Error", () => (unanswered = false));
  on("Char.Login.Result", () => (unanswered = false));
  on("Core.Error", ({ reason }) => announce("login-error", reason));
  on("Char.Login.Result", ({ success, message }) => {
    if (!success) return announce("login-error", message);
    say(byId("parting"), "");
    inputById("name").value = inputById("password").value = "";
    localStorage.setItem("returning", "yes");
    choose(false);
  });
}
