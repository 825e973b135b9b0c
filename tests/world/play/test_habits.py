import pytest

from tests.combat.live.fixtures import TOWN
from tools.simulation.encounters import mustered
from world import runtime
from world.play import habits
from world.zonefile.homes import Home

HABITS = """
- {name: wheeler, about: wheels to the left, move: circle left}
- {name: turtle, about: 'hides |rwhen hurt.', when: hurt, strike: defend}
"""
SCHOOL = """
rooms:
  hall: {name: Hall, rule: open, spawns: [pupil, elder, tutor, blank]}
npcs:
  pupil: {name: Pupil, hp: 30, habits: [wheeler, turtle], style: Tiger, styles: [Crane, Tiger]}
  ghost: {name: Ghost, hp: 30, habits: [turtle, wheeler]}
  plain: {name: Plain, skill: 1, style: Crane}
  elder: {name: Elder, skill: 4}
  blank: {name: Blank, habits: []}
  tutor: {name: Tutor, aliases: sifu, trainer: yes, habits: wheeler}
encounters:
  haunting: {foes: [{who: ghost, count: 2}]}
  all: {foes: [pupil, plain, blank]}
"""


@pytest.fixture
def ash(dojo):
    dojo.site.write("school", HABITS, "content/habits.yaml")
    dojo.site.load(town=TOWN, school=SCHOOL)
    return dojo.player("Ash", "school.hall", builder=True)


def test_study_shows_one_habit_at_a_time_and_they_are_kept(dojo, ash):
    for _ in range(3):
        told = dojo.ask(ash, "study pupil")
        assert "Pupil wheels to the left." in told and "hides" not in told
        assert "Study again in 5 minutes" in told and "You watch Pupil" in told
        dojo.restart()
    assert dojo.ask(ash, "study") == "Pupil wheels to the left."
    dojo.skip(habits.SECONDS_TO_NEXT)
    assert "Pupil hides ¦rwhen hurt.\nYou see no other habit." in dojo.ask(ash, "study pupil")
    dojo.site.load(school=SCHOOL.replace("[wheeler, turtle]", "turtle"))
    assert dojo.ask(ash, "study") == "Pupil hides ¦rwhen hurt."


def test_study_in_a_fight_reaches_one_who_exists_only_there(dojo, ash):
    dojo.ask(ash, "gm start haunting")
    assert "hides" not in dojo.ask(ash, "cb enemies")
    assert "Ghost 2 hides" in dojo.ask(ash, "study ghost 2")
    enemies = dojo.ask(ash, "cb enemies")
    assert enemies.count("hides") == 2 and "wheels" not in enemies
    for left in ("3 rounds", "2 rounds", "1 round"):
        assert f"Study again in {left}." in dojo.ask(ash, "study ghost")
        dojo.ask(ash, "cb action defend, done")
    assert "Ghost wheels to the left." in dojo.ask(ash, "study ghost")
    assert "Did you mean Ghost" in dojo.ask(ash, "study gohst")
    assert "Pupil wheels" in dojo.ask(ash, "study pupil")


def test_some_have_none_and_study_says_why(dojo, ash):
    dojo.player("Bo", "school.hall")
    assert "Bo is a player" in dojo.ask(ash, "study bo")
    assert "Elder is a master" in dojo.ask(ash, "study elder")
    assert "no fighting habit in Blank" in dojo.ask(ash, "study blank")
    assert "nobody's style or habit" in dojo.ask(ash, "study")


@pytest.mark.parametrize(("level", "told"), [("adept", "Tutor wheels"), ("master", "is a master")])
def test_a_trainer_has_habits_only_below_master(dojo, ash, level, told):
    dojo.ask(ash, f"spar tutor {level}")
    for name in ("tutor", "the tutor", "sifu"):
        assert told in dojo.ask(ash, f"study {name}")
        assert "You watch Tutor" in dojo.heard(ash)


def test_the_game_and_the_simulator_make_the_same_npcs(dojo, ash):
    def natures(fight):
        return [(f.name, f.style, f.styles, f.habits) for f in fight.standing if f.mind]

    dojo.ask(ash, "gm start all")
    live = dojo.bout(ash).fight
    pupil, plain, blank = natures(live)
    assert pupil == ("Pupil", "Tiger", ("Crane",), ("wheeler", "turtle"))
    assert plain[3] and not blank[3] and not dojo.fighter(ash).habits
    assert natures(mustered(runtime.current(), "school.all", Home(map=live.field), [])) == natures(
        live
    )
