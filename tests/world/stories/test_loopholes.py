"""Ways in which a story might pay twice, strand a player, or give a secret away."""

import pytest
from django.db import OperationalError

from combat.live import clock, store
from combat.live.store import Change
from world import runtime
from world.play.player_memory import state_of
from world.runtime import story_changes
from world.zonefile.assembly import load_world

ZONE = """
rooms:
  a: {name: A, exits: {north: {to: b, back: south}}, spawns: [monk, coach], things: {%s}}
  b: {name: B}
npcs:
  monk: {name: Monk, roleplay: yes}
  coach: {name: Coach, trainer: yes}
  ogre: {name: Ogre, hp: 1, loot: ring}
loot: {ring: ring}
items: {ring: ring, seal: seal}
flags: {won: player, claimed: world}
encounters: {guard: {foes: ogre}}
"""
BEGINS = "conversations: {monk: {hi: {text: Hi., do: {begin: q}}}}\n"
PRIZE = "{battle: {encounter: guard, won: [{give: {coin: 100}}, {set: won}]}}"


@pytest.fixture
def zone(dojo, site):
    def load(text, things="", names=("Ash",)):
        site.load(z=ZONE % things + text)
        players = [dojo.player(name, "z.a", items={}) for name in names]
        return players[0] if len(players) == 1 else players

    return load


def saying(trigger):
    return f"triggers: {{t: {{when: say, room: a, words: go, {trigger}}}}}\n"


def quest(steps):
    return f"{BEGINS}quests: {{q: {{name: Q, steps: {{{steps}}}}}}}\n"


def choosing(choice, more=""):
    return f"conversations: {{monk: {{hi: {{text: Hi., choices: [{choice}]{more}}}}}}}\n"


def just_logged_in(player):
    state_of(player).logged_in_at = clock.now()


def refuse_write(monkeypatch, number):
    write, numbers = Change._write, iter(range(1, 100))

    def flaky(change):
        if next(numbers) == number:
            raise OperationalError("disk full")
        write(change)

    monkeypatch.setattr(Change, "_write", flaky)


def test_a_step_is_advanced_once_though_it_cannot_end_yet(dojo, zone):
    pays = "if: {quest: {q: one}}, do: [{give: {coin: 10}}, {advance: q}]"
    ash = zone(quest("one: Say it., two: Wait.") + saying(pays))
    dojo.ask(ash, "talk monk", "spar coach", *["say go"] * 3)
    assert ash.sheet.coin == 10


def test_a_choice_that_advances_is_not_offered_while_its_step_waits(dojo, zone):
    steps = "quests: {q: {name: Q, steps: {one: {text: A., do: {battle: guard}}}}}"
    choices = "{say: Work., do: {begin: q}}, {say: Pay., do: [{give: {coin: 10}}, {advance: q}]}"
    ash = zone(choosing(choices) + steps)
    just_logged_in(ash)
    dojo.ask(ash, *["talk monk", "1"] * 4)
    assert ash.sheet.coin == 10


@pytest.mark.parametrize(
    "trigger",
    [
        f"do: {{if: {{not_flag: won}}, do: {PRIZE}}}",
        f"do: {{if: {{flag: won}}, else: {PRIZE}}}",
        f"once: player, do: {{after: 2, do: {PRIZE}}}",
        f"if: {{not_flag: won}}, do: {{after: 2, do: {PRIZE}}}",
    ],
)
def test_a_battle_within_a_list_pays_each_player_once(dojo, zone, trigger):
    ash, bo = zone(saying(trigger), names=("Ash", "Bo"))
    dojo.ask(ash, *["say go"] * 3)
    dojo.wait(3)
    dojo.ask(ash, "say go")
    dojo.win(ash)
    dojo.wait(3)
    dojo.party(ash, bo)
    dojo.ask(bo, "say go")
    dojo.wait(3)
    dojo.win(bo, ash)
    dojo.wait(3)
    assert (ash.sheet.coin, bo.sheet.coin, store.bouts) == (100, 100, {})


def test_a_delayed_battle_that_is_lost_comes_again(dojo, zone):
    ash = zone(saying(f"once: player, do: {{after: 2, do: {PRIZE}}}"))
    for _ in range(2):
        dojo.ask(ash, "say go")
        dojo.wait(3)
        assert "Defeat" in dojo.ask(ash, "cb surrender, done")
        dojo.skip(600)


