"""A quest's step and an NPC's last speech, for one who only clicks."""

import pytest

from tests.world.display.test_panels import offered, press
from world.display.room_feed import room_here

MILL = """
rooms:
  yard:
    name: Yard
    spawns: miller
    details: {plum tree: Bare.}
    exits: {crawl: {to: flue, back: out}}
  flue: {name: Flue}
npcs: {miller: {name: Old Miller, roleplay: yes}}
quests:
  flour:
    name: Flour
    steps:
      find:
        text: First "wield staff", "look tree" and "crawl". Never "quit", nor "look well".
        reach: flue
conversations:
  miller:
    hello: {text: Well?, choices: [{say: Go on., next: tale}]}
    tale: {text: It is a long story., do: {begin: flour}}
"""


@pytest.fixture
def ash(dojo):
    dojo.site.load(mill=MILL)
    ash = dojo.player("Ash", "mill.yard", items={"staff": 1})
    dojo.ask(ash, "talk miller", "1")
    return ash


def test_what_a_step_says_to_type_is_a_button_while_it_can_be_done(dojo, ash):
    def steps():
        return [label for label in offered(ash) if label.startswith("Next")]

    assert steps() == ["Next: wield staff", "Next: look tree", "Next: crawl"]
    press(dojo, ash, "Next: wield staff")
    assert ash.sheet.melee == "staff"
    assert steps() == ["Next: look tree", "Next: crawl"]


@pytest.mark.parametrize("leaving", [["bye"], ["crawl", "out"]])
def test_a_speech_that_asks_no_answer_stays_until_they_leave(dojo, ash, leaving):
    (card,) = room_here(ash.location, ash).conversation
    assert (card.says, [each.command for each in card.offers]) == (["It is a long story."], ["bye"])
    assert "not talking" not in dojo.ask(ash, *leaving)
    assert room_here(ash.location, ash).conversation == []
