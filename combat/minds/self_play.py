"""Whole fights with nobody at the keyboard."""

from collections.abc import Callable, Iterator
from random import Random

from combat.minds.deciding import decide
from combat.minds.fixed_plans import DRILLS, FIXED, MACRO
from combat.minds.handicaps import HANDICAPS
from combat.minds.memory import Memory, remember
from combat.rules.dice import Dice
from combat.rules.events import Transcript
from combat.rules.orders import Orders
from combat.rules.round import resolve
from combat.rules.secrecy import seen_by, whole_transcript, witnessed
from combat.rules.state import Fight, Fighter

# Fighters who heal each other could go on for ever. Such a bout counts as a draw.
LONGEST = 100

_UNTHINKING = DRILLS | FIXED | MACRO


def _orders(seen: Fight, me: Fighter, memory: Memory, seed: str, luck: Random) -> Orders:
    if me.mind in HANDICAPS:
        return HANDICAPS[me.mind](seen, me.id, memory, seed)
    if me.mind in _UNTHINKING:
        return _UNTHINKING[me.mind](seen, me, luck)
    return decide(seen, me.id, memory, me.mind, me.skill, seed)


def play(
    fight: Fight, seed: str, sequel: Callable[[Transcript], Transcript] | None = None
) -> Iterator[Transcript]:
    """Each round in turn. A fighter's `mind` names a temperament, a handicap or a drill.

    `sequel` gives a round with all that a zone's triggers add to it.
    """
    memories: dict[str, Memory] = {}
    seen: dict[str, Fight] = {}
    luck = Random(seed)
    while not fight.outcome and fight.round <= LONGEST:
        orders = {}
        for me in fight.standing:
            view, memory = seen.get(me.id) or seen_by(fight, me.id), memories.get(me.id, Memory())
            orders[me.id] = _orders(view, me, memory, seed, luck)
        after, events = resolve(fight, orders, Dice(seed, fight.round))
        transcript = whole_transcript(fight, after, events)
        transcript = sequel(transcript) if sequel else transcript
        yield transcript
        fight, seen = transcript.after, {}
        for who in orders:
            me = fight.fighters[who]
            if me.is_fighting and me.mind not in _UNTHINKING and not (fight.outcome or me.is_thing):
                theirs = witnessed(transcript, who)
                memories[who] = remember(memories.get(who) or Memory(), theirs, who)
                seen[who] = theirs.after
