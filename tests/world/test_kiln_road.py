"""What the Kiln Road's set pieces promise, beyond their win rates."""

import pytest

from combat.board.grid import distance
from combat.board.terrain import Terrain
from combat.rules.sight import obstacle
from tools.simulation.encounter_studies import EncounterStudy
from tools.simulation.wording import mind_of
from world.zonefile.assembly import load_world
from world.zonefile.maps import hex_of

NEWCOMERS = "Crane+staff+throwing knife+untaught, Tiger+staff+throwing knife+untaught"


@pytest.fixture(scope="module")
def world():
    return load_world()


@pytest.mark.parametrize("fight", ["reeds", "kiln_gang", "marsh_pack", "woodcutter"])
def test_two_newcomers_who_take_advice_win_the_tea_carts_fights(world, fight):
    study = EncounterStudy(world, [], 8, "seed", 1)
    found = study.encounter(f"kiln_road.{fight}", NEWCOMERS, mind_of("tactician"))
    assert found.figures["win_rate"] >= 0.75


def test_each_chest_has_a_keg_of_its_own_and_the_first_is_a_safe_throw_away(world):
    gate, field = world.encounters["kiln_road.gate"], world.field("kiln_road.stockade")
    kegs = sorted(at for at, kind in field.terrain.items() if kind == Terrain.MUNITIONS)
    blast, start = len(world.book.numbers.blast), hex_of(gate.starts[0])
    near, far = sorted(kegs, key=lambda at: distance(start, at))
    chests = [hex_of(each.at[0]) for each in gate.foes]
    assert list(map(distance, (near, far), chests)) == [1, 1]
    assert distance(near, far) > blast and distance(start, near) > blast
    assert not obstacle(field, start, near, world.book.numbers.thrown_range)


def test_one_who_drops_through_the_magpies_floor_lands_on_safe_ground(world):
    assert world.rooms[world.maps["kiln_road.den"].field.below].rule == "safe"
