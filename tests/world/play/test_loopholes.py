"""Ways round the rules, ways to be paid twice or not at all, and ways to get stuck."""

import pytest
from django.db import OperationalError

from combat.live import clock, store
from world import wiring
from world.activities import private_rooms
from world.play import parties, spoils
from world.play.player_memory import state_of
from world.runtime import syncing
from world.triggers import delayed

MOOR = """
rooms:
  camp:
    name: Camp
    spawns: [{who: rat, count: 2}]
    exits: {north: {to: pass, back: south}, east: {to: cave, back: west}}
  pass: {name: Pass}
  cave: {name: Cave, spawns: rat}
maps:
  cave: {size: 15x3, light: dark, starts: [A2, O2], exits: {west: A1}}
npcs:
  rat: {name: Rat, hp: 1, coin: 3, loot: fur, description: "Grey |rall over."}
  wolf: {name: Wolf, hostile: yes}
items: {fur: fur}
loot: {fur: fur}
encounters: {rat: {foes: rat}, rats: {foes: {who: rat, count: 2}}}
triggers:
  ambush: {when: enter, room: pass, once: player, do: {battle: {encounter: rat, won: {give: fur}}}}
  ferry: {when: say, room: camp, words: ferry, do: [{take: {coin: 2}}, {teleport: cave}]}
  howl: {when: say, room: camp, words: howl, do: {spawn: wolf}}
  bounty: {when: down, encounter: rats, who: rat, do: {give: {coin: 50}}}
activities:
  hunt: {name: Hunt, start: camp, rounds: [{fight: rat}, {fight: rat}], reward: {coin: 100}}
  walk:
    name: Walk
    start: camp
    rounds: [{vote: [{name: Go on}, {name: Dive, next: fail, do: {teleport: cave}}]}]
    reward: {loot: fur}
"""


@pytest.fixture
def camp(dojo):
    dojo.site.load(moor=MOOR)
    return lambda *names, **more: [
        dojo.player(name, "moor.camp", items={}, **more) for name in names
    ]


def refuse(*_):
    raise OperationalError("database is locked")


def win(dojo, *party):
    while party[0].in_fight:
        for member in party:
            dojo.ask(member, "done")


def log_in(player):
    player.link.connected, state_of(player).logged_in_at = True, clock.now()
    player.link.cmd_last_visible = clock.now()
    wiring.logged_in(player)


def test_attacking_the_holder_of_a_claim_does_not_win_what_they_have_beaten(dojo, camp):
    (ash,), (bo,) = camp("Ash"), camp("Bo")
    dojo.ask(ash, "attack rat")
    dojo.ask(bo, "attack ash")
    while dojo.bout(ash).fight.fighters["f2"].is_fighting:
        dojo.ask(bo, "cb defend, done")
        dojo.ask(ash, "cb attack rat, done")
    dojo.ask(bo, "cb defend, done")
    dojo.ask(ash, "cb surrender, done")
    win(dojo, bo)
    assert bo.sheet.coin == 3  # for the second rat, which outlasted the claim


def test_no_order_of_invitations_sets_a_party_against_itself(dojo):
    ash, bo = (dojo.player(name, "town.ring") for name in ("Ash", "Bo"))
    dojo.ask(ash, "attack bo")
    dojo.party(bo, ash)
    assert "your party" in dojo.ask(bo, "accept")

    cai, dee, eve, fan = (dojo.player(name) for name in ("Cai", "Dee", "Eve", "Fan"))
    dojo.ask(cai, "attack dee")
    dojo.party(cai, eve)
    dojo.party(dee, fan)
    assert "your party" in dojo.ask(cai, "attack eve")
    dojo.ask(cai, "attack fan")
    assert dojo.fighter(fan).side == dojo.fighter(dee).side
    dojo.luck = 0
    dojo.ask(fan, "cb flee north, done")
    for each in (cai, dee):
        dojo.ask(each, "cb defend, done")
    dojo.ask(fan, "party leave", "south")
    dojo.ask(gao := dojo.player("Gao"), "attack cai")
    dojo.party(gao, fan)
    assert "own party" in dojo.ask(fan, "attack cai")


