"""The best uses of the ground, with the hex at which to mark each."""

from collections.abc import Sequence

from msgspec import Struct

from combat.board.grid import Hex, hex_name
from combat.minds import openings
from combat.orders.phrases import described, typed
from combat.rules.dry_run import Trial
from combat.rules.state import Fight
from combat.views.messages.base import HexName, Message
from combat.views.openings import NO_OPENINGS, lesson_doubt, opening_words
from combat.views.reader import Look
from combat.words import plain

_REPLACED = ("action", "tactic", "move", "qi", "options")


class Opening(Struct, frozen=True):
    """`orders` takes it, in place of all that is now set but flavor and style.

    `at` is where it takes you, or else the hex that it is about. `gain` is in HP, over a plain
    attack.
    """

    orders: str
    says: str
    gain: float
    at: HexName


class Openings(Message, frozen=True):
    """Three at most, the best first. `says` tells if there is none, or if they may mislead."""

    gmcp = "Combat.Openings"
    round: int
    openings: list[Opening]
    says: str = ""


def _marked(fight: Fight, who: str, found: openings.Opening) -> Hex:
    path = Trial(fight, who, found.orders).course.path
    if path.hexes:
        return path.end
    if found.reason.at is not None:
        return found.reason.at
    return fight.fighters[found.target or who].at


def _opening(look: Look, who: str, found: openings.Opening) -> Opening:
    fight, now = look.fight, described(look.fight, look.orders)
    cleared = [f"{slot} clear" for slot in _REPLACED if now[slot]]
    return Opening(
        orders=", ".join([*cleared, *typed(fight, found.orders)]),
        says=plain(opening_words(look, found)),
        gain=round(found.gain, 2),
        at=hex_name(_marked(fight, who, found)),
    )


def openings_of(look: Look, who: str, found: Sequence[openings.Opening]) -> Openings:
    says = " ".join(([] if found else [NO_OPENINGS]) + lesson_doubt(look))
    return Openings(look.fight.round, [_opening(look, who, each) for each in found], says)
