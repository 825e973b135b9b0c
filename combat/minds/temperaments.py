"""What each kind of NPC cares about, and how well each level of skill thinks."""

from typing import Literal

from msgspec import Struct


class Temperament(Struct, frozen=True, kw_only=True):
    about: str
    # Weights, where 1 is an even trade of HP.
    aggression: float = 1
    caution: float = 1
    care: float = 0.3  # for allies' HP
    ground: float = 1  # for a good place to stand
    distance: float = 1  # for keeping away, with a ranged weapon
    picks: Literal["nearest", "grudge", "weakest", "menace"]
    # It is beaten when badly hurt and facing this many times its side's HP. 0 is never.
    beaten_at: float = 0
    flees: bool = False
    surrenders: bool = False
    ransom: bool = False  # it asks one of those who surrender to it, or else lets them go (E2)


# In place of a temperament: one who strikes nobody, and keeps out of harm's way.
BYSTANDER = "bystander"

TEMPERAMENTS: dict[str, Temperament] = {
    "brute": Temperament(
        about="charges the nearest foe, through fire if need be, and never gives up",
        aggression=1.3,
        caution=0.45,
        care=0,
        ground=0,
        distance=0,
        picks="nearest",
        ransom=True,
    ),
    "avenger": Temperament(
        about="hunts whoever has hurt its side most, and never gives up",
        aggression=1.15,
        caution=0.75,
        ground=0.4,
        distance=0.5,
        picks="grudge",
    ),
    "skirmisher": Temperament(
        about="picks on the weakest, keeps its distance, and runs when beaten",
        caution=1.2,
        care=0.1,
        distance=2.5,
        picks="weakest",
        beaten_at=2,
        flees=True,
        surrenders=True,
        ransom=True,
    ),
    "protector": Temperament(
        about="guards the wounded, holds doorways, and surrenders when beaten and alone",
        aggression=0.9,
        care=1.6,
        ground=1.3,
        picks="menace",
        beaten_at=3,
        surrenders=True,
    ),
    "tactician": Temperament(
        about="weighs everything evenly, and leaves a fight that is lost",
        care=0.6,
        picks="weakest",
        beaten_at=6,
        flees=True,
        surrenders=True,
        ransom=True,
    ),
}


class Skill(Struct, frozen=True):
    name: str
    overlooks: float  # the chance that it does not think of a given ability, stance or place
    misjudges: float  # by up to this many HP
    recalls: int  # how many of an enemy's rounds it goes by
    forgets_qi: float = 0  # the chance that it rolls no qi dice in a round
    indulges: float = 0  # the chance that it follows a habit of its own, whatever that costs
    whim: float = 0.6  # how far its guesses at an enemy vary from round to round
    changes_style: bool = False
    samples: int = 0  # the rounds that it may try out in the engine


SKILLS: dict[int, Skill] = {
    1: Skill("novice", overlooks=0.75, misjudges=0.6, recalls=0, forgets_qi=0.6, indulges=0.8),
    2: Skill("adept", overlooks=0.35, misjudges=0.25, recalls=3, indulges=0.6),
    3: Skill("master", overlooks=0, misjudges=0.02, recalls=6, changes_style=True),
    4: Skill(
        "grandmaster", overlooks=0, misjudges=0, recalls=6, changes_style=True, whim=0, samples=140
    ),
}

MASTER, GRANDMASTER = 3, 4
BEST = ("tactician", MASTER)
