"""The `lesson` command."""

from collections.abc import Callable
from functools import partial

from combat.words import fold
from commands.bases import FightingCommand
from world.play import lessons


class CmdLesson(FightingCommand):
    """
    Solve a position of a round or two, which teaches one idea.

    lesson: the lessons of this room, and which you have solved.
    lesson NUMBER, lesson NAME: begin one.
    lesson next: begin the next that you have not solved.
    lesson hint
    lesson retry: begin it again at once, even from the middle.
    lesson leave

    The dice are fixed, so the same orders always end the same way. You fight with what the
    lesson lends you, and lose nothing.
    """

    key = "lesson"
    aliases = ("lessons",)

    def run(self, args: str) -> None:
        caller = self.caller
        verbs: dict[str, Callable[[], None]] = {
            "": lambda: self.recite(lessons.listing(caller)),
            "list": lambda: self.recite(lessons.listing(caller)),
            "hint": lambda: self.recite(lessons.hint(caller)),
            "retry": partial(lessons.retry, caller),
            "next": partial(lessons.begin_next, caller),
            "leave": partial(lessons.leave, caller),
        }
        verbs.get(fold(args), partial(lessons.begin, caller, args.strip()))()