def test_one_who_is_away_holds_up_nobodys_delay(dojo, zone):
    timer = "{when: timer, room: a, seconds: 5, once: player, do: {after: 5, do: {battle: guard}}}"
    ash, bo = zone(f"triggers: {{t: {timer}}}", names=("Ash", "Bo"))
    dojo.wait(8)
    dojo.drop(bo)
    dojo.wait(8)
    assert (ash.in_fight, bo.in_fight) == (True, False)


SALE = "{say: Buy., once: player, do: {take: {coin: 5}}, next: sold}"


@pytest.mark.parametrize("number", [1, 2])
def test_an_answer_is_stored_with_the_speech_that_follows(dojo, zone, monkeypatch, number):
    ash = zone(choosing(SALE, "}, sold: {text: Here., do: {give: seal}"))
    store.update(ash.id, coin=5)
    dojo.ask(ash, "talk monk")
    refuse_write(monkeypatch, number)
    dojo.ask(ash, "1")
    assert (ash.sheet.coin, ash.sheet.items) == ((5, {}) if number == 1 else (0, {"seal": 1}))


def test_an_answer_is_taken_back_if_the_next_speech_cannot_be_done(dojo, zone):
    ash = zone(choosing(SALE, "}, sold: {text: Here., do: {battle: guard}"))
    store.update(ash.id, coin=5)
    just_logged_in(ash)
    assert dojo.ask(ash, "talk monk", "1").startswith("You have only just arrived")
    dojo.wait(30)
    dojo.ask(ash, "1")
    assert (ash.in_fight, ash.sheet.coin) == (True, 0)


def test_choices_close_with_their_speechs_condition(dojo, zone):
    mine = "{say: Mine., do: [{give: seal}, {set: claimed}]}"
    ash, bo = zone(choosing(mine, ", if: {not_flag: claimed}"), names=("Ash", "Bo"))
    for each in (ash, bo):
        dojo.ask(each, "talk monk")
    assert "You receive" in dojo.ask(ash, "1")
    assert "no longer open" in dojo.ask(bo, "1")


def test_talking_again_meets_a_goal_that_the_talk_itself_set(dojo, zone):
    steps = "quests: {q: {name: Q, steps: {one: {text: A., talk: monk}}}}"
    ash = zone(choosing("{say: Work., do: {begin: q}, next: hi}, Bye.") + steps)
    assert "Quest complete" in dojo.ask(ash, "talk monk", "1", "talk monk")


def test_a_guardian_is_not_slipped_past_by_logging_in(dojo, zone):
    guard = "triggers: {t: {when: take, room: a, thing: seal, do: {battle: guard}}}"
    ash = zone(guard, "seal: {item: seal}")
    just_logged_in(ash)
    assert "no fight comes to you" in dojo.ask(ash, "get seal")
    assert ash.sheet.items == {}


def test_taking_all_takes_only_one_of_an_either_or(dojo, zone):
    things = ", ".join(f"{n}: {{item: {n}, if: {{not_flag: won}}}}" for n in ("ring", "seal"))
    ash = zone("triggers: {t: {when: take, room: a, thing: ring, do: {set: won}}}", things)
    assert dojo.ask(ash, "get all") == "You take ring."


def test_a_gift_that_is_taken_under_an_if_is_taken_only_there(dojo, zone):
    do = "{if: {flag: won}, do: [{take: seal}, {give: {coin: 3}}], else: {set: won}}"
    ash = zone(f"triggers: {{t: {{when: give, item: seal, who: monk, do: {do}}}}}")
    store.update(ash.id, items={"seal": 1})
    dojo.ask(ash, *["give seal to monk"] * 2)
    assert (ash.sheet.coin, ash.sheet.items) == (3, {})


@pytest.mark.parametrize("more", ["", ", {teleport: b}"])
def test_a_ring_of_steps_does_not_pay_by_itself(dojo, zone, more):
    ring = f"{{text: A., fetch: seal, do: [{{give: {{coin: 5}}}}{more}], next: one}}"
    waits = "{name: R, steps: {one: {text: B., if: {flag: claimed}}}}"
    quests = f"quests: {{q: {{name: Q, steps: {{one: {ring}}}}}, r: {waits}}}\n"
    ash = zone(quests + saying("do: [{begin: r}, {begin: q}, {give: seal}]"))
    dojo.ask(ash, "say go")
    dojo.wait(60)
    assert ash.sheet.coin == 5


