// Everyone in the fight: HP, qi, stance, conditions, their last dice, and who is Done.

import { button, capital, el, fill, say, set, svg } from "../dom.js";
import { healthWords } from "../health.js";
import { body } from "../map/tokens.js";

/** @import { Events, Happening, Token } from "messages" */
/** @import { Board } from "../map/board.js" */

const WAYS = {
  n: "north",
  ne: "northeast",
  se: "southeast",
  s: "south",
  sw: "southwest",
  nw: "northwest",
};

/** @param {Happening | undefined} roll */
function rolled(roll) {
  if (!roll) return "";
  const qi = roll.qi_dice ? ` and qi ${roll.qi_dice.join("+")}` : "";
  return `Rolled ${roll.amount ?? 0} (dice ${roll.dice?.join(", ")})${qi}`;
}

/** @param {Token} token */
function standing({ part, watch, phase = 1, phases = [] }) {
  return [
    part && capital(part),
    watch &&
      (watch.alert === "alarmed"
        ? "Alarmed"
        : `${capital(watch.alert)}, facing ${WAYS[watch.facing]}`),
    (phase > 1 || phases.length > 0) && `Phase ${phase} of ${phase + phases.length}`,
    phases.length > 0 && `Next at ${phases[0]} HP`,
  ];
}

/** @param {Token} token */
function notes(token) {
  const { stance, style, conditions, orders, windup, habits = [] } = token;
  const coming = windup && `Winding up ${windup.name}, on ${windup.hexes.join(", ") || "no hex"}`;
  const suffered = Object.entries(conditions).map(([name, left]) => `${capital(name)} ${left}`);
  return [
    coming,
    ...standing(token),
    ...suffered,
    stance,
    ...orders,
    style,
    token.traits,
    ...habits.map((about) => `Habit: ${about}`),
  ]
    .filter(Boolean)
    .join(" · ");
}

class Row {
  mark = svg("svg", { viewBox: "-17 -17 34 34", "aria-hidden": true });
  state = el("span", { class: "state" });
  vitals = el("span", { class: "vitals" });
  notes = el("span", { class: "notes" });
  look = "";

  /** @param {Token} token @param {boolean} own @param {(hex: string) => void} pick */
  constructor(token, own, pick) {
    this.token = token;
    const name = el("strong", {}, own ? `${token.name} (you)` : token.name);
    const parts = [this.mark, name, this.state, this.vitals, this.notes];
    this.node = el(
      "li",
      {},
      button(() => pick(this.token.at), {}, ...parts),
    );
  }

  /** @param {Token} token @param {number} banner @param {string} roll @param {boolean} spar */
  update(token, banner, roll, spar) {
    this.token = token;
    if (this.look !== `${banner} ${token.number}`) {
      this.look = `${banner} ${token.number}`;
      fill(set(this.mark, { class: `token side-${banner}` }), ...body(token, banner));
    }
    const state =
      token.state === "fighting" ? (token.done && !token.npc ? "done" : "") : token.state;
    set(this.node, { class: state });
    say(this.state, capital(token.outcome || state));
    const qi = token.part === "thing" ? "" : ` · Qi ${token.qi}`;
    say(this.vitals, `${healthWords(token, spar)}${qi}`);
    say(this.notes, [notes(token), roll].filter(Boolean).join(" · "));
  }
}

export class Roster {
  /** @type {Map<string, Row>} */
  #rows = new Map();

  /** @param {HTMLElement} list @param {Board} board @param {(hex: string) => void} pick */
  constructor(list, board, pick) {
    this.list = list;
    this.board = board;
    this.pick = pick;
  }

  clear() {
    this.#rows.clear();
    fill(this.list);
  }

  /** @param {Token[]} fighters @param {string} you @param {Events | undefined} last
   * @param {boolean} spar
   */
  draw(fighters, you, last, spar) {
    const rolls = new Map(
      last?.events.filter((each) => each.event === "rolled").map((each) => [each.who, each]),
    );
    const gone = new Map(this.#rows);
    for (const token of fighters) {
      gone.delete(token.name);
      let row = this.#rows.get(token.name);
      if (!row) {
        row = new Row(token, token.name === you, this.pick);
        this.#rows.set(token.name, row);
        this.list[token.name === you ? "prepend" : "append"](row.node);
      }
      row.update(token, this.board.banners(token), rolled(rolls.get(token.name)), spar);
    }
    for (const [name, row] of gone) {
      row.node.remove();
      this.#rows.delete(name);
    }
  }
}
