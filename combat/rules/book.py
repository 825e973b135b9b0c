"""The rulebook that a fight is fought under: numbers, weapons, styles, conditions and items."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from combat.rules.effects import Data, Effect, Traits
from combat.rules.numbers import Numbers

Name = Annotated[str, Meta(min_length=1, max_length=40)]
# What characters hold follows this when the name changes. Left out, it is the name.
Id = Annotated[str, Meta(max_length=40)]
Price = Annotated[int, Meta(ge=0, le=100_000)]


class Weapon(Data, frozen=True):
    name: Name
    about: str = ""
    kind: Literal["melee", "thrown", "bow"] = "melee"
    speed: Annotated[int, Meta(ge=0, le=12)] = 0  # 0: from the rules table
    reach: Annotated[int, Meta(ge=0, le=5)] = 0
    range: Annotated[int, Meta(ge=0, le=30)] = 0  # 0: from the rules table
    verbs: tuple[str, ...] = ()  # for the prose: "slash", "thrust"
    id: Id = ""


UNARMED = Weapon("bare hands")


class Area(Data, frozen=True):
    shape: Literal["burst", "cone", "line"]
    size: Annotated[int, Meta(ge=1, le=10)] = 1  # a burst's radius, or the length


class Ability(Data, frozen=True):
    """A technique of a style. A consumable item has the same form."""

    name: Name
    effects: tuple[Effect, ...]
    about: str = ""
    slot: Literal["action", "tactic", "move"] = "action"
    # `ally` includes oneself; `place` takes a hex or any fighter.
    target: Literal["self", "ally", "enemy", "place"] = "enemy"
    range: Annotated[int, Meta(ge=0, le=30)] = 0  # 0: the weapon's for a strike, else 1
    area: Area | None = None
    qi: Annotated[int, Meta(ge=0, le=3)] = 0
    cooldown: Annotated[int, Meta(ge=0, le=20)] = 0  # rounds to sit out
    non_lethal: bool = False
    stealthable: bool = False
    price: Price = 0  # in experience; 0 comes with the style
    id: Id = ""

    def parts[E](self, kind: type[E]) -> list[E]:
        return [effect for effect in self.effects if isinstance(effect, kind)]


class Style(Data, frozen=True):
    name: Name
    about: str = ""
    traits: Traits = Traits()
    abilities: tuple[Ability, ...] = ()
    verbs: tuple[str, ...] = ()  # for the prose of unarmed blows
    price: Price = 0  # in experience
    id: Id = ""


class Condition(Data, frozen=True):
    name: Name
    about: str = ""
    traits: Traits = Traits()
    levels: Annotated[int, Meta(ge=1, le=6)] = 1  # above 1 it stacks, and its numbers multiply
    helpful: bool = False
    # Sooner than its rounds: on taking raw damage, on attacking, when its source is no longer
    # adjacent, or by getting up as the next round starts.
    ends: tuple[Literal["hurt", "attacking", "apart", "rising"], ...] = ()


class Rulebook(Struct, frozen=True, dict=True, omit_defaults=True):
    """Each table is keyed by name."""

    numbers: Numbers = field(default_factory=Numbers)
    weapons: dict[str, Weapon] = {}
    styles: dict[str, Style] = {}
    conditions: dict[str, Condition] = {}
    items: dict[str, Ability] = {}

    @cached_property
    def all_conditions(self) -> dict[str, Condition]:
        """With the four that hazards cause, whose numbers stand in the rules table."""
        n = self.numbers
        hazards = (
            Condition(
                "prone",
                f"On the ground: {n.prone} off the attack, and half a round's movement to get up.",
                Traits(attack=-n.prone, grounded=True),
                ends=("rising",),
            ),
            Condition("slowed", "Half movement.", Traits(half_pace=True)),
            Condition("poisoned", f"{n.poisoned} off the main roll.", Traits(roll=-n.poisoned)),
            Condition(
                "burning", f"{n.burning} raw damage at each round's end.", Traits(raw=n.burning)
            ),
        )
        return {condition.name: condition for condition in hazards} | self.conditions

    def speed(self, weapon: Weapon) -> int:
        melee = weapon.kind == "melee"
        return weapon.speed or (self.numbers.unarmed_speed if melee else self.numbers.ranged_speed)

    def range(self, weapon: Weapon) -> int:
        if weapon.kind == "melee":
            return 1
        n = self.numbers
        return weapon.range or (n.bow_range if weapon.kind == "bow" else n.thrown_range)
