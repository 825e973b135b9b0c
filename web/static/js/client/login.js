// The form for logging in and for making a character.

import { byId, inputById, onPress, onSubmit, say, set } from "../dom.js";
import { connect, on, send } from "./link.js";
import { uncoloured } from "./story.js";

let creating = true;

/** @param {boolean} create */
function choose(create) {
  creating = create;
  set(byId("new"), { "aria-pressed": create });
  set(byId("returning"), { "aria-pressed": !create });
  set(byId("password"), { autocomplete: create ? "new-password" : "current-password" });
  say(byId("enter"), create ? "Make my character" : "Log in");
  say(byId("login-error"), "");
  byId("login-hint").hidden = !create;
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
  on("refused", (parting) => say(byId("parting"), uncoloured(parting)));
  on("link", (news) => {
    if (news !== "parked") return;
    sessionStorage.removeItem("parting");
    say(byId("why-parked"), byId("parting").textContent ?? "");
    byId("login").hidden = true;
    byId("parked").hidden = false;
  });
  onPress("come-back", connect);
}

export function startLogin() {
  choose(!localStorage.getItem("returning"));
  onPress("new", () => choose(true));
  onPress("returning", () => choose(false));
  onSubmit(byId("login"), () => {
    const account = { name: inputById("name").value.trim(), password: inputById("password").value };
    const sent = send(creating ? "Char.Create" : "Char.Login", account);
    say(byId("login-error"), sent ? "" : "The game cannot be reached. Try again in a moment.");
  });
  startPartings();
  on("Core.Error", ({ reason }) => say(byId("login-error"), reason));
  on("Char.Login.Result", ({ success, message }) => {
    if (!success) return say(byId("login-error"), message);
    say(byId("parting"), "");
    inputById("name").value = inputById("password").value = "";
    localStorage.setItem("returning", "yes");
    choose(false);
  });
}
