"""The game master's acts."""

import pytest

from combat.board.grid import hex_name


@pytest.fixture
def table(dojo):
    gm, ash = dojo.player("Mei", builder=True), dojo.player("Ash")
    assert "begins" in dojo.ask(gm, "gm start pair on ash")
    return gm, ash


def named(dojo, player, name):
    return next(f for f in dojo.bout(player).fight.fighters.values() if f.name == name)


def test_it_is_locked_to_staff(dojo, table):
    _, ash = table
    dojo.ask(ash, "gm end")
    assert dojo.bout(ash)
    assert "no escape" in dojo.ask(ash, "cb flee")


def test_each_act_takes_effect_is_told_and_is_in_the_replay(dojo, table):
    gm, ash = table
    acts = [
        "spawn thug",
        "remove thug 3",
        "place thug 2 A1",
        "hp thug 2 3",
        "condition ash slowed 2",
    ]
    acts += ["hp thug 0", "revive thug", "orders thug action surrender", "pause", "resume", "force"]
    for act in acts:
        dojo.ask(gm, f"gm {act}")
        assert "Game master Mei" in dojo.heard(ash), (act, dojo.heard(gm))
    second = named(dojo, ash, "Thug 2")
    assert (hex_name(second.at), second.hp) == ("A1", 3)
    assert [named(dojo, ash, name).state for name in ("Thug", "Thug 3")] == ["surrendered", "out"]
    assert "slowed" in dojo.fighter(ash).conditions
    dojo.ask(gm, "gm end")
    assert dojo.ask(ash, "combat replay 1 all").count("Game master Mei") == len(acts) + 2


def test_a_bystander_is_told_whose_fight_ended_between_rounds(dojo, table):
    gm, _ = table
    bo = dojo.player("Bo")
    dojo.ask(gm, "gm end")
    said = " ".join(dojo.heard(bo).split())
    assert said == "The fight is over. Ash against Thug and Thug 2. The fight is called off."


def test_a_paused_round_waits_for_the_master(dojo, table):
    gm, ash = table
    dojo.ask(gm, "gm pause")
    assert "game master" in dojo.ask(ash, "done")
    assert dojo.bout(ash).fight.round == 1
    dojo.ask(gm, "gm resume")
    assert dojo.bout(ash).fight.round == 2


def test_undo_gives_back_wounds_and_items_once(dojo, table):
    gm, ash = table
    before = ash.sheet
    dojo.npc_orders = "action attack"
    dojo.ask(ash, "cb action item smoke pellet, done")
    assert ash.sheet.hp < before.hp
    assert ash.sheet.items != before.items
    dojo.ask(gm, "gm undo")
    assert (ash.sheet.hp, ash.sheet.tally, ash.sheet.items) == (6, 0, before.items)
    assert "only once" in dojo.ask(gm, "gm undo")


def test_a_knock_out_that_ended_the_fight_can_be_overruled(dojo, table):
    gm, ash = table
    dojo.ask(gm, "gm hp ash 0")
    assert ash.sheet.is_down
    dojo.ask(gm, "gm revive ash")
    assert ash.sheet.hp == 1


def test_one_who_acts_on_a_fight_in_the_room_gets_its_whole_story(dojo):
    gm, ash = dojo.player("Mei", builder=True), dojo.player("Ash")
    dojo.ask(ash, "attack thug")
    assert "Game master Mei" in dojo.ask(gm, "gm pause")
    dojo.ask(gm, "gm resume")
    assert "Round 1.\n" in dojo.ask(gm, "gm force")
