"""The tendencies of NPCs below master."""

from random import Random

from combat.minds.positions import Footing
from combat.minds.situation import Foe, Outlook
from combat.rules.book import Habit, Rulebook
from combat.rules.orders import Action

# How many an NPC has by nature, by skill.
_NATURAL = {1: 2, 2: 1}
# In HP: enough to outweigh a better guess, but not to walk into a wind-up for.
_PULL = 1.3


def natural_habits(book: Rulebook, identity: str, skill: int, *, styled: bool) -> tuple[str, ...]:
    """For an NPC whose builder names none. The same `identity` always has the same."""
    usable = [habit for _, habit in sorted(book.habits.items()) if styled or not habit.needs_form]
    Random(identity).shuffle(usable)
    # One for the feet and one for the hands, so that they never pull against each other.
    kinds = {bool(habit.move): habit.name for habit in usable}
    return tuple(kinds.values())[: _NATURAL.get(skill, 0)]


class Pull:
    """How much a mind's habits draw it to each plan, this round."""

    def __init__(self, view: Outlook, foe: Foe) -> None:
        memory = view.memory
        roused = {
            "always": True,
            "landed": memory.landed is True,
            "missed": memory.landed is False,
            "hurt": memory.hurt,
        }
        self.forms = {form.name: form for form in view.forms}
        self.habits = [
            habit
            for habit in view.habits
            if roused[habit.when] and view.luck.random() < view.skill.indulges
        ]
        if not view.touches(view.me.at, foe.at):
            self.habits = []

    def _strikes(self, habit: Habit, action: Action) -> bool:
        if action.kind == "form":
            return habit.strike in self.forms[action.name].falls
        return habit.strike == action.kind

    def on(self, footing: Footing, action: Action | None) -> float:
        pull = 0.0
        for habit in self.habits:
            pull += _PULL if habit.move == footing.step else 0
            pull += _PULL if action and self._strikes(habit, action) else 0
        return pull
