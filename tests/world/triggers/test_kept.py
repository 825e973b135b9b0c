"""A running fight and zone files that do not fit it."""

import json

import msgspec
import pytest

from combat.live import store
from combat.live.errors import Refused
from combat.live.models import StoredFight
from world.play import encounters
from world.play.encounters import KeptTriggers
from world.zonefile.assembly import load_world

FORD = """
rooms: {ford: {name: Ford}}
maps: {ford: {size: 9x9}}
npcs:
  thug: {name: Thug}
  ogre: {name: Ogre, hp: 8, phases: [{hp: 4, do: {tell: Dust falls.}}]}
encounters: {stand: {foes: thug, objectives: {survive: 5}}}
triggers:
  go: {when: say, room: ford, words: go, do: {battle: stand}}
  wave: {when: round, round: 2, encounter: stand, do: {spawn: ogre}}
  prize: {when: won, encounter: stand, do: {give: {coin: 5}}}
"""


@pytest.fixture
def pair(dojo):
    dojo.site.load(ford=FORD)
    ash, mei = dojo.player("Ash", "ford.ford"), dojo.player("Mei", "ford.ford", builder=True)
    dojo.npc_orders = "action defend"
    dojo.ask(ash, "say go")
    dojo.skip(0)
    dojo.ask(mei, "gm fight 1")
    return ash, mei


def test_a_fight_keeps_its_triggers_through_a_reload_and_a_restart(dojo, pair):
    ash, mei = pair
    new = "  new: {when: round, round: 2, room: ford, do: {end: won}}\n"
    dojo.site.write("ford", FORD.replace("stand", "siege").replace("coin: 5", "coin: 9") + new)
    assert "triggers that they began with: 1." in dojo.ask(mei, "zone reload ford")
    dojo.ask(mei, "zone reload ford now")
    dojo.restart()
    assert "Ogre" in dojo.ask(ash, "cb defend, done")
    assert "Dust falls." in dojo.ask(mei, "gm fight 1", "gm hp ogre 4")
    dojo.ask(mei, "gm objective meet 1")
    dojo.skip(0)
    assert ash.sheet.coin == 5


def test_a_fight_that_was_stored_without_them_goes_by_the_zones(dojo, pair):
    ash, _ = pair
    row = StoredFight.objects.get()
    bout = json.loads(row.bout)
    del bout["attachments"][KeptTriggers.stored_as]
    row.bout = json.dumps(bout)
    row.save()
    dojo.restart()
    assert "Ogre" in dojo.ask(ash, "cb defend, done")


def test_every_shipped_trigger_and_phase_can_be_kept(tmp_path):
    world = load_world(tmp_path)
    kept = KeptTriggers(world.triggers | world.triggers_for("hp_under", ""))
    assert kept.triggers != world.triggers
    assert msgspec.json.decode(msgspec.json.encode(kept), type=KeptTriggers) == kept


@pytest.mark.parametrize("objective", ["reach: I9", "escort: thug, route: [A1, I9]"])
def test_an_objective_off_the_fights_map_is_not_added_and_builders_are_told(dojo, objective):
    """The room's map is made larger once the fight has begun."""
    zone = """
    rooms: {ford: {name: Ford}}
    maps: {ford: {size: 5x5}}
    npcs: {thug: {name: Thug}, ogre: {name: Ogre}}
    encounters: {it: {foes: ogre, allies: thug}}
    triggers:
      go: {when: say, room: ford, words: go, do: {battle: it}}
    """
    goal = f"  goal: {{when: say, room: ford, words: run, do: {{objective: {{{objective}}}}}}}"
    dojo.site.load(ford=zone)
    ash, mei = dojo.player("Ash", "ford.ford"), dojo.player("Mei", "ford.ford", builder=True)
    dojo.ask(ash, "say go")
    dojo.skip(0)
    dojo.site.load(ford=zone.replace("5x5", "9x9") + goal)
    dojo.ask(ash, "say run")
    assert store.bouts[1].fight.purpose is None
    assert "ford.goal did not go off: this fight's map lacks" in dojo.heard(mei)


@pytest.mark.parametrize(
    "misfit", [{"kind": "reach"}, {"kind": "escort", "who": "ford.thug", "hexes": [13009]}]
)
def test_one_that_was_stored_is_dropped_and_what_waited_for_it_opens(dojo, pair, misfit):
    ash, mei = pair
    row = StoredFight.objects.get()
    bout = json.loads(row.bout)
    purpose = bout["fight"]["purpose"]
    waiting = purpose["objectives"][0] | {"after": "a", "state": "waiting"}
    purpose["objectives"] = [misfit | {"id": "a"}, waiting]
    row.bout = json.dumps(bout)
    row.save()
    dojo.restart()
    assert "Objective: Survive: 1 of 5 rounds." in dojo.ask(ash, "cb defend, done")
    assert dojo.ask(mei, "gm fight 1", "gm objective") == "1. Survive: 1 of 5 rounds."


def test_an_encounter_does_not_begin_on_a_map_that_lacks_its_place(dojo):
    """As a hook may start one in any room."""
    dojo.site.load(
        ford="""
        rooms: {ford: {name: Ford, exits: {in: {to: hut, back: out}}}, hut: {name: Hut}}
        maps: {ford: {size: 9x9}, hut: {size: 5x5}}
        encounters: {it: {objectives: {reach: I9}}}
        triggers: {go: {when: say, room: ford, words: go, do: {battle: it}}}
        """
    )
    ash = dojo.player("Ash", "ford.hut")
    with pytest.raises(Refused, match="this map lacks an objective's place"):
        encounters.ambush(ash, encounters.encounter(ash.location, "ford.it"), store.Change())
    assert not store.bouts
