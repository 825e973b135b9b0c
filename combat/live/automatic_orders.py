"""The orders of those who give none: NPCs, players on auto, and players who are away."""

from functools import partial

from evennia.utils import logger
from msgspec import structs

from combat.live import clock, store
from combat.live.bout import Bout, Seat
from combat.live.telling.audience import witnesses
from combat.minds.deciding import decide
from combat.minds.memory import Memory, remember
from combat.rules.dice import Dice
from combat.rules.events import Transcript
from combat.rules.legality import is_legal
from combat.rules.orders import Action, Orders
from combat.rules.secrecy import seen_by
from combat.rules.state import Fight

_DEFEND = Orders(Action("defend"))
_AUTO_SKILL = 2

# By fight: the state that they were thought out for, and the NPCs' orders so far.
_thoughts: dict[int, tuple[Fight, dict[str, Orders]]] = {}


def _decide(bout: Bout, who: str, temperament: str, skill: int) -> Orders:
    # A mind gets a salt of its own, from which the seed and the round's dice cannot be had.
    salt = str(Dice(bout.seed, bout.fight.round).luck(who, "mind"))
    try:
        memory = bout.memories.get(who) or Memory()
        return decide(seen_by(bout.fight, who), who, memory, temperament, skill, salt)
    except Exception:
        logger.log_trace()
        return _DEFEND


def _thought(bout: Bout) -> dict[str, Orders]:
    if bout.id not in _thoughts or _thoughts[bout.id][0] is not bout.fight:
        _thoughts[bout.id] = bout.fight, {}
    return _thoughts[bout.id][1]


def _think(number: int) -> None:
    if bout := store.bouts.get(number):
        thought = _thought(bout)
        if npc := next((f for f in bout.fight.standing if f.mind and f.id not in thought), None):
            thought[npc.id] = _decide(bout, npc.id, npc.mind, npc.skill)
            think_ahead(bout)


def think_ahead(bout: Bout) -> None:
    """One NPC at a time between other work, so that a large battle holds nobody up."""
    if bout.is_over:
        _thoughts.pop(bout.id, None)
    elif len(bout.fight.fighters) > len(bout.planning.seats):
        clock.after(("think", bout.id), 0.002, partial(_think, bout.id))


def _for_player(bout: Bout, who: str, seat: Seat, here: bool) -> Orders:
    if seat.auto:
        return _decide(bout, who, seat.auto, _AUTO_SKILL)
    if seat.done or seat.orders.action:
        return seat.orders
    flight = structs.replace(seat.orders, action=Action("flee"))
    given_up = not here and seat.absent >= bout.fight.book.numbers.absent_defends
    if given_up and is_legal(bout.fight, who, flight):
        return flight
    return structs.replace(seat.orders, action=Action("defend"))


def all_orders(bout: Bout, here: set[str]) -> dict[str, Orders]:
    """Everybody's, as the round locks (I2, I4)."""
    planning, thought = bout.planning, _thought(bout)
    return {
        f.id: _for_player(bout, f.id, planning.seats[f.id], f.id in here)
        if f.id in planning.seats
        else planning.dictated.get(f.id)
        or thought.get(f.id)
        or _decide(bout, f.id, f.mind, f.skill)
        for f in bout.fight.standing
    }


def memories_after(bout: Bout, whole: Transcript) -> dict[str, Memory]:
    """Players have them too, for `combat auto` and `combat recommend`."""
    memories, seen = {}, witnesses(whole)
    for fighter in whole.after.standing:
        try:
            memories[fighter.id] = remember(
                bout.memories.get(fighter.id) or Memory(), seen(fighter.id), fighter.id
            )
        except Exception:
            logger.log_trace()
    return memories
