// A fight as it is played: the server's messages in, and clicks and keys out.

import { byId, onPress, say } from "../dom.js";
import { on, send } from "../client/link.js";
import { isSpoken } from "../client/spoken_view.js";
import { announce, speak } from "../client/voice.js";
import { Board } from "../map/board.js";
import { rest } from "../double_presses.js";
import { Playback, calm } from "../round/playback.js";
import { placeWords } from "./card.js";
import { Quickmenu } from "./menu.js";
import { OpeningList } from "./openings.js";
import { drawOverlay, drawPointed } from "./overlay.js";
import { showChoosing, showState, startPanels } from "./panels.js";
import { Previewer } from "./preview.js";
import { Roster } from "./roster.js";
import { closeSheets } from "./sheets.js";
import { Shortcuts } from "./shortcuts.js";
import { showTimer } from "./toolbar.js";

/** @import { End, Events, FightState, Map as Field, Menu, Plan } from "messages" */

export class LiveFight {
  /** @type {Field | null} */
  #map = null;
  /** @type {FightState | null} */
  #state = null;
  /** @type {{told: Events, map: Field} | null} a round whose resulting state is still to come */
  #pending = null;
  /** @type {Events | undefined} */
  #last;
  /** @type {Plan | null} */
  #plan = null;
  #ordering = false;
  #over = false;
  #movingOn = false;
  #screens;

