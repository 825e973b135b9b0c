// Starts the client, and chooses among its screens: the gate, the room and the fight.

import { byId, onPress, say } from "../dom.js";
import { LiveFight } from "../fight/live.js";
import { run, startCommandLine } from "./command.js";
import { connect, logOut, on, send, startAfresh } from "./link.js";
import { startLogin } from "./login.js";
import { startRoom } from "./room.js";
import { clearStory, startStory, unroll } from "./story.js";

// The page wraps its own lines.
const UNWRAPPED = 500;
const LANDINGS = { gate: "name", room: "room-name", fight: "map" };

/** @param {keyof typeof LANDINGS} screen */
function show(screen) {
  if (document.body.dataset.screen === screen) return;
  const typing = document.activeElement === byId("line") && screen !== "gate";
  document.body.dataset.screen = screen;
  unroll(false);
  if (!typing) byId(LANDINGS[screen]).focus({ preventScroll: true });
}

startStory();
startCommandLine();
startLogin();
startRoom();
const fight = new LiveFight({ enter: () => show("fight"), leave: () => show("room") });

let player = "";

on("Char.Status", ({ name, state }) => {
  // Somebody else logged in to this browser while the tab was cut off.
  if (player && name !== player) return startAfresh("");
  player = name;
  if (document.body.dataset.screen !== "fight") show("room");
  else if (state === "free" || state === "down") fight.lapse();
});
on("link", (news) => {
  if (news !== "open" && !document.body.dataset.screen) show("gate");
  if (news === "parked") byId("come-back").focus();
  say(byId("offline"), news === "lost" ? "The connection dropped. Reconnecting…" : "");
});
on("gone", () => {
  fight.forget();
  clearStory();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  delete document.body.dataset.screen;
});
on("Char.Login.Result", ({ success }) => {
  if (success) return send("Client.Options", { width: UNWRAPPED });
  clearStory();
  show("gate");
});
onPress("quit", logOut);
onPress("unwatch", () => run("watch off"));
connect();
