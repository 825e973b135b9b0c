// A lesson's buttons, during its fight and after it.

import { run } from "../client/command.js";
import { onPress } from "../dom.js";

export function startLessons() {
  onPress("lesson-hint", () => run("lesson hint"));
  onPress("lesson-retry", () => run("lesson retry"));
  onPress("lesson-leave", () => run("lesson leave"));
  onPress("lesson-again", () => run("lesson retry"));
  onPress("lesson-next", () => run("lesson next"));
}
