"""A stance, as `stances.yaml` has it (S1 to S5)."""

from typing import Annotated

from msgspec import Meta, structs

from combat.rules.effects import Data, Id, Line, Modifier, Name, Traits, Wording
from combat.rules.tunable_numbers import Chance
from combat.words import slug


class Protection(Data, frozen=True):
    """The chance of taking an attacker's blows for an ally, and what is then added to them."""

    chance: Chance
    modifier: Modifier = 0


class Stance(Data, frozen=True):
    name: Name
    about: Line  # its note in the menu
    id: Id = ""
    help: str = ""  # by default its name and `about`

    traits: Traits = Traits()
    shield: Annotated[int, Meta(ge=0, le=30)] = 0  # off each attacker's figure
    gathers_qi: bool = True
    light: bool = False  # every step costs 1, any height is open, and nobody denies the way
    denies: bool = False  # S1
    protects: Protection | None = None  # S2
    mutual: Protection | None = None  # in its place, when two name each other (S3)
    shoves: bool = False  # S4
    assists: bool = False  # S5

    story: Wording | None = None
    shield_story: Wording | None = None  # of a blow that the shield stops

    @property
    def key(self) -> str:
        return slug(self.id or self.name)

    @property
    def word(self) -> str:
        """As it is typed."""
        return self.key.replace("_", " ")

    @property
    def takes_ally(self) -> bool:
        return self.assists or self.protects is not None

    @property
    def is_swift(self) -> bool:
        return self.light or self.traits.points > 0

    @property
    def is_slow(self) -> bool:
        return self.traits.immobile or self.traits.half_pace or self.traits.points < 0

    @property
    def changes_blows(self) -> bool:
        pace_aside = structs.replace(self.traits, points=0, half_pace=False, immobile=False)
        return pace_aside != Traits()


NO_STANCE = Stance("", "")
