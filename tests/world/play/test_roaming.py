"""NPCs who patrol and wander."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from world.play import npcs

WALLS = """
rooms:
  gate:
    name: Gate
    exits: {north: {to: wall, back: south}, out: {to: field, back: in}}
    spawns: {who: watch, patrol: [gate, wall, tower, wall], every: 10, returns_after: 100}
  wall: {name: Wall, exits: {up: {to: tower, back: down, door: open}}}
  tower: {name: Tower, rule: safe}
  field: {name: Field}
groups: {watch: [sergeant, guard]}
npcs:
  sergeant: {name: Sergeant}
  guard: {name: Guard}
conversations:
  guard: {hello: {text: Halt., choices: [Sorry.]}}
"""
PATROL = "patrol: [gate, wall, tower, wall]"


@pytest.fixture
def walls(dojo, site):
    def load(text=WALLS, room="gate"):
        site.load(z=text)
        ash = dojo.player("Ash", f"z.{room}")
        dojo.restart()
        return ash

    return load


def where(site):
    rooms = ("gate", "wall", "tower", "field")
    return [room for room in rooms for _ in npcs.npcs_in(site.room(f"z.{room}"))]


def test_a_band_walks_its_round_together_and_keeps_its_place(dojo, site, walls):
    ash, bo = walls(), dojo.player("Bo", "z.wall")
    dojo.wait(10)
    assert dojo.heard(ash) == "Sergeant and Guard leave by the north exit."
    assert dojo.heard(bo) == "Sergeant and Guard arrive by the south exit."
    dojo.wait(20)
    assert dojo.heard(bo).endswith("go up.\nSergeant and Guard arrive from above.")
    dojo.restart()
    site.load(z=WALLS.replace("name: Field", "name: Meadow"))
    assert where(site) == ["wall"] * 2
    dojo.wait(10)
    assert where(site) == ["gate"] * 2
    dojo.wait(10)
    site.load(z=WALLS.replace(f"{PATROL}, ", ""))
    assert where(site) == ["gate"] * 2


def test_they_wait_at_a_shut_door(dojo, site, walls):
    ash = walls(room="wall")
    dojo.ask(ash, "close up")
    dojo.wait(50)
    assert where(site) == ["wall"] * 2
    dojo.ask(ash, "open up")
    dojo.wait(10)
    assert where(site) == ["tower"] * 2


def test_they_wait_while_one_talks_fights_or_lies_beaten(dojo, site, walls):
    ash = walls()
    dojo.ask(ash, "talk guard")
    dojo.wait(25)
    dojo.ask(ash, "attack guard")
    dojo.wait(25)
    assert where(site) == ["gate"] * 2
    dojo.win(ash)
    dojo.wait(95)
    assert "leave" not in dojo.heard(ash)
    dojo.wait(10)
    assert "Guard is here again." in dojo.heard(ash)
    assert where(site) == ["wall"] * 2


@pytest.mark.parametrize(("room", "is_attacked"), [("wall", True), ("tower", False)])
def test_hostile_ones_attack_where_they_arrive(dojo, walls, room, is_attacked):
    ash = walls(WALLS.replace("name: Guard", "name: Guard, hostile: yes"), room)
    dojo.wait(21)
    assert "Sergeant and Guard arrive" in dojo.heard(ash)
    assert ash.in_fight == is_attacked


def test_wanderers_keep_to_their_rooms(dojo, site, walls):
    walls(WALLS.replace(PATROL, "wander: [wall, tower]"))
    visited = set()
    for _ in range(30):
        dojo.wait(10)
        visited.add(tuple(where(site)))
    assert visited == {(room, room) for room in ("gate", "wall", "tower")}


def test_with_nobody_near_they_cost_nothing_and_catch_up_later(dojo, site, walls):
    ash = walls(room="field")
    dojo.wait(5)
    with CaptureQueriesContext(connection) as queries:
        dojo.wait(60)
    assert not [each for each in queries if "piece" in each["sql"] or "roaming" in each["sql"]]
    assert "Guard" not in dojo.walk(ash, "in")
    assert where(site) == ["tower"] * 2
