// The form for logging in and for making a character.

import { byId, inputById, onPress, onSubmit, say, set } from "../dom.js";
import { on, send } from "./link.js";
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

export function startLogin() {
  choose(!localStorage.getItem("returning"));
  onPress("new", () => choose(true));
  onPress("returning", () => choose(false));
  onSubmit(byId("login"), () => {
    const account = { name: inputById("name").value.trim(), password: inputById("password").value };
    const sent = send(creating ? "Char.Create" : "Char.Login", account);
    say(byId("login-error"), sent ? "" : "The game cannot be reached. Try again in a moment.");
  });
  let lastWords = "";
  on("text", (text) => (lastWords = text));
  on("link", (news) => news === "dismissed" && say(byId("parting"), uncoloured(lastWords)));
  on("Core.Error", ({ reason }) => say(byId("login-error"), reason));
  on("Char.Login.Result", ({ success, message }) => {
    if (!success) return say(byId("login-error"), message);
    say(byId("parting"), "");
    inputById("password").value = "";
    localStorage.setItem("returning", "yes");
    choose(false);
  });
}
