"""A guard who has seen the party raises the alarm as the fight ends, however it ends (N7)."""

import pytest

YARD = """
rooms: {road: {name: Road}, yard: {name: Yard}}
maps: {yard: {size: 9x7}}
npcs: {guard: {name: Guard}}
encounters:
  it: {starts: C4, foes: {who: guard, at: C2, faces: FACING}, objectives: [{reach: GOAL}]}
activities:
  job:
    name: Job
    start: road
    stealth: yes
    rounds: [{room: yard, fight: it}]
    alarm: {text: A gong sounds., forfeit: 75}
    reward: {coin: 100}
triggers:
  cry: {when: alarm, encounter: it, do: {tell: Thieves!}}
"""


@pytest.mark.parametrize(("facing", "coin"), [("south", 25), ("north", 100)])
@pytest.mark.parametrize(
    ("goal", "effect"),
    [
        ("C6", "{tell: There.}"),
        ("I7", "{end: won}"),
        ("I7", "{objective: {reach: C6, enough: yes}}"),
    ],
)
def test_by_an_objective_or_by_a_trigger(dojo, goal, effect, facing, coin):
    zone = YARD.replace("GOAL", goal).replace("FACING", facing)
    dojo.site.load(hills=f"{zone}  there: {{when: reached, encounter: it, hex: C6, do: {effect}}}")
    dojo.npc_orders = "action defend"
    ash = dojo.player("Ash", "hills.road")
    dojo.ask(ash, "activity start job")
    dojo.wait(20)
    dojo.ask(ash, "cb defend, move C6, done")
    dojo.wait(10)
    heard, alarms = dojo.heard(ash), int(coin < 100)
    assert (heard.count("Thieves!"), heard.count("A gong sounds.")) == (alarms, alarms)
    assert ash.sheet.coin == coin


def test_by_a_game_master(dojo):
    dojo.site.load(hills=YARD.replace("GOAL", "I7").replace("FACING", "south"))
    dojo.npc_orders = "action defend"
    ash = dojo.player("Ash", "hills.road")
    ash.permissions.add("Developer")
    dojo.ask(ash, "activity start job")
    dojo.wait(20)
    dojo.ask(ash, "cb defend, done", "gm place ash I7")
    dojo.wait(10)
    assert ash.sheet.coin == 25
