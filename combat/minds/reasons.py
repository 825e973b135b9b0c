"""Why a mind chose as it did, as data. The views put it into words."""

from typing import Literal

from msgspec import Struct

from combat.board.grid import Hex

Why = Literal[
    # The target
    "adjacent", "nearest", "reachable", "weakest", "grudge", "menace", "helpless", "charmed",
    # The place
    "close in", "high ground", "cover", "doorway", "distance", "shoot", "off hazard", "footing",
    "leap", "swift", "reckless", "scenery", "no way", "alarm", "search", "last seen",
    # The tactic and the action
    "shove", "detonate", "guard", "assist", "sheltered", "stance",
    "ability", "defend", "dodge", "sprint",
    # Qi, and the end
    "spend", "shield", "save", "flee", "surrender", "held",
]  # fmt: skip


class Reason(Struct, frozen=True, omit_defaults=True):
    why: Why
    who: str = ""
    at: Hex | None = None
    name: str = ""  # of an ability, an item or a stance
