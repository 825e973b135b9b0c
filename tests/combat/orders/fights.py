"""Fights for the tests of the menu and the views: one laid out by hand, and seeded ones."""

import random

from msgspec import structs

from combat.board.field import Field
from combat.board.grid import hex_at, parse_hex
from combat.board.terrain import Terrain
from combat.rules.book import Ability, Area, Condition, Form, Rulebook, Style, Weapon
from combat.rules.effects import Bonus, Harm, Heal, Inflict, Lay, Leap, Strike, Traits
from combat.rules.secrecy import seen_by
from combat.rules.state import Affliction, Fight, Fighter, Lingering
from combat.views.reader import Look, Reader
from tests.support import OURS

CRANE = Style(
    "White Crane",
    "Light on the feet.",
    abilities=(
        Ability("Iron Palm", (Strike(bonus=3),), "A heavy blow.", qi=1, cooldown=2),
        Ability("Dragon's Breath", (Strike(),), "A gust.", range=4, area=Area("burst", 1)),
        Ability("Guardian Bond", (Heal(),), "Mends.", slot="tactic", target="ally", range=3),
        Ability("Still Mind", (Heal(),), "Rests.", slot="tactic", target="self"),
        Ability("Cloud-Step", (Leap(),), "A leap.", slot="move", target="place", range=3),
    ),
)
TIGER = Style("Tiger", "Fierce.", abilities=(Ability("Rend", (Inflict("slowed"),), "Tears."),))
PELLET = Ability("smoke pellet", (Lay(Terrain.SMOKE),), "Smoke.", target="place", range=2)
SLAM = Ability("Slam", (Harm(20),), "Falls late.", "tactic", area=Area("cone", 2), windup=True)
BEAR = Style(
    "Bear",
    "Heavy.",
    Traits(bonuses=(Bonus("cornered", attack=6), Bonus("firm", armour=2))),
    abilities=(SLAM,),
    forms=(
        Form("Straight Paw", ("front",), 10),
        Form("Wide Paw", ("left", "right", "rear"), 8),
        Form("Long Paw", ("beyond",), 12),
    ),
)
BOOK = Rulebook(
    weapons={
        "bow": Weapon("bow", kind="bow"),
        "spear": Weapon("spear", reach=2, forms={"beyond": 3}),
    },
    styles={style.name: style for style in (CRANE, TIGER, BEAR)},
    conditions={
        "stunned": Condition("stunned", "No orders.", Traits(helpless=True)),
        "hidden": Condition("hidden", "Unseen.", Traits(hidden=True)),
        "blinded": Condition("blinded", "Sees little.", Traits(blind=True)),
    },
    items={PELLET.name: PELLET},
    stances=OURS.stances,
    hazards=OURS.hazards,
)

NAMES = ["Ash", "Bandit", "Bandit 2", "Bandit 12", "Lǐ Měi", "李小龙", "Wu, the Bold", "Zoë", "Zoe"]


def at(name):
    return parse_hex(name)


def field(columns=9, rows=9, heights=None, exits=None, light="bright", **terrain):
    """`field(fire="C4 C5")`"""
    return Field(
        columns,
        rows,
        {at(name): kind for kind, names in terrain.items() for name in names.split()},
        {at(name): level for name, level in (heights or {}).items()},
        light,
        {name: at(place) for name, place in (exits or {}).items()},
    )


def fighter(name, side, place, **more):
    return Fighter(name, name, side, at(place), **more)


def fight_of(ground, *fighters, **more):
    numbered = (structs.replace(each, number=n) for n, each in enumerate(fighters, 1))
    return Fight(ground, {each.id: each for each in numbered}, BOOK, **more)


def duel(ground=None, ash="E7", bo="E3", **more):
    return fight_of(
        ground or field(), fighter("Ash", "red", ash), fighter("Bo", "blue", bo, **more)
    )


