"""The best uses of the ground that a fighter has now."""

from msgspec import Struct

from combat.minds.deciding import recommend
from combat.minds.memory import Memory
from combat.minds.reasons import Reason
from combat.rules.orders import Orders
from combat.rules.state import Fight


class Opening(Struct, frozen=True):
    orders: Orders
    target: str
    reason: Reason  # what it makes of the ground
    gain: float  # in HP, over a plain attack


def openings(fight: Fight, who: str, memory: Memory | None = None) -> list[Opening]:
    """Three at most, the best first. `fight` is as `who` sees it."""
    best = recommend(fight, who, memory)
    return [Opening(best.orders, best.target, each, 1) for each in best.reasons[1:2]]
