"""Why a mind chose as it did, as data. The views put it into words."""

from typing import Literal

from msgspec import Struct

from combat.board.grid import Hex

Why = Literal[
    # The target
    "adjacent", "nearest", "reachable", "weakest", "grudge", "menace", "helpless", "charmed",
    "quarry",
    # The place
    "close in", "high ground", "cover", "doorway", "distance", "shoot", "off hazard", "footing",
    "leap", "swift", "reckless", "scenery", "no way", "alarm", "search", "last seen",
    # `name` is the footwork, the position that earns a bonus, or the wind-up.
    "footwork", "position", "corner", "room", "evade", "spoil", "hold aim",
    # For an objective, whose place among the fight's is `number`; and unseen by guards.
    "objective", "break", "sneak", "bide", "takedown", "lie low", "distract",
    # The tactic and the action
    "shove", "detonate", "guard", "assist", "sheltered", "stance",
    "ability", "defend", "dodge", "sprint", "form", "windup", "deny", "back to back", "restyle",
    # Qi, and the end
    "spend", "shield", "save", "flee", "surrender", "held",
]  # fmt: skip


class Reason(Struct, frozen=True, omit_defaults=True):
    why: Why
    who: str = ""
    at: Hex | None = None
    name: str = ""  # of an ability, a form, an item, a stance or a style
    number: int = 0