  #board = new Board({
    pick: (hex) => this.#pick(hex),
    point: (hex) => this.#over || send("Combat.Ask.Hex", { hex }),
  });
  #playback = new Playback(this.#board, { rest: () => this.#rest() });
  #roster = new Roster(byId("roster"), this.#board, (hex) => {
    this.#board.reveal(hex);
    this.#pick(hex);
  });
  #preview = new Previewer({
    order: (line) => {
      this.#order(line);
      this.#openings.close();
      this.#menu.close();
    },
    changed: () => this.#drawMarks(),
  });
  #menu = new Quickmenu({
    order: (line) => this.#order(line),
    done: () => this.#preview.done(),
    setting: (slot) => this.#preview.giveWay(slot),
    preview: (line) => this.#previewLine(line),
    askPage: (slot) => send("Combat.Ask.Page", { slot }),
  });
  #shortcuts = new Shortcuts({
    order: (line) => {
      this.#preview.giveWay(line.split(" ")[0]);
      this.#order(line);
    },
    point: (shortcut, slot) => drawPointed(this.#board, shortcut, slot),
  });
  #openings = new OpeningList({
    order: (line) => {
      this.#menu.close();
      this.#order(line);
    },
    preview: (line) => this.#previewLine(line),
    asking: () => {
      this.#playback.skip();
      this.#preview.cancel();
    },
    changed: () => this.#drawMarks(),
  });

  /** @param {{enter: () => void, leave: () => void}} screens */
  constructor(screens) {
    this.#screens = screens;
    on("Combat.Map", (map) => (this.#map = map));
    on("Combat.Events", (told) => (this.#pending = this.#map && { told, map: this.#map }));
    on("Combat.State", (state) => this.#update(state));
    on("Combat.Menu", (menu) => this.#showMenu(menu));
    on("Combat.Page", (page) => this.#menu.showPage(page));
    on("Combat.Plan", (plan) => this.#showPlan(plan));
    on("Combat.Preview", (preview) => {
      if (preview.round === this.#state?.round) this.#preview.show(preview);
    });
    on("Combat.Openings", (openings) => {
      if (openings.round === this.#state?.round) this.#openings.show(openings);
    });
    on("Combat.Hex", (place) => announce("status", placeWords(place, this.#plan)));
    on("Combat.End", (end) => this.#end(end));
    // Walking on leaves a finished fight behind. Being moved, as by fleeing, must not hide its end.
    on("typed", () => (this.#movingOn = this.#over));
    on("Room.Info", () => this.#movingOn && this.#leave());
    on("Core.Error", ({ message, reason }) => {
      if (message === "Combat.Ask.Page") this.#menu.close();
      if (message !== "Combat.Ask.Plan") announce("status", reason);
    });
    startPanels();
    // Orca takes the map for another document, and enters it without a word.
    this.#board.frame.addEventListener("focus", () => speak("Battle map"));
    onPress("leave", () => this.#leave());
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  get #me() {
    return this.#state?.fighters.find((token) => token.name === this.#state?.you);
  }

  /** The character is free: if we never heard the fight end, it did so while we were away. */
  lapse() {
    if (!this.#over) this.#leave();
  }

  forget() {
    this.#playback.load([], false);
    this.#state = this.#pending = null;
    this.#over = this.#movingOn = false;
    this.#stopOrdering();
    showTimer(null, false);
    closeSheets();
  }

  #leave() {
    this.forget();
    const wasFighting = document.body.dataset.screen === "fight";
    this.#screens.leave();
    if (wasFighting) rest(byId("room").querySelectorAll("button"));
    send("Room.Ask.Here", {});
  }

  /** @param {FightState} state */
  #update(state) {
    if (!this.#map) return;
    const same = this.#state?.fight === state.fight && this.#state.you === state.you;
    const [before, pending] = [same ? this.#state : null, this.#pending];
    this.#state = state;
    this.#pending = null;
    if (!before) this.#begin(this.#map, state);
    const me = this.#me;
    if (me?.state !== "fighting") this.#stopOrdering();
    if (before && (pending || before.round !== state.round)) {
      this.#plan = null;
      this.#preview.cancel();
      this.#openings.close();
      this.#shortcuts.lapse();
      this.#last = pending?.told;
      if (me?.state === "fighting") this.#board.reveal(me.at);
      const round = pending && { ...pending, before, after: state };
      this.#playback.load(round ? [round] : [], state.spar);
      // Every frame is news to a screen reader, which then falls behind with the story.
      if (round && !calm.matches && !isSpoken()) this.#playback.play();
      else this.#playback.skip();
    } else {
      if (this.#playback.isResting) this.#rest();
      if (this.#ordering) send("Combat.Ask.Plan", {});
    }
    showState(state, me);
    this.#roster.draw(state.fighters, state.you, this.#last, state.spar);
  }

  /** @param {Field} map @param {FightState} state */
  #begin(map, state) {
    this.#over = this.#movingOn = false;
    this.#last = undefined;
    this.#playback.load([], state.spar);
    this.#roster.clear();
    // A lesson is begun again by a button that is about to be hidden.
    if (byId("orders").contains(document.activeElement)) this.#board.frame.focus();
    this.#stopOrdering();
    this.#screens.enter();
    send("Room.Ask.Here", {});
    this.#board.open(map, state.fighters, state.you);
  }

  #stopOrdering() {
    this.#ordering = false;
    this.#plan = null;
    this.#menu.close();
    this.#preview.cancel();
    this.#openings.close();
    this.#shortcuts.lapse();
    if (byId("hub").contains(document.activeElement)) this.#board.frame.focus();
    this.#takeRole(this.#over ? "over" : "watching");
  }

  /** Each role has its own buttons, all in one place. @param {string} role */
  #takeRole(role) {
    if (byId("fight").dataset.role === role) return;
    byId("fight").dataset.role = role;
    rest(byId("orders").querySelectorAll("#done, .closing :is(button, a)"));
  }

  /** @param {End} end */
  #end({ says, replay }) {
    if (!says || !this.#state) return this.#leave();
    const focused = byId("fight").contains(document.activeElement);
    this.#over = true;
    this.#stopOrdering();
    showTimer(null, false);
    say(byId("round"), this.#me?.state === "fled" ? "Your fight is over" : "The fight is over");
    say(byId("verdict"), says);
    byId("replay").hidden = !replay;
    byId("replay").setAttribute("href", replay || "/replays/");
    if (focused) byId("leave").focus();
  }

  #rest() {
    if (this.#map && this.#state) this.#board.draw(this.#map, this.#state);
  }

  /** @param {Menu} menu */
  #showMenu(menu) {
    this.#ordering = true;
    this.#takeRole("ordering");
    this.#menu.show(menu);
    // Each opening's line undoes the orders that were set when it was asked for.
    this.#openings.close();
    send("Combat.Ask.Plan", {});
    this.#preview.refresh();
  }

  /** @param {Plan} plan */
  #showPlan(plan) {
    if (!this.#ordering || plan.round !== this.#state?.round) return;
    this.#plan = plan;
    this.#shortcuts.show(plan);
    this.#drawMarks();
  }

  #drawMarks() {
    const [plan, preview, openings] = [this.#plan, this.#preview.shown, this.#openings.shown];
    if (this.#map) drawOverlay(this.#board, this.#map, this.#state, { plan, preview, openings });
    showChoosing(this.#state, plan, preview);
    this.#menu.explainDone(preview);
  }

  /** @param {string} line */
  #previewLine(line) {
    this.#playback.skip();
    this.#preview.ask("", line);
  }

  /** @param {string} hex */
  #pick(hex) {
    this.#playback.skip();
    if (this.#over) return;
    if (!this.#ordering) send("Combat.Ask.Hex", { hex });
    else this.#preview.pick(hex, this.#menu.aiming && `${this.#menu.aiming} ${hex}`);
  }

  /** @param {string} orders */
  #order(orders) {
    if (!this.#state) return;
    this.#playback.skip();
    say(byId("status"), "");
    if (!send("Combat.Orders", { round: this.#state.round, orders })) {
      announce("status", "That was not sent: the connection is down.");
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target, ctrlKey, altKey, metaKey } = event;
    if (!this.#state || ctrlKey || altKey || metaKey || !(target instanceof Element)) return;
    if (byId("fight").querySelector(":popover-open")) return;
    if (key === "Escape") {
      if (this.#preview.isOpen) this.#preview.cancel();
      else if (this.#openings.isOpen) this.#openings.close();
      else if (!this.#menu.back()) this.#playback.skip();
      return;
    }
    if (!this.#ordering || !target.matches("#fight :not(input)")) return;
    if (/^\d$/.test(key)) {
      // It may open a page with a field, and is not to be typed into that.
      event.preventDefault();
      this.#menu.press(key);
    } else if (!event.repeat) {
      if (key.toLowerCase() === "o") byId("ask-openings").click();
      else this.#shortcuts.press(key);
    }
  }
}
