"""Staff running a scene: each act is seen in what the player then meets."""

import re

import pytest
from django.db import Error

from combat.live import store
from world.triggers.live_host import story_changed

SALT = """
name: The salt road
rooms:
  gate:
    name: Gate
    spawns: [pedlar]
    things: {Offering box: {coin: 3}, bell: {item: salt, shared: yes}}
    exits:
      east: {to: road, back: west}
      north: {to: shed, back: south, door: locked}
      down: {to: pit, back: up}
  road: {name: Road}
  shed: {name: Shed}
  pit: {name: Pit, exits: {east: shed}}
npcs:
  pedlar: {name: Old pedlar, roleplay: yes}
  rat: {name: Rat, hp: 1}
encounters: {rats: {foes: rat}}
items: {salt: bag of salt}
flags: {paid: player, paid_twice: player, flood: world}
counters: {bells: player, tides: world}
quests:
  errand:
    name: The errand
    steps: {go: Go east., come_back: Come back.}
    reward: {coin: 5}
  hunt: {name: The hunt, steps: {kill: {text: Kill them., win: rats}}}
conversations:
  pedlar:
    hello: {text: Well?, choices: [{say: 'A gift, please!', once: player, text: Here.}, Nothing.]}
triggers:
  welcome: {when: enter, room: road, once: player, do: {tell: A crow greets you.}}
  toll:
    {when: say, room: gate, words: toll, if: {flag: paid}, do: {tell: Pass.}, else: {tell: Pay.}}
  come: {when: say, room: gate, words: come, do: {follow: pedlar}}
  all:
    when: say
    room: gate
    words: everything
    do:
      - set: paid
      - set: flood
      - add: bells
      - begin: errand
      - give: salt
      - open: north
      - {after: 30, do: {tell: A late echo.}}
  rats: {when: enter, room: pit, once: player, do: {battle: rats}}
"""


@pytest.fixture
def ash(dojo):
    dojo.site.load(salt=SALT, other="rooms: {a: {name: A}}\nflags: {paid_twice: player}")
    return dojo.player("Ash", "salt.gate", builder=True, items={})


@pytest.fixture
def mei(dojo, ash):
    return dojo.player("Mei Lin", "salt.gate", items={}, coin=0)


def test_it_is_for_builders(dojo, mei):
    dojo.ask(mei, "scene give me 5 coin")
    assert mei.sheet.coin == 0


def test_a_flag_is_set_seen_and_reset(dojo, ash, mei):
    assert "you set the flag salt.paid." in dojo.ask(ash, "scene set mei lin flag PAID")
    assert dojo.heard(mei) == "Game master Ash sets your flag paid."
    assert "Pass." in dojo.ask(mei, "say toll")
    assert "Pay." in dojo.ask(ash, "say toll")
    assert dojo.ask(ash, "scene show Mei Lin") == "Mei Lin in zone salt.\nFlag: paid."
    dojo.ask(ash, "scene reset Mei Lin flag paid")
    assert "Pay." in dojo.ask(mei, "say toll")


def test_a_quest_goes_to_any_step_and_pays_nothing(dojo, ash, mei):
    changed = []

    def note(character, **_):
        changed.append(character)

    story_changed.connect(note)
    dojo.ask(ash, "scene set Mei Lin quest errand come back")
    assert "The errand. Come back." in dojo.heard(mei)
    assert mei.id in changed
    assert "Quest: errand at come_back." in dojo.ask(ash, "scene show Mei Lin salt")
    assert "done, which was at come_back" in dojo.ask(ash, "scene set Mei Lin quest errand done")
    assert mei.sheet.coin == 0
    dojo.ask(ash, "scene set Mei Lin quest errand new")
    assert "New quest: The errand." in dojo.ask(mei, "say everything")


def test_a_once_mark_is_used_up_and_given_back(dojo, ash, mei):
    dojo.ask(ash, "scene set Mei Lin once welcome")
    assert "crow" not in dojo.walk(mei, "east")
    dojo.ask(ash, "scene reset Mei Lin once welcome")
    assert "crow" in dojo.walk(mei, "west", "east")


def test_choices_things_and_followers_can_be_had_again(dojo, ash, mei):
    dojo.ask(mei, "talk pedlar", "1", "open box", "get bell", "say come")
    assert dojo.ask(ash, "scene show Mei Lin").split("\n")[1:] == [
        "Once: pedlar hello a gift please.",
        "Thing: gate offering box.",
        "Npc: pedlar following.",
    ]
    assert "Thing: gate bell." in dojo.ask(ash, "scene show world")
    for mark in ("once a gift", "thing offering box", "npc pedlar"):
        assert "you reset" in dojo.ask(ash, f"scene reset Mei Lin {mark}")
    dojo.ask(ash, "scene reset world thing bell")
    assert "A gift" in dojo.ask(mei, "talk pedlar")
    dojo.ask(mei, "open box", "get bell")
    assert (mei.sheet.coin, mei.sheet.items) == (6, {"bag of salt": 2})
    assert "pedlar" not in dojo.walk(mei, "east")
    dojo.ask(ash, "scene set me thing offering box")
    assert "is empty" in dojo.ask(ash, "open box")


