"""One thing that a fighter might have done better."""

from typing import Literal

from msgspec import Struct

from combat.rules import events as ev

Topic = Literal[
    "shield", "defend", "dodge", "idle guard", "full qi", "near miss", "no contact", "low ground",
    "hazard", "shoved", "hampered shot", "abilities", "stood still", "habit", "windup", "forms",
]  # fmt: skip


class Lesson(Struct, frozen=True, omit_defaults=True):
    topic: Topic
    stake: float  # about how many HP it was worth
    round: int = 0  # 0 for the fight as a whole
    amount: int = 0  # HP, points, qi dice or times, by topic
    name: str = ""  # of a fighter, a stance, a terrain, an ability or a form
    # For a foe's habit: their step, the form that catches it, and the step that the form needs.
    step: str = ""
    form: str = ""
    own_step: str = ""


def events_of[E: ev.BaseEvent](transcript: ev.Transcript, kind: type[E], who: str) -> list[E]:
    return [event for event in transcript.events if isinstance(event, kind) and event.who == who]
