// The index of the help, as a list to choose from. As buttons it would be a hundred stops for Tab.

import { button, byId, el } from "../dom.js";
import { run } from "./command.js";
import { on } from "./link.js";

/** @param {Record<string, string[]>} index the names in each group */
function picker(index) {
  const groups = Object.entries(index).map(([label, names]) =>
    el("optgroup", { label }, ...names.map((name) => el("option", {}, name))),
  );
  const list = el("select", { "aria-label": "Help on" }, ...groups);
  const read = button(() => run(`help ${list.value}`), {}, "Read its help");
  return el("span", { class: "help-picker" }, list, read);
}

/** After the story has started, whose passage it heads. */
export function startHelp() {
  on("text", (_, { index }) => {
    const passage = index && byId("story").querySelector(":scope > p:last-of-type");
    if (passage instanceof Element) {
      passage.prepend(picker(/** @type {Record<string, string[]>} */ (index)));
      passage.scrollIntoView({ block: "start" });
    }
  });
}