def test_a_win_that_is_set_ends_the_step_that_waits_for_it(dojo, ash, mei):
    dojo.ask(ash, "scene set Mei Lin quest hunt kill", "scene set Mei Lin win rats")
    dojo.skip(0)
    assert "Quest complete: The hunt." in dojo.heard(mei)


def test_unseen_staff_set_nothing_off_and_speak_for_another_s_follower(dojo, ash, mei):
    bo = dojo.player("Bo", "salt.road")
    dojo.ask(mei, "say come")
    dojo.walk(mei, "east")
    dojo.ask(ash, "scene unseen")
    assert "crow" not in dojo.walk(ash, "east")
    assert "Ash" not in dojo.heard(mei) + dojo.ask(mei, "look")
    dojo.ask(ash, "scene say pedlar Wait for me.")
    assert (dojo.heard(mei), dojo.heard(bo)) == ('Old pedlar says, "Wait for me."', "")
    dojo.ask(ash, "scene seen")
    assert "Ash" in dojo.ask(mei, "look")
    assert "went unseen" in dojo.ask(ash, "scene log me")


def test_the_world_has_marks_of_its_own(dojo, ash, mei):
    dojo.ask(ash, "scene set world flag flood", "scene set world counter tides 12")
    assert dojo.ask(ash, "scene show world").endswith("Flag: flood.\nCounter: tides at 12.")
    assert store.record("counter:salt.tides", int) == 12


def test_a_restart_leaves_a_player_as_a_newcomer_to_that_zone_alone(dojo, ash, mei):
    dojo.ask(ash, "scene set Mei Lin flag other.paid twice")
    dojo.ask(ash, "say everything")
    dojo.ask(mei, "say everything")
    dojo.walk(mei, "east", "west", "down")
    assert "is in a fight" in dojo.ask(ash, "scene restart Mei Lin salt now")
    dojo.ask(mei, "action surrender", "done")
    dojo.skip(0)
    before, theirs = (dojo.ask(ash, f"scene show {who}") for who in ("Mei Lin", "me"))
    asked = dojo.ask(ash, "scene restart Mei Lin salt")
    for line in ("Once: welcome; rats begun.", "Barrier: pit.", "Delay: all.", "Carried: bag of"):
        assert line in asked
    assert dojo.ask(ash, "scene show Mei Lin") == before
    assert "scene restart world salt" in dojo.ask(ash, asked.rpartition("type: ")[2])
    assert "starts The salt road afresh" in dojo.heard(mei)
    assert dojo.ask(ash, "scene show Mei Lin") == "Mei Lin in zone other.\nFlag: paid twice."
    assert [key for key in store.record_keys("") if re.search(rf"salt.*:{mei.id}$", key)] == []
    assert (mei.sheet.items, ash.sheet.items) == ({}, {"bag of salt": 1})
    assert dojo.ask(ash, "scene show me") == theirs
    dojo.wait(31)
    assert "echo" in dojo.heard(ash)
    assert "echo" not in dojo.heard(mei)


def test_a_restart_of_the_world_locks_its_doors_again(dojo, ash):
    dojo.ask(ash, "say everything")
    assert "Door: gate north open." in dojo.ask(ash, "scene restart world salt")
    dojo.ask(ash, "scene restart world salt now")
    assert "north (locked door)" in dojo.ask(ash, "look")
    assert "Nothing is remembered" in dojo.ask(ash, "scene show world")


def test_giving_and_taking(dojo, ash, mei):
    for gift in ("3 salt", "bag of salt", "dagger", "12 coin", "7 experience"):
        dojo.ask(ash, f"scene give Mei Lin {gift}")
    assert dojo.heard(mei) == "Game master Ash gives you something.\nYou receive 7 experience."
    dojo.ask(ash, "scene take Mei Lin 2 coin")
    sheet = mei.sheet
    assert (sheet.items, sheet.coin, sheet.experience) == ({"bag of salt": 4, "dagger": 1}, 10, 7)


def test_one_who_is_away_finds_it_done_and_is_told(dojo, ash, mei):
    dojo.drop(mei)
    dojo.ask(ash, "scene set Mei Lin counter bells 3", "scene give Mei Lin salt")
    assert "will come back in Shed" in dojo.ask(ash, "scene move Mei Lin shed")
    dojo.restart()
    told = dojo.log_in(mei)
    for line in ("counter bells at 3.", "You receive the bag of salt.", "moves you to Shed."):
        assert line in told
    assert mei.location.key == "Shed"


def test_a_move_meets_the_room_s_triggers_and_its_lock(dojo, ash, mei):
    dojo.ask(ash, "scene move Mei Lin to road")
    assert dojo.heard(mei).startswith("Game master Ash moves you to Road.")
    assert "crow" in dojo.heard(mei)
    dojo.ask(ash, "scene move Mei Lin")
    assert mei.location == ash.location
    dojo.site.room("salt.shed").locks.add("teleport_here:false()")
    assert "A lock keeps" in dojo.ask(ash, "scene move Mei Lin shed")


