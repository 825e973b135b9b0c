"""Fights that were under way in format 1, whose `tags` are written here as it wrote them."""

import json
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from combat.live import store
from combat.live.models import Record, StoredFight
from world.activities.run import run_of
from world.play import claims
from world.play.game_master import Supervision

pytestmark = pytest.mark.storage

KEEP = """
rooms:
  road: {name: Road, exits: {north: {to: gate, back: south}}}
  gate: {name: Gate}
npcs: {warden: {name: Warden, hp: 1}}
items: {relic: relic}
encounters: {guard: {foes: warden}}
activities:
  raid: {name: Raid, start: road, party: [1, 2], rounds: [{fight: guard}], reward: {coin: 7}}
triggers:
  halt: {when: enter, room: gate, once: player, do: {battle: guard}}
  cheer: {when: won, encounter: guard, do: {tell: Well fought.}}
"""


@pytest.fixture
def ash(dojo):
    dojo.site.load(keep=KEEP)
    return dojo.player("Ash", "keep.road", items={})


def upgrade(dojo, player, tags):
    row = StoredFight.objects.get(number=dojo.bout(player).id)
    today = ("attachments", "apart", "own_map")
    bout = {key: value for key, value in json.loads(row.bout).items() if key not in today}
    row.bout, row.format = json.dumps(bout | {"tags": tags}), 1
    row.save()
    editor = SimpleNamespace(connection=connection)
    import_module("combat.live.migrations.0003_attachments").attach_tags(apps, editor)
    import_module("world.runtime.migrations.0002_attachments").type_attachments(apps, editor)
    dojo.restart()
    return dojo.bout(player)


def test_a_triggers_fight_does_its_branch_and_is_then_over_for_the_whole_party(dojo, ash):
    bo = dojo.player("Bo", "keep.road", items={})
    dojo.party(ash, bo)
    dojo.ask(bo, "party follow ash")
    dojo.walk(ash, "north")
    branches = json.dumps({"encounter": "keep.guard", "won": [{"give": {"item": "relic"}}]})
    upgrade(dojo, ash, {"encounter": "keep.guard", "branches": branches, "once": "keep.halt"})
    assert "Well fought." in dojo.win(ash, bo)
    assert (ash.sheet.items, bo.sheet.items) == ({"relic": 1}, {"relic": 1})
    dojo.walk(bo, "south", "north")
    assert not bo.in_fight


def test_an_activitys_fight_leads_on_to_its_reward(dojo, ash):
    dojo.ask(ash, "activity start")
    dojo.wait(2)
    tags = {"encounter": "keep.guard", "apart": "yes", "activity": "keep.raid", "own map": "yes"}
    bout = upgrade(dojo, ash, tags)
    assert (bout.apart, bout.own_map) == (True, True)
    dojo.win(ash)
    assert (run_of(ash.id), ash.sheet.coin) == (None, 7)


def test_a_spar_is_still_reviewed(dojo):
    ash = dojo.player("Ash")
    dojo.ask(ash, "spar coach")
    upgrade(dojo, ash, {"coach": "Old Wen"})
    assert "Old Wen" in dojo.win(ash)


def test_a_claim_still_shuts_out_its_intruder(dojo):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    dojo.ask(ash, "attack thug")
    dojo.ask(bo, "attack Ash")
    side = dojo.fighter(bo).side
    bout = upgrade(dojo, ash, {"intruders": f"{side},azure", "spoken for": "f2,f9"})
    assert claims.holders(bout) == [dojo.fighter(ash).id]
    assert [claims.may_profit(bout, side, npc) for npc in ("f2", "f9", "f4")] == [0, 0, 1]


def test_a_pause_lasts_while_its_game_master_attends(dojo):
    ash, master = dojo.player("Ash"), dojo.player("Mo", builder=True)
    dojo.ask(ash, "attack thug")
    dojo.ask(master, "watch Ash", "gm pause")
    bout = upgrade(dojo, ash, {"paused by": str(master.id), "undone": "3"})
    assert bout.attached(Supervision) == Supervision(master.id, 3)
    dojo.wait(10)
    assert dojo.bout(ash).planning.paused is not None


def test_effects_that_a_stop_cut_off_are_done(dojo, ash):
    due = {"room": ash.location.id, "players": [ash.id], "deeds": [{"give": {"coin": 3}}]}
    owed = {"player": ash.id, "deed": {"teleport": "town.hall"}, "once": ""}
    Record.put(key="due:1", data=json.dumps([due | {"is_personal": True, "is_ending": True}]))
    Record.put(key=f"owed:{ash.id}:a", data=json.dumps(owed))
    dojo.restart()
    assert (ash.sheet.coin, ash.location.key, store.record_keys("due:")) == (3, "Hall", [])
