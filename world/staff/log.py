"""What the staff have done to players. Nothing is ever taken out of it."""

from collections.abc import Iterator, Sequence
from functools import partial

from evennia.utils import logger
from msgspec import Struct

from combat.live import clock, store
from combat.live.store import Change
from world.play.availability import name_of
from world.protocols import Character

_COUNT = "staff acts"
# So many share a record: one each would slow every search of the records' keys.
_PAGE = 50


class Act(Struct, frozen=True):
    number: int
    at: float
    staff: str
    whom: str  # a player's name, a room's, or the world
    what: str
    about: tuple[int, ...]  # the one who acted, and each player whom it reached


def _page_key(number: int) -> str:
    return f"staff log:{(number - 1) // _PAGE}"


def note(
    change: Change, staff: Character, whom: str, what: str, reached: Sequence[Character] = ()
) -> None:
    """In the act's own change, so that neither is stored without the other."""
    number = (change.record(_COUNT, int) or 0) + 1
    about = tuple(dict.fromkeys(each.id for each in (staff, *reached)))
    act, key = Act(number, clock.now(), name_of(staff), whom, what, about), _page_key(number)
    change.put_record(_COUNT, number)
    change.put_record(key, [*(change.record(key, list[Act]) or []), act])
    change.then(partial(logger.log_sec, f"Staff act {number}, {act.staff} on {whom}: {what}"))


def note_done(staff: Character, player: Character, what: str) -> None:
    """Of an act that has been stored in its own way."""
    note(change := Change(), staff, name_of(player), what, [player])
    change.commit()


def acts(about: Character | None = None, before: int | None = None) -> Iterator[Act]:
    """The latest first."""
    last = store.record(_COUNT, int) or 0
    last = last if before is None else min(last, before - 1)
    for key in map(_page_key, range(last, 0, -_PAGE)):
        for act in reversed(store.record(key, list[Act]) or []):
            if act.number <= last and (about is None or about.id in act.about):
                yield act