def test_a_party_that_walks_into_a_delayed_battle_has_it_once(dojo, zone):
    ambush = f"{{when: enter, room: b, if: {{not_flag: won}}, do: {{after: 2, do: {PRIZE}}}}}"
    ash, bo = zone(f"triggers: {{t: {ambush}}}", names=("Ash", "Bo"))
    dojo.party(ash, bo)
    dojo.ask(bo, "party follow Ash")
    dojo.ask(ash, "north")
    dojo.wait(3)
    dojo.win(ash, bo)
    dojo.wait(5)
    assert (ash.sheet.coin, bo.sheet.coin, store.bouts) == (100, 100, {})


def test_a_delayed_battle_for_the_whole_world_is_won_once(dojo, zone):
    ash, bo = zone(saying(f"once: world, do: {{after: 9, do: {PRIZE}}}"), names=("Ash", "Bo"))
    for each in (ash, bo):
        dojo.ask(each, "say go")
    dojo.wait(10)
    dojo.win(ash)
    dojo.wait(5)
    assert (ash.sheet.coin, store.bouts) == (100, {})


def test_a_delay_that_brings_no_battle_after_all_uses_up_once(dojo, zone):
    later = f"{{after: 2, do: {{if: {{coin: 9}}, do: {PRIZE}}}}}"
    ash = zone(saying(f"once: player, do: [{{tell: Hush.}}, {later}]"))
    assert "Hush." in dojo.ask(ash, "say go")
    dojo.wait(3)
    assert "Hush." not in dojo.ask(ash, "say go")


def test_the_next_speech_is_done_though_the_choice_sends_the_player_off(dojo, zone):
    sold = "}, sold: {text: Here., do: {give: seal}, choices: Thanks."
    ash = zone(choosing("{say: Go., do: {teleport: b}, next: sold}", sold))
    assert "Thanks." not in dojo.ask(ash, "talk monk", "1")
    assert (ash.location.zone_key, ash.sheet.items) == ("z.b", {"seal": 1})


def test_a_question_at_a_first_meeting_keeps_its_choices(dojo, zone):
    more = ", if: {not_flag: won}, do: {set: won}}, rain: {topic: rain, text: Wet."
    ash = zone(choosing("Hello.", more))
    assert dojo.ask(ash, "talk monk", "ask about rain") == "Wet.\n  1. Hello."
    assert dojo.ask(ash, "1") == "You: Hello."


def test_a_friend_who_could_not_have_heard_the_speech_shares_no_prize(dojo, zone):
    ash, bo = zone(
        choosing(f"{{say: Go., do: {PRIZE}}}", ", if: {not_flag: won}"), names=("Ash", "Bo")
    )
    dojo.ask(ash, "talk monk", "1")
    dojo.win(ash)
    dojo.party(ash, bo)
    dojo.ask(bo, "talk monk", "1")
    dojo.win(bo, ash)
    assert (ash.sheet.coin, bo.sheet.coin) == (100, 100)


def test_a_thing_is_taken_though_its_first_trigger_leaves_no_turn_to_the_second(dojo, zone):
    triggers = ", ".join(
        f"{n}: {{when: take, room: a, thing: seal, do: {{teleport: b}}}}" for n in "st"
    )
    ash = zone(f"triggers: {{{triggers}}}", "seal: {item: seal}")
    dojo.ask(ash, "get seal")
    assert (ash.location.zone_key, ash.sheet.items) == ("z.b", {"seal": 1})


def test_a_foe_who_gives_ground_leaves_what_is_needed_but_a_whole_chest_does_not(dojo, site):
    text = (ZONE % "").replace("{foes: ogre}", "{foes: [ogre, box], objectives: {survive: 1}}")
    text = text.replace(
        "loot: {", "  box: {name: Box, thing: yes, loot: seal}\nloot: {seal: seal, "
    )
    site.load(
        z=text + quest("one: {text: A., fetch: [ring, seal]}") + saying("do: {battle: guard}")
    )
    assert "Your loot: ring. " in dojo.ask(dojo.player("Ash", "z.a"), "say go", "cb defend, done")


def test_a_private_foe_stays_for_an_owner_whose_friend_won(dojo, zone):
    ash, bo = zone(saying("do: {spawn: {who: ogre, for: player}}"), names=("Ash", "Bo"))
    dojo.party(ash, bo)
    dojo.face = 1
    dojo.ask(ash, "say go", "attack ogre", "cb surrender, done")
    dojo.ask(bo, "cb defend, done")
    dojo.face = 5
    dojo.win(bo)
    assert "Ogre" in dojo.ask(ash, "look")


