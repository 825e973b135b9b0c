"""Whatever the map and the company, a mind's orders are legal and repeatable."""

from random import Random

import msgspec
import pytest

from combat.board.field import Field
from combat.board.terrain import Terrain
from combat.minds.deciding import decide
from combat.minds.memory import Memory, remember
from combat.minds.scouting import ambush_hex
from combat.minds.temperaments import TEMPERAMENTS
from combat.rules.dice import Dice
from combat.rules.legality import Judge
from combat.rules.placement import enlist
from combat.rules.round import resolve
from combat.rules.secrecy import seen_by, whole_transcript, witnessed
from combat.rules.state import Affliction, Fight, Fighter
from tests.combat.minds.positions import BOOK
from tests.support import OURS


def any_fight(luck):
    battle = luck.random() < 0.1
    columns, rows = (luck.randint(10 if battle else 5, 12) for _ in range(2))
    hexes = Field(columns, rows).hexes
    kinds = [kind for kind in OURS.kinds if kind != Terrain.OPEN]
    rough = luck.sample(hexes, luck.randint(0, len(hexes) // 2))
    field = Field(
        columns,
        rows,
        {at: luck.choice(kinds) for at in rough},
        {at: luck.choice([1, 2, 7]) for at in luck.sample(hexes, luck.choice([0, 8]))},
        light=luck.choice(["bright", "bright", "dim", "dark"]),
        exits=luck.choice([{}, {"north": hexes[0]}]),
    )
    fight = Fight(field, {}, BOOK, escape=luck.random() < 0.7, stealth=luck.random() < 0.2)
    for number in range(16 if battle else luck.randint(2, 7)):
        conditions = luck.sample(sorted(BOOK.all_conditions), luck.choice([0, 0, 1, 2]))
        fighter = Fighter(
            f"f{number}",
            f"F{number}",
            f"side {number % luck.choice([2, 3])}",
            0,
            hp=luck.randint(1, 6),
            qi=luck.randint(0, 6) / 2,
            mind=luck.choice(sorted(TEMPERAMENTS)),
            skill=luck.choice([1, 2, 3] * 6 + [4]),
            habits=tuple(luck.sample(sorted(BOOK.habits), luck.randint(0, 2))),
            styles=luck.choice([(), ("Crane", "Mountain")]),
            style=luck.choice(["", *BOOK.styles]),
            melee=luck.choice(["", "spear"]),
            ranged=luck.choice(["", "", "bow", "throwing knife"]),
            items=luck.choice([{}, dict.fromkeys(BOOK.items, 1)]),
            companion=luck.choice(["", "hawk"]),
            barred=luck.choice([(), ("north",)]),
            conditions={
                name: Affliction(2, source="f0" if number else "f1") for name in conditions
            },
        )
        fight = enlist(fight, fighter, luck.choice(hexes))
    return fight


def fight_out(seed):
    fight = any_fight(Random(seed))
    memories = dict.fromkeys(fight.fighters, Memory())
    lair = ambush_hex(fight, "f0")
    assert fight.field.has_footing(lair) and fight.occupant(lair) in (None, fight.fighters["f0"])
    while not fight.outcome and fight.round < 7:
        orders = {}
        for me in fight.standing:
            question = seen_by(fight, me.id), me.id, memories[me.id], me.mind, me.skill, "salt"
            orders[me.id] = decide(*question)
            assert Judge(fight, me.id).why_not(orders[me.id]) is None
            assert fight.round > 1 or decide(*question) == orders[me.id]
        transcript = whole_transcript(fight, *resolve(fight, orders, Dice(str(seed), fight.round)))
        fight = transcript.after
        for who, memory in memories.items():
            memories[who] = remember(memory, witnessed(transcript, who), who)
            stored = msgspec.json.encode(memories[who])
            assert msgspec.json.decode(stored, type=Memory) == memories[who]


@pytest.mark.parametrize("seed", range(40))
def test_orders_are_legal_and_repeatable_and_memories_can_be_stored(seed):
    fight_out(seed)
