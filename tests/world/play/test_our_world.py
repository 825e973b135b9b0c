"""Our own rooms, lessons and stealth mission, played in the game."""

import pytest

from world.activities.run import run_of
from world.zonefile import assembly
from world.zonefile.conditions import ALWAYS
from world.zonefile.markup import unmarked

OURS = assembly.SHIPPED_ZONES

WHARF = ["move E2", "move I2", "tactic distract H4", "move L2", "move L5", "move L8"]
ROOF = ["move C2", "move C1", "move F3", "wait", "wait", "wait", "move I5", "move K3", "move K1"]
FLOOR = ["move C5", "move D7", "move K6", "wait", "wait", "move K7"]
OFFICE = ["move C4", "tactic open D4", "wait", "move G2", "move C3", "move A3"]


@pytest.fixture
def world(dojo, monkeypatch):
    monkeypatch.setattr(assembly, "SHIPPED_ZONES", OURS)
    dojo.site.load()
    return assembly.load_world()


def play(dojo, player, lines):
    """Until the fight ends."""
    told = []
    for line in lines:
        if player.in_fight:
            told.append(dojo.ask(player, f"combat {line}, done" if line else "done"))
    return "\n".join(told)


def test_each_detail_is_seen_by_each_of_its_names(dojo, world):
    """No exit, NPC or other detail takes the word first."""
    visitor = dojo.player("Ash", "yard.yard")
    assert "better at standing still" in dojo.ask(visitor, "look tree")
    missed = []
    for key, room in world.rooms.items():
        visitor.location = dojo.site.room(key)
        for name, detail in room.details.items():
            if detail.test != ALWAYS:
                continue  # The zones' scripts look at these, at their place in the story.
            ending = " ".join(unmarked(detail.description).split()[-3:])
            for word in (name, *detail.aliases):
                if ending not in " ".join(dojo.ask(visitor, f"look {word}").split()):
                    missed.append((key, word))
    assert missed == []


def test_each_lesson_is_solved_by_its_solution_and_not_by_done(dojo, world):
    pupil = dojo.player("Ash", "yard.yard")
    assert len(world.lessons) == 10
    for number, lesson in enumerate(world.lessons.values(), 1):
        moral = lesson.moral.split(".")[0]
        dojo.ask(pupil, f"lesson {number}")
        told = " ".join(play(dojo, pupil, ["", ""]).split())
        assert moral not in told and "Victory" not in told, lesson.name
        assert "Objective met: Take no touch" not in told
        assert not pupil.in_fight, lesson.name
        dojo.ask(pupil, "lesson retry")
        assert moral in " ".join(play(dojo, pupil, lesson.solution).split()), lesson.name


def begin(dojo):
    thief = dojo.player("Ash", "zhuwan.quay")
    dojo.ask(thief, "activity start ledger")
    dojo.wait(1)
    return thief


def go_on(dojo, thief, line):
    assert not thief.in_fight and not run_of(thief.id).alarm
    dojo.ask(thief, f"activity {line}")
    dojo.wait(1)


@pytest.mark.parametrize(("way", "steps"), [("climb", ROOF), ("use", FLOOR)])
def test_the_ledger_can_be_stolen_without_a_blow_or_an_alarm(dojo, world, way, steps):
    thief = begin(dojo)
    told = play(dojo, thief, WHARF)
    go_on(dojo, thief, f"vote {way}")
    told += play(dojo, thief, steps)
    go_on(dojo, thief, "continue")
    told += play(dojo, thief, OFFICE)
    assert "is complete" in told and "alarm has cost" not in told
    assert thief.sheet.experience == world.activities["warehouse.ledger"].reward.experience
    assert "Guild key" in thief.sheet.items


def test_a_partner_who_stays_at_the_door_does_not_carry_the_ledger_out(dojo, world):
    ash, bo = dojo.player("Ash", builder=True), dojo.player("Bo")
    dojo.party(ash, bo)
    dojo.wait(30)
    dojo.ask(ash, "gm start warehouse.office")
    for line in OFFICE:
        assert ash.in_fight
        dojo.ask(bo, "done")
        told = play(dojo, ash, [line.replace("A3", "A5")])
    assert "Victory" in told


def test_after_the_alarm_nobody_is_told_to_sneak(dojo, world):
    thief = begin(dojo)
    play(dojo, thief, WHARF)
    dojo.ask(thief, "activity vote break")
    dojo.wait(1)
    assert "waiting for you" in dojo.heard(thief) and "without a sound" not in dojo.heard(thief)


def test_a_game_master_starts_a_piece_anywhere_on_its_own_ground_and_terms(dojo, world):
    gm, ash = dojo.player("Mei", builder=True), dojo.player("Ash")
    dojo.ask(gm, "gm start warehouse.roof on ash")
    fight = dojo.bout(ash).fight
    assert fight.stealth and fight.field.terrain == world.maps["warehouse.roof"].field.terrain
    assert fight.purpose.objectives[0].hexes


def test_walking_straight_in_raises_the_alarm(dojo, world):
    thief = begin(dojo)
    assert "The alarm is raised" in play(dojo, thief, ["move L8"] * 4)
    assert run_of(thief.id).alarm