def close_duel(ground=None, bo=None, **ash):
    """Ash, a Bear at E5, faces north to Bo at E4."""
    return fight_of(
        ground or field(),
        fighter("Ash", "red", "E5", **{"style": BEAR.name} | ash),
        fighter("Bo", "blue", "E4", **{"pronoun": "he"} | (bo or {})),
    )


def courtyard(**changes):
    """Ash, with everything that a fighter can have, among allies, enemies and scenery."""
    ground = field(
        fire="E2 F2",
        oil="G2",
        wall="B4 B5 B6",
        door="D7",
        open_gate="F7",
        window="E8",
        crate="D6",
        munitions="H5",
        cover="G6 H2",
        stairs="C8",
        heights={"A8": 2, "B8": 2, "C8": 1},
        exits={"north": "E1", "tea house": "I9"},
    )
    kit = {
        "qi": 3,
        "style": CRANE.name,
        "styles": (TIGER.name,),
        "melee": "spear",
        "ranged": "bow",
        "items": {PELLET.name: 2},
        "companion": "a hound",
    }
    return fight_of(
        ground,
        fighter("Ash", "red", "E7", **kit | changes),
        fighter("Bandit", "blue", "E3", mind="brute", style=TIGER.name),
        fighter("Bandit 2", "blue", "H2", mind="brute", ranged="bow", hp=4),
        fighter("Lǐ Měi", "red", "F6"),
    )


def look_at(fight, who="Ash", *, spoken=False, reader=None, **more):
    reader = Reader(who, spoken, **{"colour": False} | (reader or {}))
    return Look(reader, seen_by(fight, who), **more)


def random_fight(seed):
    """Any terrain, light, heights, conditions and sides. Ash is in it, and stands."""
    dice = random.Random(seed)
    columns, rows = dice.randint(3, 12), dice.randint(3, 10)
    places = [hex_at(column, row) for column in range(columns) for row in range(rows)]
    dice.shuffle(places)
    count = dice.randint(2, 6)
    kinds = [kind for kind in OURS.kinds if kind != Terrain.OPEN]
    terrain = {place: dice.choice(kinds) for place in places[count:] if dice.random() < 0.3}
    terrain[places[dice.randrange(count)]] = dice.choice([Terrain.COVER, "fire", "oil"])
    ground = Field(
        columns,
        rows,
        terrain,
        {place: dice.choice([-1, 1, 2, 7]) for place in places if dice.random() < 0.15},
        dice.choice(["bright", "bright", "dim", "dark"]),
        dict(zip(["north", "tea house"][: dice.randint(0, 2)], places[::-1], strict=False)),
        labels={place: "old pine" for place, kind in terrain.items() if kind == Terrain.COVER},
    )
    fighters = []
    for n, name in enumerate([NAMES[0], *dice.sample(NAMES[1:], count - 1)]):
        ailing = dice.sample(sorted(BOOK.all_conditions), dice.choice([0, 0, 0, 1]))
        fighters.append(
            Fighter(
                name,
                name,
                ["red", "blue"][n] if n < 2 else dice.choice(["red", "blue", "green"]),
                places[n],
                hp=dice.randint(1, 6),
                qi=dice.randint(0, 6) / 2,
                state="fighting" if n < 2 else dice.choice(["fighting"] * 4 + ["down", "fled"]),
                style=CRANE.name,
                styles=(TIGER.name,),
                melee=dice.choice(["", "spear"]),
                ranged=dice.choice(["", "bow"]),
                items={PELLET.name: dice.randint(0, 1)},
                companion=dice.choice(["", "a hound"]),
                stance=dice.choice(["", "aura", "denial"]),
                conditions={each: Affliction(dice.randint(1, 3)) for each in ailing},
            )
        )
    smoke = {p: Lingering(kind, 2) for p, kind in terrain.items() if kind == Terrain.SMOKE}
    return fight_of(ground, *fighters, spar=dice.random() < 0.2, lingering=smoke)