def test_a_whole_party_walks_into_one_ambush_and_meets_it_once(dojo, camp):
    ash, bo, cai = party = camp("Ash", "Bo", "Cai")
    dojo.party(*party)
    for each in (bo, cai):
        dojo.ask(each, "party follow ash")
    dojo.ask(ash, "north")
    dojo.wait(0)
    assert len({dojo.bout(each).id for each in party}) == 1
    win(dojo, *party)
    dojo.wait(1)
    dojo.ask(ash, "south", "north")
    assert not any(each.in_fight for each in party)
    assert [each.sheet.items for each in party] == [{"fur": 1}] * 3


def test_to_follow_somebody_is_no_way_past_wandering_encounters(dojo):
    road = "wandering: {road: {encounters: {pair: 1}, rooms: field, steps: 1}}"
    dojo.site.write("town", road, "road.yaml")
    dojo.site.load()
    ash, bo = dojo.player("Ash", "town.hall"), dojo.player("Bo", "town.hall")
    dojo.party(ash, bo)
    dojo.ask(ash, "party follow bo", "south")
    dojo.wait(0)
    assert ash.in_fight


def test_a_hostile_npc_who_comes_later_attacks_those_who_were_there(dojo, camp):
    (ash,) = camp("Ash")
    dojo.ask(ash, "say howl")
    dojo.wait(5)
    assert "Wolf attacks!" in dojo.heard(ash)


def test_the_room_shows_no_fighter_whom_the_dark_hides(dojo, camp):
    ash, bo = (dojo.player(name, "moor.cave") for name in ("Ash", "Bo"))
    assert "Grey ¦rall over." in bo.at_look(bo.location.contents_get(content_type="character")[0])
    dojo.ask(ash, "attack rat")
    for looker in (ash, bo):
        assert "cannot make out" in dojo.ask(looker, "look")
        assert "Rat" not in dojo.heard(looker) + dojo.ask(looker, "study x")
    assert "engaged by someone unseen" in dojo.ask(bo, "attack rat")


def test_loot_waits_through_the_next_fight_and_for_one_who_is_away(dojo, camp):
    (ash,) = camp("Ash")
    dojo.ask(ash, "activity start hunt")
    dojo.wait(1)
    win(dojo, ash)
    dojo.wait(400)
    assert ash.in_fight
    assert spoils.pile_of(ash.id) == {"fur": 1}

    bo, cai = camp("Bo", "Cai")
    dojo.party(bo, cai)
    dojo.ask(bo, "activity start walk")
    bo.link.connected = False
    dojo.ask(cai, "activity vote 1")
    dojo.wait(400)
    log_in(bo)
    assert "Your loot: fur" in dojo.heard(bo)
    dojo.ask(bo, "east")
    dojo.wait(190)
    assert "You leave behind fur" in dojo.heard(bo)


def test_what_does_not_divide_goes_round(dojo, camp):
    ash, bo = camp("Ash", "Bo")
    for _ in range(2):
        spoils.share_out(change := store.Change(), [ash.id, bo.id], 1, 1, ["fur", "fur"])
        change.commit()
    assert [(each.sheet.coin, each.sheet.experience) for each in (ash, bo)] == [(1, 1)] * 2


@pytest.mark.storage
def test_a_failed_commit_neither_skips_an_activitys_fight_nor_leaves_a_room(
    dojo, camp, monkeypatch
):
    (ash,) = camp("Ash")
    with monkeypatch.context() as patch:
        patch.setattr(store.Change, "_write", refuse)
        dojo.ask(ash, "activity start hunt")
    assert private_rooms.all_rooms() == []
    dojo.ask(ash, "activity start hunt")
    write, failures = store.Change._write, iter([True])

    def refuse_the_fight(change):
        if change._bouts and next(failures, False):
            refuse()
        write(change)

    monkeypatch.setattr(store.Change, "_write", refuse_the_fight)
    for _ in range(2):
        dojo.wait(6)
        assert ash.in_fight
        win(dojo, ash)
    assert ash.sheet.coin == 106


