"""Loaded dice and tireless fighters, for trying a round out in the engine."""

from collections.abc import Collection, Iterator, Mapping
from itertools import chain, cycle, repeat

from msgspec import structs

from combat.rules.dice import SIDES, Dice
from combat.rules.state import Fight

_STAMINA = 1000


class LoadedDice(Dice):
    """Each main roll explodes as often as `explosions` says, and every other die shows 1.

    No chance comes true, but for the draw that `lucky` names by fighter and purpose.
    """

    def __init__(self, explosions: Mapping[str, int], lucky: tuple[str, str] | None = None) -> None:
        super().__init__("", 0)
        self.explosions, self.lucky = explosions, lucky
        self.drawn: list[tuple[str, str]] = []

    def faces(self, who: str, purpose: str) -> Iterator[int]:
        eights = self.explosions.get(who, 0) if purpose == "main" else 0
        return chain(repeat(SIDES, eights), repeat(1))

    def luck(self, who: str, purpose: str) -> float:
        self.drawn.append((who, purpose))
        return 0.0 if (who, purpose) == self.lucky else 1.0


class SteadyDice(Dice):
    """A lesson's: every main roll is 9, every qi die is 5, and no chance comes true."""

    def __init__(self) -> None:
        super().__init__("", 0)

    def faces(self, who: str, purpose: str) -> Iterator[int]:
        # A style that explodes on a 5 takes the 4 after it, and so comes to an end.
        return cycle((4, 5)) if purpose == "main" else repeat(5)

    def luck(self, who: str, purpose: str) -> float:
        return super().luck(who, purpose) if purpose == "tie" else 1.0


def tireless(fight: Fight, but: Collection[str] = ()) -> Fight:
    """With so much more HP, and the same wounds, that nobody is knocked out."""
    fighters = {
        who: structs.replace(each, hp=each.hp + _STAMINA, max_hp=each.max_hp + _STAMINA)
        for who, each in fight.fighters.items()
        if who not in but
    }
    return structs.replace(fight, fighters=fight.fighters | fighters)
