// The sheet behind Details: all that is known of a preview, or of the orders as they stand.

import { byId, el, fill, say } from "../dom.js";
import { wholeWords } from "./card.js";
import { oddsTables } from "./odds.js";

/** @import { Plan, Preview } from "messages" */

/** @type {Plan | Preview | null} */
let source = null;
let inSpar = false;

function draw() {
  if (!source) return;
  const preview = "title" in source ? source : null;
  say(byId("details-title"), preview ? preview.title || preview.hex || "Not now" : "Your odds");
  fill(
    byId("details-body"),
    preview && el("p", {}, wholeWords(preview)),
    ...oddsTables(source, inSpar),
  );
}

/** Keeps the sheet to what is under the map. @param {Plan | Preview | null} now @param {boolean} spar */
export function followDetails(now, spar) {
  source = now && ("title" in now || now.gist) ? now : null;
  inSpar = spar;
  if (!byId("details").matches(":popover-open")) return;
  if (source) draw();
  else byId("details").hidePopover();
}

export const startDetails = () => byId("details").addEventListener("beforetoggle", draw);
