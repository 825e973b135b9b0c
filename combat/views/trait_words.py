"""What shows of an NPC who is more than their style: their own traits, and their phases."""

from combat.rules.effects import Traits
from combat.rules.state import Fighter
from combat.views.bonus_words import offered
from combat.views.pronunciation import say_number
from combat.words import listed

_AMOUNTS = {
    "attack": "attack {}",
    "roll": "{} on each roll",
    "defend": "{} on Defend",
    "dodge": "{} on Dodge",
    "armour": "armour {}",
    "points": "{} on movement",
    "speed": "{} on the number of blows",
    "raw": "takes {} damage a round",
    "explode_on": "dice explode from {} up",
    "reroll": "rolls a die of {} or less again",
    "minimum": "never rolls under {}",
}
_QUALITIES = {
    "steadfast": "cannot be pushed",
    "half_pace": "moves at half pace",
    "grounded": "is slow to get up",
    "immobile": "cannot move",
    "helpless": "cannot act",
    "silenced": "uses no abilities",
    "disarmed": "uses no weapon",
    "blind": "sees only what is adjacent",
    "hidden": "is seen only from the next hex",
}
_PLAIN = Traits()


def own_traits(fighter: Fighter) -> str:
    """A sentence, or nothing."""
    traits = fighter.own.traits if fighter.own else _PLAIN
    parts = [
        words.format(say_number(getattr(traits, name)))
        for name, words in (_AMOUNTS | _QUALITIES).items()
        if getattr(traits, name) != getattr(_PLAIN, name)
    ]
    said = "; ".join(filter(None, [*parts, offered(traits.bonuses)]))
    return f"Traits: {said}." if said else ""


def coming_phases(fighter: Fighter) -> str:
    """`new phases at HP 6 and 3`, or nothing."""
    marks = [str(phase.hp) for phase in fighter.phases]
    return f"{'new phases' if marks[1:] else 'a new phase'} at HP {listed(marks)}" if marks else ""
