// The player's own name and health, at the top of the page.

import { byId, say, set } from "../dom.js";
import { health, healthWords } from "../health.js";
import { on } from "./link.js";

export function startMasthead() {
  let vitals = { hp: 0, maxhp: 0 };
  let spar = false;
  const draw = () => {
    const { count, most } = health(vitals, spar);
    say(byId("hp"), most ? healthWords(vitals, spar) : "");
    set(byId("hp-bar"), { max: most, value: count });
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
