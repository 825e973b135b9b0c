// The player's own name and health, at the top of the page.

import { byId, say, set } from "../dom.js";
import { healthWords } from "../health.js";
import { on } from "./link.js";

export function startMasthead() {
  let vitals = { hp: 0, maxhp: 0 };
  let spar = false;
  const draw = () => {
    const { hp, maxhp } = vitals;
    say(byId("hp"), maxhp ? healthWords(vitals, spar) : "");
    set(byId("hp-bar"), { max: maxhp, value: spar ? maxhp - hp : hp });
  };
  on("Char.Vitals", (now) => {
    vitals = now;
    draw();
  });
  on("Char.Status", (status) => {
    say(byId("own-name"), status.name);
    spar = !!status.spar;
    draw();
  });
}
