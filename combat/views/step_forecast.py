"""What orders come to for each step that the foe may take, in few enough words to hear."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property

from combat.rules.effects import Strike
from combat.rules.foe_steps import FoeStep, StepOutcome, by_step
from combat.rules.order_outcome import ActingSlot
from combat.rules.orders import FOOTWORK
from combat.rules.state import Fighter
from combat.rules.targets import ability_in, faced
from combat.views.bonus_words import POSITIONS, earned
from combat.views.places import upon
from combat.views.reader import Look
from combat.words import capital, listed, plain

_DOES: dict[FoeStep, str] = {
    "stand": "stands",
    "circle left": "circles left",
    "circle right": "circles right",
    "back": "steps back",
    "in": "steps in",
    "close": "comes at you",
}
_LANDS = {
    "all": "hits",
    "some": "some blows hit",
    "roll": "the higher roll decides",
    "none": "misses",
}
_MOST_SPELT = 2  # steps for which a miss is spelt out


def deeds(steps: Collection[FoeStep]) -> list[str]:
    does = [words for step, words in _DOES.items() if step in steps]
    if "circle left" in steps and "circle right" in steps:
        does = ["circles" if each == "circles left" else each for each in does]
        does.remove("circles right")
    if "in" in steps and "close" in steps:
        does.remove(_DOES["in"])
    return does


def steps_label(steps: Collection[FoeStep]) -> str:
    """`stands, circles or steps back`"""
    return listed(deeds(steps), "or")


def subject(look: Look, foe: Fighter) -> str:
    """A pronoun where it can mean nobody else, and takes the verb that a name does."""
    alone = len(look.fight.standing) == 2
    return foe.pronoun if alone and foe.pronoun in ("he", "she") else plain(foe.name)


def bonus_words(look: Look, when: str, attack: Mapping[str, int], armour: Mapping[str, int]) -> str:
    """For one position. By ear the amounts are left to full detail, and to `threats`."""
    return POSITIONS[when].earned if look.reader.is_terse else "".join(earned(attack, armour))


def bonus_line(parts: Sequence[str]) -> str:
    return f"Bonus: {'; '.join(parts)}." if parts else ""


class StepForecast:
    """The reader's orders against their target's footwork."""

    def __init__(self, look: Look, me: Fighter) -> None:
        self.look, self.me = look, me
        self.foe = faced(look.fight, me, look.orders, set(look.fight.fighters))

    @cached_property
    def outcomes(self) -> list[StepOutcome]:
        return by_step(self.look.fight, self.me.id, self.look.orders)

    def _grouped(self, words: Callable[[StepOutcome], str]) -> dict[str, list[FoeStep]]:
        groups: dict[str, list[FoeStep]] = {}
        for outcome in self.outcomes:
            groups.setdefault(words(outcome), []).append(outcome.step)
        return groups

    def _if(self, steps: Sequence[FoeStep]) -> str:
        assert self.foe
        he = subject(self.look, self.foe)
        if len(steps) < len(self.outcomes):
            return f"if {he} {steps_label(steps)}"
        return f"wherever {he} steps" if len(steps) > 1 else f"since {he} has no step"

    def _blow(self, outcome: StepOutcome) -> str:
        book, words = self.look.fight.book, _LANDS[outcome.lands]
        if outcome.pushed_to is None or outcome.lands == "roll":
            return words
        kind = self.look.fight.field.kind(outcome.pushed_to)
        return (
            f"{words}, with a push that ends {upon(book, kind)}," if kind in book.harmful else words
        )

    @cached_property
    def blows(self) -> str:
        """`Hits if he stands. Misses if he circles or steps back.`

        Nothing for a plain attack that does the same in any case.
        """
        action, move = self.look.orders.action, self.look.orders.move
        ability = ability_in(self.look.fight, self.me, action)
        if not action or not (
            action.kind in ("attack", "form") or ability and ability.parts(Strike)
        ):
            return ""
        groups = self._grouped(self._blow)
        if len(groups) == 1 and action.kind != "form" and not (move and move.kind in FOOTWORK):
            return ""
        missed = groups.pop(_LANDS["none"], [])
        raced = groups.pop(_LANDS["roll"], [])
        parts = [f"{capital(words)} {self._if(steps)}." for words, steps in groups.items()]
        if raced:
            parts.append(f"{capital(self._if(raced))}, {_LANDS['roll']}.")
        if parts and len(deeds(missed)) > _MOST_SPELT:
            parts.append("Else it misses.")
        elif missed and not parts and action.kind == "form":
            cause = "with that move, " if move and move.kind != "stand" else ""
            parts.append(f"Warning: {cause}it misses {self._if(missed)}.")
        elif missed:
            parts.append(f"Misses {self._if(missed)}.")
        return " ".join(parts)

    def _bonus(self, when: str) -> list[str]:
        """One position's attack and armour: together, unless they hold for different steps."""
        attack = next(({when: e.attack[when]} for e in self.outcomes if when in e.attack), {})
        armour = next(({when: e.armour[when]} for e in self.outcomes if when in e.armour), {})
        # The steps that earn it, and those that would if the position held.
        on_attack = {each.step for each in self.outcomes if when in each.attack}
        on_armour = {each.step for each in self.outcomes if when in each.armour}
        hits = {each.step for each in self.outcomes if attack and each.lands != "none"}
        struck = {each.step for each in self.outcomes if armour and each.struck}

        def told(words: str, steps: set[FoeStep], possible: set[FoeStep]) -> str:
            return words if steps >= possible else f"{words} {self._if([*steps])}"

        either, look = on_attack | on_armour, self.look
        if look.reader.is_terse or (either & hits <= on_attack and either & struck <= on_armour):
            return [told(bonus_words(look, when, attack, armour), either, hits | struck)]
        return [
            told(bonus_words(look, when, attack, {}), on_attack, hits),
            told(bonus_words(look, when, {}, armour), on_armour, struck),
        ]

    @property
    def bonuses(self) -> str:
        """Each with the steps that it depends on, if it depends on any."""
        held = dict.fromkeys(when for each in self.outcomes for when in each.attack | each.armour)
        return bonus_line([words for when in held for words in self._bonus(when)])

    @property
    def own_windup(self) -> str:
        """Whom the reader's wind-up catches, where it is not spoilt."""
        steps = [outcome.step for outcome in self.outcomes if outcome.under_windup]
        if not steps or not self.me.windup:
            return ""
        return f"Your {plain(self.me.windup.ability.name)} lands {self._if(steps)}."

    def failing(self, slot: ActingSlot) -> str:
        """For an ability or an item that works on a foe who stands."""
        choice = getattr(self.look.orders, slot)
        if not choice or choice.kind not in ("ability", "item"):
            return ""
        steps = [outcome.step for outcome in self.outcomes if slot in outcome.fails]
        if not steps or "stand" in steps:
            return ""
        return f"{capital(plain(choice.name))} fails {self._if(steps)}."
