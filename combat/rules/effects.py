"""The typed parts from which builders make styles, abilities, conditions and items."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, Struct

Name = Annotated[str, Meta(min_length=1, max_length=40)]
# What is stored follows this when the name changes. Left out, it is the name.
Id = Annotated[str, Meta(max_length=40)]
Line = Annotated[str, Meta(min_length=1, max_length=300)]
Modifier = Annotated[int, Meta(ge=-30, le=30)]
Rounds = Annotated[int, Meta(ge=1, le=20)]


class Data(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Anything that a builder writes."""


class Wording(Data, frozen=True):
    """How the story tells something. `views.story.voice` explains the templates."""

    shorthand: ClassVar[str] = "speech"

    speech: Line
    prose: tuple[Line, ...] = ()  # taken in turn; by default the speech


# `bonuses` says what each means.
Position = Literal[
    "charging", "charged", "leaping", "firm", "above", "cornered", "flanked", "narrow", "sheltered",
    "rough",
]  # fmt: skip
POSITIONS: tuple[Position, ...] = get_args(Position)


class Bonus(Data, frozen=True):
    """It counts only against a foe, and only while the two stand so (F3)."""

    when: Position
    attack: Modifier = 0
    armour: Modifier = 0

    def __post_init__(self) -> None:
        if not self.attack and not self.armour:
            raise ValueError(f'the bonus for "{self.when}" needs an "attack", an "armour" or both')


class Traits(Data, frozen=True, cache_hash=True):
    """How a style, a stance, a condition or a boost changes a fighter."""

    attack: Modifier = 0  # on the attack value
    roll: Modifier = 0  # on the main roll
    defend: Modifier = 0  # on what Defend takes off
    dodge: Modifier = 0  # on what Dodge takes off each attacker
    armour: Modifier = 0  # off each attacker's figure
    points: Modifier = 0  # of movement
    speed: Modifier = 0  # more blows, sharing the same attack value
    raw: Annotated[int, Meta(ge=0, le=100)] = 0  # suffered at each round's end
    explode_on: Annotated[int, Meta(ge=5, le=8)] = 8  # the lowest face that explodes
    reroll: Annotated[int, Meta(ge=0, le=4)] = 0  # a die this low is rolled once more
    minimum: Annotated[int, Meta(ge=0, le=30)] = 0  # the least that the two dice count
    steadfast: bool = False  # cannot be moved by force
    half_pace: bool = False
    grounded: bool = False  # getting up costs half the points that are left
    immobile: bool = False
    helpless: bool = False  # no orders at all
    silenced: bool = False  # no abilities
    disarmed: bool = False
    blind: bool = False  # sees only what is adjacent
    hidden: bool = False  # seen only from adjacent hexes
    fears: bool = False  # takes no step nearer to whoever caused the condition
    spares: bool = False  # cannot aim at whoever caused the condition
    bonuses: tuple[Bonus, ...] = ()


class Part(Data, frozen=True, tag_field="do", kw_only=True):
    # With an area, `target` is all whom it catches, and `allies` only the user's side among them.
    on: Literal["target", "self", "allies"] = "target"


class Strike(Part, frozen=True, tag="strike"):
    """An attack. The ability's other effects on the target then ride on its blows."""

    bonus: Modifier = 0
    blows: Annotated[int, Meta(ge=0, le=12)] = 0  # 0: the weapon's own speed
    pierce: bool = False  # ignores Qi Aura, armour and cover


class Boost(Part, frozen=True, tag="boost"):
    """Traits for the user, for the whole of this round."""

    traits: Traits


class Inflict(Part, frozen=True, tag="inflict"):
    condition: str
    rounds: Rounds = 1


class Cleanse(Part, frozen=True, tag="cleanse"):
    conditions: tuple[str, ...] = ()  # none named: all that are not helpful


class Heal(Part, frozen=True, tag="heal"):
    hp: Annotated[int, Meta(ge=1, le=6)] = 1


class Harm(Part, frozen=True, tag="harm"):
    """Raw damage that no defence reduces."""

    raw: Annotated[int, Meta(ge=1, le=100)]


class Channel(Part, frozen=True, tag="qi"):
    """Gives qi dice, or drains them when negative."""

    dice: Annotated[float, Meta(ge=-3, le=3)]


class Push(Part, frozen=True, tag="push"):
    """Away from the user, or toward them when negative. On `self`: away from the target."""

    hexes: Annotated[int, Meta(ge=-6, le=6)] = 1


class Lay(Part, frozen=True, tag="lay"):
    """Covers the open ground at the target, or in the area, for some rounds."""

    terrain: str
    rounds: Rounds = 3


class Protect(Part, frozen=True, tag="protect"):
    """Guards an ally within the ability's range, all round, with no modifier."""

    chance: Annotated[float, Meta(gt=0, le=1)] = 1


class Leap(Part, frozen=True, tag="leap"):
    """A style's move: straight to a hex, over gaps, hazards, low walls and fighters."""

    rise: Annotated[int, Meta(ge=0, le=99)] = 2  # the most levels up
    least: Annotated[int, Meta(ge=1, le=30)] = 1  # hexes
    off_wall: bool = False  # needs a wall beside the leaper


Effect = Strike | Boost | Inflict | Cleanse | Heal | Harm | Channel | Push | Lay | Protect | Leap
