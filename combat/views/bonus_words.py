"""Bonuses from position, in words."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from combat.rules.bonuses import CHARGE_GAP, CHARGE_RUN
from combat.rules.effects import Bonus
from combat.views.pronunciation import say_number


class PositionWords(NamedTuple):
    earned: str  # it follows "6 to attack"
    holds: str  # it follows "when"


POSITIONS: dict[str, PositionWords] = {
    "charging": PositionWords(
        "for charging",
        f"you begin the round {CHARGE_GAP} hexes or more from the foe, and run at least "
        f"{CHARGE_RUN} to come beside them",
    ),
    "charged": PositionWords(
        "against a charge",
        f"the foe begins the round {CHARGE_GAP} hexes or more from you, and runs at least "
        f"{CHARGE_RUN} to come beside you",
    ),
    "leaping": PositionWords(
        "after a leap", "you have leapt in this round, before you make contact"
    ),
    "firm": PositionWords(
        "for standing firm", "you kept your hex all last round, and keep it in this one"
    ),
    "above": PositionWords("from above", "you stand higher than the foe"),
    "cornered": PositionWords(
        "against a cornered foe", "the foe is beside you, with no safe, free hex behind them"
    ),
    "flanked": PositionWords(
        "against a flanked foe", "one of your side is beside the foe, and not beside you"
    ),
    "narrow": PositionWords(
        "in a narrow place",
        "the foe is beside you, and the ground keeps them from circling one way or both",
    ),
    "sheltered": PositionWords(
        "for shelter", "you are in cover, or beside cover, a wall, a crate or a statue"
    ),
    "rough": PositionWords("on rough ground", "you are on or beside a hazard or difficult ground"),
}


def earned(attack: Mapping[str, int], armour: Mapping[str, int]) -> list[str]:
    """`attack 6 and armour 3 against a cornered foe`, for each position."""
    found = []
    for when in {**attack, **armour}:
        both = (("attack", attack.get(when)), ("armour", armour.get(when)))
        if amounts := [f"{on} {say_number(amount)}" for on, amount in both if amount]:
            found.append(f"{' and '.join(amounts)} {POSITIONS[when].earned}")
    return found


def offered(bonuses: Iterable[Bonus]) -> str:
    """What a style or a weapon gives, and where."""
    return "; ".join(
        words
        for each in bonuses
        for words in earned({each.when: each.attack}, {each.when: each.armour})
    )
