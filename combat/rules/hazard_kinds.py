"""A hazard, as `hazards.yaml` has it (Z1 to Z9). `hazards` carries out what it says."""

from typing import Annotated, Literal

from msgspec import Meta

from combat.rules.effects import Data, Id, Line, Name, Rounds, Wording
from combat.rules.tunable_numbers import Amount, AmountKey, Chance, ChanceKey, RoundsKey
from combat.words import slug

# No bar, which would start Evennia's markup.
Mark = Annotated[
    str, Meta(pattern=r"^(?!   )[ -{}~]{3}\Z", extra={"like": "three ASCII characters, and no bar"})
]


class GroundPart(Data, frozen=True, tag_field="do", kw_only=True):
    after: str = ""  # only for one who steps straight from this kind of ground


class GroundHarm(GroundPart, frozen=True, tag="harm"):
    raw: AmountKey | Amount


class GroundInflict(GroundPart, frozen=True, tag="inflict"):
    condition: str
    rounds: RoundsKey | Rounds = 1


class GroundCleanse(GroundPart, frozen=True, tag="cleanse"):
    conditions: Annotated[tuple[str, ...], Meta(min_length=1)]


class Slip(GroundPart, frozen=True, tag="slip"):
    chance: ChanceKey | Chance = 1


GroundEffect = GroundHarm | GroundInflict | GroundCleanse | Slip


class Hazard(Data, frozen=True):
    name: Name
    about: Line  # what it does; `{fire}` stands for that number of the rules table
    id: Id = ""

    enter: tuple[GroundEffect, ...] = ()
    stand: tuple[GroundEffect, ...] = ()  # at the round's end
    exposure: AmountKey | Amount = 0  # on each attacker's figure
    brink: bool = False  # one who is forced onto it, or shoved while on it, takes a long fall
    catches: str = ""  # the hazard that it turns into when beside it, or in a blast
    lights: bool = False
    avoided: bool = True  # by careful routes

    glyph: Mark | None = None
    colour: Literal["venom", "flame", "water", "leaf", "wood", "stone"] = "venom"
    upon: Id = ""  # where one who stands there is; by default "on" and its name
    stuff: Id = ""  # what an ability lays of it; by default its name
    story: Wording | None = None  # of its harm
    stand_story: Wording | None = None  # in its place, at the round's end

    @property
    def mark(self) -> str:
        """On the text map."""
        letters = "".join(char for char in slug(self.name) if "a" <= char <= "z")
        return self.glyph or f"!{letters}!!"[:3]


NO_HAZARD = Hazard("", "", avoided=False)
