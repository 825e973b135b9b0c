"""The names of the sides in a live fight."""

from collections.abc import Iterable
from itertools import chain, count

from combat.live.bout import Bout

PLAYERS, FOES = "jade", "crimson"
_OTHERS = ("gold", "azure", "violet", "silver")


def side_of(bout: Bout, character: int) -> str:
    return bout.fight.fighters[bout.who_is(character) or ""].side


def free_side(bout: Bout, also_taken: Iterable[str] = ()) -> str:
    # FOES is never free: NPCs who come later all take it, unless players have it.
    taken = {fighter.side for fighter in bout.fight.fighters.values()}.union(also_taken)
    names = chain((PLAYERS, *_OTHERS), (f"side {number}" for number in count(7)))
    return next(name for name in names if name not in taken)


def foes_side(bout: Bout) -> str:
    """The side on which a hostile NPC joins."""
    if bout.fight.purpose:
        return bout.fight.purpose.against
    players = {fighter.side for fighter in bout.players}
    npcs = (f.side for f in bout.fight.fighters.values() if f.side not in players)
    return next(npcs, free_side(bout) if FOES in players else FOES)