@pytest.mark.parametrize("orders", ["action surrender", "action wait"])
def test_a_foe_who_comes_once_counts_early_and_leaves_what_is_needed(dojo, zone, orders):
    steps = "one: {text: A., beat: ogre, deliver: {item: ring, to: monk}}"
    ash = zone(quest(steps) + saying("once: player, do: {battle: guard}"))
    dojo.npc_orders = orders
    dojo.ask(ash, "say go", "cb defend, done")
    dojo.win(ash)
    assert "Quest complete" in dojo.ask(ash, "loot", "talk monk", "give ring to monk")


def test_one_who_is_sent_to_a_fight_that_cannot_come_is_told(dojo, zone):
    ambush = "triggers: {t: {when: enter, room: b, do: {battle: guard}}}"
    ash = zone(quest("one: {text: A., win: guard}") + ambush)
    dojo.ask(ash, "north", "cb surrender, done", "south")
    assert "no fight" not in dojo.ask(ash, "north")
    assert "no fight comes to you" in dojo.ask(ash, "south", "talk monk", "north")


def test_a_delivery_follows_its_item_through_a_reload(dojo, zone):
    step = "one: {text: A., deliver: [{item: %s, to: monk}, {item: %s, to: monk}]}"
    ash = zone(quest(step % ("seal", "ring")), "seal: {item: seal}, ring: {item: ring}")
    dojo.ask(ash, "talk monk", "get all", "give seal to monk")
    zone(quest(step % ("ring", "seal")), names=())
    assert "Quest complete" in dojo.ask(ash, "give ring to monk")


def test_losing_the_last_step_finishes_a_quest_and_the_preview_says_whose(dojo, site, zone):
    first = "one: {text: A., talk: monk, do: {give: {coin: 50}}}"
    ash = zone(quest(f"{first}, two: Wait."))
    dojo.ask(ash, "talk monk")
    site.write("z", ZONE % "" + quest(first))
    [line] = story_changes.preview(runtime.current(), load_world(site.data))
    assert line.startswith('The step "two" of z.q is gone.') and line.endswith(": Ash.")
    site.load()
    assert "Quest complete" in dojo.ask(ash, "journal")
    assert ash.sheet.coin == 50


def test_a_renamed_chest_is_previewed_and_stays_empty_with_its_id(dojo, site, zone):
    ash = zone("", "iron chest: {coin: 50}")
    dojo.ask(ash, "open chest")
    site.write("z", ZONE % "old chest: {coin: 50}")
    [line] = story_changes.preview(runtime.current(), load_world(site.data))
    assert line.endswith('old chest. If you only meant to rename one, give it "id: iron_chest".')
    zone("", "old chest: {coin: 50, id: iron chest}", names=())
    assert dojo.ask(ash, "open chest") == "The old chest is empty."


@pytest.mark.parametrize("line", ["talk monk", "open box", "get seal", "drop ring"])
def test_unseen_staff_are_not_named(dojo, zone, line):
    greeting = "conversations: {monk: {hi: {do: {tell: 'He bows to {player}.'}}}}"
    bo = zone(greeting, "box: {coin: 1}, seal: {item: seal, shared: yes}")
    mei = dojo.player("Mei", "z.a", builder=True, items={"ring": 1})
    assert dojo.ask(mei, "scene unseen", line)
    assert dojo.heard(bo) == ""


@pytest.mark.parametrize("line", ["talk ogre", "get seal"])
def test_what_is_there_for_one_player_is_not_named_to_another(dojo, zone, line):
    text = saying("do: [{set: won}, {spawn: {who: ogre, for: player}}]")
    text += "conversations: {ogre: {hi: Grr.}}"
    ash, bo = zone(text, "seal: {item: seal, shared: yes, if: {flag: won}}", ("Ash", "Bo"))
    assert dojo.ask(ash, "say go", line) in ("Grr.", "You take seal.")
    assert dojo.heard(bo) == ""


def test_an_upgrade_locks_a_door_and_shuts_nobody_into_a_hall_with_two(dojo, site):
    site.load(
        z="""
        rooms:
          a: {name: A, exits: {north: {to: hall, back: south, key: k}, east: {to: c, back: west}}}
          c: {name: C, exits: {up: {to: hall, back: down, key: k}, north: {to: c, door: shut}}}
          hall: {name: Hall}
        items: {k: key}
        triggers: {t: {when: say, room: c, words: sesame, do: {open: north}}}
        """
    )
    change = Change()  # as format 1 left it
    change.put_record(f"door:{runtime.current().doors['z.a', 'north'].id}", ("locked", "open"))
    change.commit()
    ash = dojo.player("Ash", "z.hall", items={})
    dojo.restart()
    assert "locked" in dojo.ask(ash, "south", "north")
    assert ash.location.zone_key == "z.a"
