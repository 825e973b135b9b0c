"""The map of the rooms that a player has seen."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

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
    return {place.name: place.says for place in chart.of_seen(player).places}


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
    spots = {place.name: complex(place.x, place.y) for place in chart.of_seen(ash).places}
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
    seen = chart.of_seen(ash)
    assert chart_text(seen, "all", spoken=True).splitlines()[1].endswith(": Court and Hall.")
    assert chart_text(seen, "court", spoken=True) == (
        "Court, where you are: west to Hall; north not yet taken."
    )


def test_the_guides_map_leaves_out_hidden_exits_and_what_lies_behind_them(ash):
    drawn = repr(chart.of_world(runtime.current(), ["manor"]))
    assert "Attic" in drawn
    assert "Vault" not in drawn
