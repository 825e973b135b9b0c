"""The tendencies of NPCs below master."""

from random import Random

from combat.rules.book import Rulebook

# How many an NPC has by nature, by skill.
_NATURAL = {1: 2, 2: 1}


def natural_habits(book: Rulebook, identity: str, skill: int, *, styled: bool) -> tuple[str, ...]:
    """For an NPC whose builder names none. The same `identity` always has the same."""
    usable = [
        habit
        for _, habit in sorted(book.habits.items())
        if styled or habit.strike in (None, "attack", "defend")
    ]
    Random(identity).shuffle(usable)
    # One for the feet and one for the hands, so that they never pull against each other.
    kinds = {bool(habit.move): habit.name for habit in usable}
    return tuple(kinds.values())[: _NATURAL.get(skill, 0)]
