"""The map of the rooms that a player has seen."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from msgspec import structs

from combat.live import store
from world import runtime
from world.display import chart
from world.display.chart_text import chart_text

MANOR = """
rooms:
  hall:
    name: Hall
    exits:
      east: {to: court, back: west}
      north: {to: study, back: south, door: shut}
      crack: {to: vault, hidden: yes}
      up: {to: attic, back: down}
  court:
    name: Court
    exits:
      north: {to: garden, back: south}
  garden:
    name: Garden
    exits:
      west: {to: study, back: east}
  study: {name: Study}
  attic: {name: Attic}
  vault:
    name: Vault
    exits: {out: court}
activities:
  walk: {name: The walk, start: hall, rounds: [{rest: yes}]}
"""


@pytest.fixture
def ash(dojo):
    dojo.site.load(manor=MANOR)
    return dojo.player("Ash", "manor.hall")


def said(player):
    return {room.name: room.says for room in chart.of_seen(player).rooms}


def test_it_holds_nothing_that_they_have_not_seen(dojo, ash):
    assert said(ash) == {"Hall": "east, north and up not yet taken."}
    dojo.walk(ash, "east", "north", "west")
    assert said(ash)["Hall"] == "east to Court; north and up not yet taken."
    assert said(ash)["Study"] == "east to Garden; south not yet taken."
    assert "Attic" not in dojo.ask(ash, "map all")
    assert "no place called" in dojo.ask(ash, "map vault")

    dojo.walk(ash, "open south", "south", "close north", "crack")
    assert said(ash)["Hall"] == "east to Court; north to Study; crack to Vault; up not yet taken."
    assert "crack" not in repr(chart.of_seen(dojo.player("Bo", "manor.hall")))


def test_rooms_lie_as_their_exits_point_and_no_two_on_one_spot(dojo, ash):
    dojo.walk(ash, "up", "down", "crack", "out", "north", "west", "east", "south", "west")
    spots = {room.name: complex(room.x, room.y) for room in chart.of_seen(ash).rooms}
    offsets = [spots[name] - spots["Hall"] for name in ("Court", "Garden", "Study")]
    assert offsets == [1, 1 - 1j, -1j]
    assert len(set(spots.values())) == 6


def test_it_is_kept_with_the_character_and_costs_a_known_step_nothing(dojo, ash):
    dojo.walk(ash, "east", "west", "east")
    with CaptureQueriesContext(connection) as queries:
        dojo.walk(ash, "west")
    assert not [each for each in queries if "seen:" in each["sql"]]
    with CaptureQueriesContext(connection) as queries:
        dojo.walk(ash, "up", "down")
    assert [each for each in queries if "seen:" in each["sql"]]
    assert sum(each["sql"].startswith("SAVEPOINT") for each in queries) == 2  # the moves' own

    before = said(ash)
    dojo.drop(ash)
    dojo.restart()
    dojo.log_in(ash)
    assert said(ash) == before
    key = f"seen:{ash.id}"
    ash.delete()
    assert store.record_keys(key) == []


def test_an_activitys_own_room_is_on_no_map(dojo, ash):
    dojo.ask(ash, "activity start")
    assert (chart.of_seen(ash).here, list(said(ash))) == (None, ["Hall"])
    dojo.ask(ash, "activity leave")
    assert list(said(ash)) == ["Hall"]


def test_by_ear_it_names_the_places_and_gives_exits_when_asked(dojo, ash):
    dojo.walk(ash, "east")
    assert chart_text(ash, "all", spoken=True).splitlines()[1].endswith(": Court and Hall.")
    assert chart_text(ash, "court", spoken=True) == (
        "Court, where you are: west to Hall; north not yet taken."
    )


def test_the_guides_map_leaves_out_hidden_exits_and_what_lies_behind_them(ash):
    drawn = repr(chart.of_world(runtime.current(), ["manor"]))
    assert "Attic" in drawn
    assert "Vault" not in drawn


def test_the_guides_map_marks_the_start_only_if_it_is_on_it(ash):
    world = structs.replace(runtime.current(), start="manor.court")
    drawn = chart.of_world(world, ["manor"])
    assert [room.name for room in drawn.rooms if room.num == drawn.here] == ["Court"]
    assert chart.of_world(structs.replace(world, start="own.gate"), ["manor"]).here is None


def test_a_room_too_far_off_to_draw_is_still_known(dojo, ash, monkeypatch):
    monkeypatch.setattr(chart, "MOST_DRAWN", 2)
    dojo.walk(ash, "east", "north", "west")
    assert said(ash)["Garden"] == "west to Study; south to Court."
    drawn = chart.of_seen(ash)
    assert (len(drawn.rooms), drawn.more) == (2, 2)
    assert all(way.to for way in drawn.rooms[1].ways)
    assert dojo.ask(ash, "map hall") == "Hall: east to Court; north and up not yet taken."
    assert "You have seen 4 places. These are the nearest 2." in dojo.ask(ash, "map all")


def test_a_destroyed_room_leaves_the_map_and_then_the_record(dojo, ash):
    dojo.walk(ash, "up")
    attic = ash.location
    num = attic.id
    dojo.walk(ash, "down", "east")
    attic.delete()
    assert said(ash)["Hall"] == "east to Court; north not yet taken."
    assert chart.of_seen(ash).more == 0
    dojo.walk(ash, "north")
    assert num not in store.record(f"seen:{ash.id}", dict[int, object])
