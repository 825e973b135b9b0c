// A fight as it is played: the server's messages in, and clicks and keys out.

import { button, byId, fill, onPress, say } from "../dom.js";
import { on, send } from "../client/link.js";
import { Board } from "../map/board.js";
import { courseMarks, reachMarks } from "../map/marks.js";
import { Playback, calm } from "../round/playback.js";
import { card, hint, standing } from "./card.js";
import { Quickmenu } from "./menu.js";
import { Roster } from "./roster.js";
import { showRound, showTimer, startToolbar } from "./toolbar.js";

/** @import { End, Events, FightState, Map as Field, Menu, Plan, Preview } from "messages" */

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
  /** @type {Preview | null} */
  #preview = null;
  /** @type {{hex: string, confirmed: boolean} | null} a preview that is on its way */
  #asked = null;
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
  #menu = new Quickmenu({
    order: (line) => this.#order(line),
    preview: (line) => this.#ask("", line),
    askPage: (slot) => send("Combat.Ask.Page", { slot }),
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
    on("Combat.Preview", (preview) => this.#showPreview(preview));
    on("Combat.Hex", ({ says }) => say(byId("status"), says));
    on("Combat.End", (end) => this.#end(end));
    // Walking on leaves a finished fight behind. Being moved, as by fleeing, must not hide its end.
    on("typed", () => (this.#movingOn = this.#over));
    on("Room.Info", () => this.#movingOn && this.#leave());
    on("Core.Error", ({ message, reason }) => {
      if (message === "Combat.Ask.Preview") this.#asked = null;
      if (message !== "Combat.Ask.Plan") say(byId("status"), reason);
    });
    startToolbar();
    onPress("confirm", () => this.#confirm());
    onPress("cancel", () => this.#cancel());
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
  }

  #leave() {
    this.forget();
    this.#screens.leave();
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
      this.#cancel();
      this.#last = pending?.told;
      if (me?.state === "fighting") this.#board.reveal(me.at);
      const round = pending && { ...pending, before: before.fighters, after: state.fighters };
      this.#playback.load(round ? [round] : [], state.spar);
      if (round && !calm.matches) this.#playback.play();
      else this.#playback.skip();
    } else {
      if (this.#playback.isResting) this.#rest();
      if (this.#ordering) send("Combat.Ask.Plan", {});
    }
    showRound(state);
    const allied = state.fighters.some((each) => each !== me && each.side === me?.side);
    byId("extras").classList.toggle("alone", !allied);
    say(byId("hint"), hint(state, me));
    say(byId("watching"), me ? "You are out of the fight, and watching." : "You are watching.");
    this.#roster.draw(state.fighters, state.you, this.#last);
  }

  /** @param {Field} map @param {FightState} state */
  #begin(map, state) {
    this.#over = this.#movingOn = false;
    this.#last = undefined;
    this.#playback.load([], state.spar);
    this.#roster.clear();
    this.#stopOrdering();
    this.#screens.enter();
    send("Room.Ask.Here", {});
    this.#board.open(map, state.fighters, state.you);
  }

  #stopOrdering() {
    this.#ordering = false;
    this.#plan = null;
    this.#menu.close();
    this.#cancel();
    if (byId("hub").contains(document.activeElement)) this.#board.frame.focus();
    byId("fight").dataset.role = this.#over ? "over" : "watching";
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
    if (this.#map && this.#state) this.#board.rest(this.#map, this.#state.fighters);
  }

  /** @param {Menu} menu */
  #showMenu(menu) {
    this.#ordering = true;
    byId("fight").dataset.role = "ordering";
    this.#menu.show(menu);
    send("Combat.Ask.Plan", {});
    // What is previewed rests on the orders, which another tab or a typed line may have changed.
    if (this.#preview) this.#ask(this.#preview.hex, this.#preview.orders);
  }

  /** @param {Plan} plan */
  #showPlan(plan) {
    if (!this.#ordering || plan.round !== this.#state?.round) return;
    this.#plan = plan;
    this.#drawMarks();
  }

  #drawMarks() {
    const [me, fighters] = [this.#me, this.#state?.fighters ?? []];
    const course = this.#preview ? this.#preview.course : this.#plan?.course;
    const reach = this.#plan && this.#map && reachMarks(this.#map, Object.keys(this.#plan.reach));
    fill(this.#board.reach, ...(reach ?? []));
    fill(this.#board.course, ...(course && me ? courseMarks(course, me, fighters) : []));
    this.#board.course.classList.toggle("previewed", !!this.#preview);
    fill(byId("standing"), ...(this.#plan && !this.#preview ? standing(this.#plan) : []));
  }

  /** The first pick of a hex previews, and the second confirms. @param {string} hex */
  #pick(hex) {
    this.#playback.skip();
    if (this.#over) return;
    if (!this.#ordering) send("Combat.Ask.Hex", { hex });
    else if (this.#asked?.hex === hex) this.#asked.confirmed = true;
    else if (!this.#asked && this.#preview?.hex === hex) this.#confirm();
    else this.#ask(hex, this.#menu.aiming && `${this.#menu.aiming} ${hex}`);
  }

  /** @param {string} hex @param {string} orders */
  #ask(hex, orders) {
    this.#playback.skip();
    this.#asked = send("Combat.Ask.Preview", { hex, orders }) ? { hex, confirmed: false } : null;
  }

  /** @param {Preview} preview */
  #showPreview(preview) {
    if (this.#asked?.hex !== preview.hex || preview.round !== this.#state?.round) return;
    const { confirmed } = this.#asked;
    const focused = byId("choices").contains(document.activeElement);
    this.#asked = null;
    this.#preview = preview;
    say(byId("status"), "");
    fill(byId("card"), ...card(preview));
    const others = (preview.others ?? []).map(({ label, command }) =>
      button(() => this.#ask(preview.hex, command), {}, label),
    );
    fill(byId("others"), ...others);
    byId("confirm").hidden = !!preview.why_not;
    byId("choices").hidden = false;
    if (focused || !preview.hex) byId(preview.why_not ? "cancel" : "confirm").focus();
    this.#drawMarks();
    if (confirmed) this.#confirm();
  }

  #confirm() {
    if (!this.#preview || this.#preview.why_not) return;
    this.#order(this.#preview.orders);
    this.#menu.close();
  }

  #cancel() {
    if (byId("choices").contains(document.activeElement)) this.#board.frame.focus();
    this.#preview = this.#asked = null;
    byId("choices").hidden = true;
    fill(byId("card"));
    say(byId("status"), "");
    this.#drawMarks();
  }

  /** @param {string} orders */
  #order(orders) {
    if (!this.#state) return;
    this.#playback.skip();
    this.#cancel();
    if (!send("Combat.Orders", { round: this.#state.round, orders })) {
      say(byId("status"), "That was not sent: the connection is down.");
    }
  }

  /** @param {KeyboardEvent} event */
  #press({ key, target, ctrlKey, altKey, metaKey }) {
    if (!this.#state || ctrlKey || altKey || metaKey || !(target instanceof Element)) return;
    if (key === "Escape") {
      if (this.#preview || this.#asked) this.#cancel();
      else if (!this.#menu.back()) this.#playback.skip();
    } else if (/^\d$/.test(key) && this.#ordering && target.matches("#fight :not(input)")) {
      this.#menu.press(key);
    }
  }
}
