"""What a fighter's style, conditions and weapon add up to."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import structs

from combat.rules.book import UNARMED, Rulebook, Weapon
from combat.rules.effects import Traits
from combat.rules.state import Fighter

PLAIN = Traits()
_STEADFAST = Traits(steadfast=True)


@lru_cache(maxsize=4096)
def combined(one: Traits, other: Traits, times: int = 1) -> Traits:
    merged = {}
    for name in Traits.__struct_fields__:
        ours, theirs = getattr(one, name), getattr(other, name)
        if name == "explode_on":
            merged[name] = min(ours, theirs)
        elif name in ("reroll", "minimum") or isinstance(ours, bool):
            merged[name] = max(ours, theirs)
        else:
            merged[name] = ours + theirs * times
    return structs.replace(PLAIN, **merged)


def traits_of(book: Rulebook, fighter: Fighter, boosts: Iterable[Traits] = ()) -> Traits:
    """As the round starts."""
    style = book.styles.get(fighter.style)
    traits = style.traits if style else PLAIN
    if fighter.own:
        traits = combined(traits, fighter.own.traits)
    if fighter.steadfast or fighter.part == "thing":
        traits = combined(traits, _STEADFAST)
    for name, affliction in fighter.conditions.items():
        traits = combined(traits, book.all_conditions[name].traits, affliction.level)
    for boost in boosts:
        traits = combined(traits, boost)
    return traits


def sources_of(book: Rulebook, fighter: Fighter, trait: str) -> list[str]:
    """The ids of those who caused the fighter's conditions with a trait, such as `fears`."""
    return [
        affliction.source
        for name, affliction in fighter.conditions.items()
        if getattr(book.all_conditions[name].traits, trait)
    ]


def condition_with(book: Rulebook, fighter: Fighter, trait: str) -> str:
    """The name of a condition that gives the fighter a trait, or nothing."""
    for name in fighter.conditions:
        if getattr(book.all_conditions[name].traits, trait):
            return name
    return ""


def weapon_of(book: Rulebook, fighter: Fighter, shooting: bool | None = None) -> Weapon:
    """What they strike with; `shooting` is this round's choice, if they made one."""
    if condition_with(book, fighter, "disarmed"):
        return UNARMED
    shoots = fighter.shooting if shooting is None else shooting
    return book.weapons.get(fighter.ranged if shoots and fighter.ranged else fighter.melee, UNARMED)


def weapon_traits(fighter: Fighter, weapon: Weapon) -> Traits:
    return Traits(bonuses=weapon.bonuses) if fighter.style and weapon.bonuses else PLAIN