def test_staff_s_words_stay_text_and_set_nothing_off(dojo, ash, mei):
    words = "toll |r*{player}* [red]$You()[/]"
    shown = words.replace("|", "¦")
    dojo.ask(ash, f"scene say old pedlar {words}")
    assert dojo.heard(mei) == f'Old pedlar says, "{shown}"'
    dojo.ask(ash, "scene pose pedlar bows.")
    assert dojo.heard(mei) == "Old pedlar bows."
    dojo.ask(ash, f"scene tell {words}")
    assert dojo.heard(mei) == shown
    assert "To 0 players in Road" in dojo.ask(ash, "scene tell in road: Thunder: far off.")
    assert dojo.heard(mei) == ""


REFUSALS = {
    "": "Which act?",
    "show": "Type: scene show PLAYER",
    "show Mei": "No player is called 'Mei'",
    "show Mei Lin slat": "Did you mean salt?",
    "set Mei Lin": "Type: scene set PLAYER KIND NAME",
    "set Mei Lin paid": "No kind of mark is called 'paid'",
    "set Mei Lin flag": "Which flag?",
    "set Mei Lin flag nothing": "No flag is called 'nothing'",
    "set Mei Lin flag paid twice": "could be other.paid twice or salt.paid twice",
    "set Mei Lin flag paid no": "takes no value",
    "set Mei Lin flag flood": "shared by all players",
    "set world flag paid": "Each player has their own",
    "set Mei Lin counter bells": "whole number",
    "set Mei Lin counter bells -1": "whole number",
    "set Mei Lin quest errand": "Which step? Choose go, come_back, done or new.",
    "set world door gate north": "Only play sets that",
    "reset Mei Lin flag paid": "is not set for Mei Lin",
    "restart Mei Lin salt now": "Nothing is remembered",
    "give Mei Lin 0 coin": "from 1 to 100,000",
    "give Mei Lin -5 coin": "from 1 to 100,000",
    "give Mei Lin ² coin": "from 1 to 100,000",
    "give Mei Lin 51 salt": "from 1 to 50",
    "give world salt": "That needs a player",
    "take Mei Lin salt": "does not have 1 bag of salt",
    "move Mei Lin": "already in Gate",
    "move Mei Lin moon": "No room is called 'moon'",
    "move Mei Lin #999999": "No room has the number",
    "say Mei Lin hello": "No NPC is called 'Mei'",
    "say pedlar": "Type: scene say NPC TEXT",
    "tell": "Type: scene tell TEXT",
    "log Mei Lin x": "Type: scene log",
}


def test_a_refusal_names_its_cause_and_does_nothing(dojo, ash, mei):
    for line, cause in REFUSALS.items():
        assert cause in dojo.ask(ash, f"scene {line}"), line
        assert dojo.heard(mei) == ""
    assert "No act" in dojo.ask(ash, "scene log")


def test_the_log_has_every_act_in_order_and_outlasts_a_restart(dojo, ash, mei):
    dojo.ask(ash, "scene give Mei Lin 2 salt", "gm hp Mei Lin 3", "scene tell Rain falls.")
    admin = dojo.site.player("Bo", "salt.gate")
    admin.permissions.add("Admin")
    dojo.site.ask(admin, f"@teleport Mei Lin to #{dojo.site.room('salt.shed').id}")
    assert "Game master Bo teleports you to Shed." in dojo.heard(mei)
    dojo.ask(ash, *(f"scene set world counter tides {count}" for count in range(1, 60)))
    dojo.restart()
    when = "12 January 1970 at 13:46 UTC. By Ash, on"
    assert dojo.ask(ash, "scene log Mei Lin").split("\n") == [
        f"Act 4, {when.replace('Ash', 'Bo')} Mei Lin: teleported them to Shed.",
        f"Act 3, {when} Gate: told: Rain falls.",
        f"Act 2, {when} Mei Lin: set their HP to 3.",
        f"Act 1, {when} Mei Lin: gave 2 bag of salt.",
    ]
    numbers, line = [], "scene log"
    while line:
        page = dojo.ask(ash, line)
        numbers += map(int, re.findall(r"^Act (\d+)", page, re.MULTILINE))
        line = page.partition("type: ")[2]
    assert numbers == list(range(63, 0, -1))


def test_an_act_that_cannot_be_logged_is_not_done(dojo, ash, mei, monkeypatch):
    def write(key, data):
        if key.startswith("staff log"):
            raise Error

    monkeypatch.setattr("combat.live.store.records.write", write)
    monkeypatch.setattr("combat.live.store.change._refusing", False)
    dojo.ask(
        ash, "scene give Mei Lin 5 coin", "scene set Mei Lin flag paid", "scene move Mei Lin road"
    )
    assert (mei.sheet.coin, mei.location, dojo.heard(mei)) == (0, ash.location, "")
    assert "Nothing is remembered" in dojo.ask(ash, "scene show Mei Lin")
