"""Whole fights with nobody at the keyboard."""

from collections.abc import Iterator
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
from combat.rules.state import Fight

# Fighters who heal each other could go on for ever. Such a bout counts as a draw.
LONGEST = 100

_UNTHINKING = DRILLS | FIXED | MACRO


def play(fight: Fight, seed: str) -> Iterator[Transcript]:
    """Each round in turn. A fighter's `mind` names a temperament, a handicap or a drill."""
    memories = {each.id: Memory() for each in fight.standing if each.mind not in _UNTHINKING}
    seen = {who: seen_by(fight, who) for who in memories}
    luck = Random(seed)
    while not fight.outcome and fight.round <= LONGEST:
        orders: dict[str, Orders] = {}
        for me in fight.standing:
            if me.mind in HANDICAPS:
                orders[me.id] = HANDICAPS[me.mind](seen[me.id], me.id, memories[me.id], seed)
            elif me.id in memories:
                orders[me.id] = decide(seen[me.id], me.id, memories[me.id], me.mind, me.skill, seed)
            else:
                orders[me.id] = _UNTHINKING[me.mind](seen_by(fight, me.id), me, luck)
        after, events = resolve(fight, orders, Dice(seed, fight.round))
        transcript = whole_transcript(fight, after, events)
        yield transcript
        fight = after
        for who in memories:
            if fight.fighters[who].is_fighting and not fight.outcome:
                theirs = witnessed(transcript, who)
                memories[who], seen[who] = remember(memories[who], theirs, who), theirs.after
