"""What is remembered of one player from one line to the next. A restart forgets it."""

from dataclasses import dataclass, field

from msgspec import Struct

from combat.board.grid import Hex
from combat.orders.menu_numbers import MenuPath
from combat.rules.orders import Orders


class MissedText(Struct, frozen=True, omit_defaults=True):
    """Some words, a round of a fight, or with no `round` its ending."""

    text: str = ""
    fight: int = 0
    round: int = 0


@dataclass
class PlayerState:
    """Times are by `clock.now`."""

    came_by: str = ""  # the exit, by which they would enter a fight here
    watches: int | None = None  # see `audience.watch`
    from_afar: bool = False  # they watch it wherever it is
    knows_of_watch: bool = False
    active_at: float = 0  # their last sign of life that was not a typed line
    timed_out: float = 0  # when a round last locked without them
    clicked_at: float = 0
    menu_place: MenuPath = ()
    cursor: Hex | None = None
    openings: tuple[int, int, tuple[Orders, ...]] = (0, 0, ())  # last shown: fight, round, orders
    last_round: int = 0  # the fight that they were last told a round of
    replaying: tuple[str, int] = ("", 0)  # the fight's number as typed, and the round
    sent: list[tuple[float, MissedText]] = field(default_factory=list)  # and may not have arrived