@pytest.mark.storage
@pytest.mark.parametrize("line", ["say ferry", "north"])
def test_a_crash_loses_no_teleport_that_was_paid_for_and_no_battle(dojo, camp, monkeypatch, line):
    (ash,) = camp("Ash", coin=2)
    with monkeypatch.context() as crash:
        crash.setattr(delayed, "work_off", lambda *_: None)
        dojo.ask(ash, line)
    dojo.restart()
    assert ash.in_fight if line == "north" else (ash.location.key, ash.sheet.coin) == ("Cave", 0)
    assert store.record_keys("owed:") == []


def test_an_idle_member_does_not_hold_up_a_vote_and_a_choice_can_send_them_away(dojo, camp):
    ash, bo = camp("Ash", "Bo")
    dojo.party(ash, bo)
    dojo.ask(ash, "activity start walk", "activity vote dive")
    dojo.skip(600)
    dojo.ask(ash, "look")
    assert ash.location.key == "Camp" != ash.location.zone_key
    dojo.skip(301)
    assert ash.location.key == bo.location.key == "Cave"


def test_an_activity_waits_for_its_party_and_nobody_else_logs_in_to_its_room(dojo, camp):
    ash, bo = camp("Ash", "Bo")
    dojo.ask(ash, "activity start hunt")
    ash.link.connected = False
    dojo.wait(10)
    bo.location = ash.location
    log_in(bo)
    assert bo.location.zone_key == "moor.camp"
    assert not ash.in_fight
    log_in(ash)
    assert ash.in_fight


def test_a_deleted_character_leaves_their_party_their_activity_and_no_offer(dojo, camp):
    ash, bo, cai = camp("Ash", "Bo", "Cai")
    dojo.party(ash, bo)
    dojo.ask(bo, "activity start walk", "party invite cai")
    dojo.players.remove(bo)
    bo.link.connected = False
    bo.delete()
    assert parties.party_of(ash.id).members == (ash.id,)
    assert "Bo" not in dojo.ask(ash, "activity status")
    assert "Nobody has" in dojo.ask(cai, "accept")


def test_a_pause_ends_when_its_game_master_goes(dojo, camp):
    (mei,), (ash,) = camp("Mei", builder=True), camp("Ash")
    dojo.ask(mei, "gm start moor.rats on ash", "gm pause")
    dojo.wait(30)
    assert dojo.bout(ash).planning.paused is not None
    mei.link.connected = False
    dojo.wait(5)
    assert dojo.bout(ash).planning.paused is None


def test_a_game_masters_second_chances_pay_nothing_twice(dojo, camp):
    (mei,), (ash, bo) = camp("Mei", builder=True), camp("Ash", "Bo")
    dojo.party(ash, bo)
    store.update(bo.id, items={"smoke pellet": 2})
    dojo.ask(mei, "gm start moor.rats on ash")
    for act in ("hp rat 0", "revive rat", "hp rat 0"):
        dojo.ask(mei, f"gm {act}")
        dojo.wait(0)
    assert ash.sheet.coin == 50

    dojo.luck = 0
    dojo.ask(ash, "cb defend, done")
    dojo.ask(bo, "cb flee east, done", "west", "drop 2 smoke", "attack rat 2")
    assert "cannot be undone" in dojo.ask(mei, "gm undo")
    assert bo.sheet.items == {}


@pytest.mark.storage
def test_a_load_that_the_database_cuts_short_is_finished(dojo, monkeypatch):
    mei = dojo.player("Mei", builder=True)
    dojo.site.write("moor", MOOR)
    with monkeypatch.context() as patch:
        patch.setattr(syncing, "npc_stamp", refuse)
        dojo.ask(mei, "zone load moor")
    dojo.wait(5)
    assert "Rat" in [each.key for each in dojo.site.room("moor.camp").contents]


def test_nobody_is_left_in_a_removed_room_that_is_kept_for_its_painting(dojo, camp):
    (mei,), (ash,) = camp("Mei", builder=True), camp("Ash")
    dojo.ask(mei, "paint B2 mud")
    room, ash.location, ash.link.connected = ash.location, None, False
    dojo.site.load(moor="name: Gone")
    ash.location = room
    log_in(ash)
    dojo.wait(2)
    assert ash.location.key == "Yard"
