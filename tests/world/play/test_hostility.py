"""NPCs who start fights."""

import pytest

from combat.live import clock
from world.play import hostility
from world.play.player_memory import state_of

WILDS = """
rooms:
  gate:
    name: Gate
    exits: {north: {to: den, back: south}, east: {to: camp, back: west},
      west: {to: path, back: east}}
  den: {name: Den, spawns: [wolf]}
  camp: {name: Camp, spawns: [rat, ear, ear]}
  path: {name: Path}
npcs:
  wolf: {name: Wolf, hostile: yes, ambusher: yes, hp: 1}
  rat: {name: Rat, hp: 1, coin: 1}
  ear: {name: Listener, hp: 1, hears_fights: yes, coin: 2}
encounters: {stray: {foes: rat, text: Something stirs.}}
wandering: {road: {encounters: {stray: 1}, rooms: path, steps: [2, 4]}}
"""


@pytest.fixture
def ash(dojo):
    dojo.site.load(wilds=WILDS)
    return dojo.player("Ash", "wilds.gate")


def walk(dojo, player, way):
    dojo.ask(player, way)
    dojo.wait(0)


def test_an_ambusher_attacks_a_party_on_sight_with_one_more_qi_die(dojo, ash):
    bo = dojo.player("Bo", "wilds.gate")
    dojo.party(ash, bo)
    dojo.ask(bo, "party follow")
    walk(dojo, ash, "north")
    assert "Wolf attacks!" in dojo.heard(bo)
    assert {f.name: f.qi for f in dojo.bout(bo).fight.standing} == {"Ash": 1, "Bo": 1, "Wolf": 2}


def test_nobody_is_attacked_as_they_log_in_or_wake(dojo, ash):
    ash.location, state_of(ash).logged_in_at = dojo.site.room("wilds.den"), clock.now()
    dojo.npc_orders = "action attack"
    hostility.glance(ash)
    dojo.wait(19)
    assert not ash.in_fight
    dojo.wait(6)
    assert ash.in_fight
    while ash.in_fight:
        dojo.ask(ash, "cb wait, done")
    dojo.wait(60 + 299)
    assert ash.sheet.hp == 1
    assert not ash.in_fight
    dojo.wait(6)
    assert ash.in_fight


def test_listeners_join_one_at_a_time_and_there_is_one_reckoning(dojo, ash):
    walk(dojo, ash, "east")
    dojo.ask(ash, "attack rat")
    sizes, text = [2], ""
    while bout := dojo.bout(ash):
        sizes.append(len(bout.fight.fighters))
        text += dojo.ask(ash, "done")
    assert sorted(set(sizes)) == [2, 3, 4]
    assert text.count("Victory") == text.count("You gain") == 1
    assert ash.sheet.coin == 5


def test_wandering_encounters_come_at_uneven_gaps(dojo, ash):
    gaps, steps = [], 0
    while len(gaps) < 25:
        walk(dojo, ash, "west")
        steps += 1
        if ash.in_fight:
            gaps, steps = [*gaps, steps], 0
            dojo.ask(ash, "cb wait, done")
        walk(dojo, ash, "east")
    assert len(set(gaps)) > 1 and set(gaps) <= {2, 3, 4}
