import pytest

from combat.live import store

HALL = """
rooms:
  hall: {name: Hall, spawns: rat, exits: {north: {to: yard, back: south}}}
  yard: {name: Yard}
npcs: {rat: {name: Rat, hp: 1}}
items: {egg: egg}
flags: {a: player, b: world}
counters: {n: player, all_n: world}
encounters: {rats: {foes: rat}}
activities:
  trip:
    name: Trip
    start: yard
    if: {has: egg}
    refusal: Bring an egg.
    rounds: {vote: [{name: Bribe, if: {coin: 9}}, Walk]}
triggers:
  t: {when: say, room: hall, words: go, %s}
"""


@pytest.fixture
def hall(dojo, site):
    def load(trigger, **sheet):
        site.load(z=HALL % trigger)
        return dojo.player("Ash", "z.hall", **sheet)

    return load


def test_conditions(dojo, site, hall):
    ash = hall("do: {set: a}", items={"egg": 3}, coin=5, styles=("Crane",))
    dojo.ask(ash, "say go")
    cases = {
        "{coin: 5, carries: {egg: 3}, style: crane, in: [yard, hall], flag: a}": True,
        "{coin: 6}": False,
        "{coin: [0, 4]}": False,
        "{carries: {egg: [4, 1]}}": True,
        "{carries: {egg: 4}}": False,
        "{counter: {n: [0, 0]}}": True,
        "{counter: {n: 1}}": False,
        "{style: Tiger}": False,
        "{in: yard}": False,
        "{any: [{flag: b}, {present: rat}]}": True,
        "{any: [{flag: b}, {coin: 6}]}": False,
        "{all: [{flag: a}, {flag: b}]}": False,
        "{not: {flag: a, coin: 6}}": True,
        "{not: [{flag: b}, {flag: a}]}": False,
        "{not: {not: {any: {has: egg}}}}": True,
    }
    effects = ", ".join(
        f"{{if: {c}, do: {{tell: 'True'}}, else: {{tell: 'False'}}}}" for c in cases
    )
    site.load(z=HALL % f"do: [{effects}]")
    told = dojo.ask(ash, "say go").splitlines()[1:]
    assert dict(zip(cases, told, strict=True)) == {c: str(held) for c, held in cases.items()}


def test_an_if_sees_what_is_above_it(dojo, hall):
    ash = hall("do: [{add: n}, {if: {counter: {n: 3}}, do: [{give: egg}, {clear: n}]}]", items={})
    assert ["egg" in dojo.ask(ash, "say go") for _ in range(6)] == [False, False, True] * 2


def test_a_counter_stops_at_nought_and_the_worlds_is_one_for_all(dojo, hall):
    sums = "{add: {counter: n, by: -5}}, {add: n}, {add: all_n}"
    ash = hall(f"do: [{sums}, {{if: {{counter: {{n: [1, 1], all_n: 2}}}}, do: {{tell: Two.}}}}]")
    assert "Two." not in dojo.ask(ash, "say go")
    assert "Two." in dojo.ask(dojo.player("Bo", "z.hall"), "say go")


def test_a_take_under_an_if_undoes_the_whole_list(dojo, hall):
    ash = hall("once: player, do: [{give: egg}, {if: {has: egg}, do: {take: {coin: 2}}}]", items={})
    assert dojo.ask(ash, "say go").endswith('go"\nYou need 2 Gold Dollars.')
    assert ash.sheet.items == {}
    store.update(ash.id, coin=2)
    dojo.ask(ash, "say go")
    assert (ash.sheet.items, ash.sheet.coin) == ({"egg": 1}, 0)


def test_a_battle_under_an_if_is_used_up_by_winning_and_pays_once(dojo, hall):
    ash = hall("once: player, do: {if: {has: staff}, do: [{give: {coin: 1}}, {battle: rats}]}")
    dojo.ask(ash, "say go", "cb surrender, done", "say go")
    dojo.skip(600)
    dojo.ask(ash, "say go")
    assert ash.in_fight
    dojo.win(ash)
    dojo.ask(ash, "say go")
    assert (ash.in_fight, ash.sheet.coin) == (False, 1)


def test_a_delay_stops_with_the_game_and_is_done_once(dojo, hall):
    ash = hall("do: {after: 10, do: [{tell: Now.}, {give: {coin: 1}}]}")
    dojo.ask(ash, "say go")
    dojo.wait(5)
    dojo.drop(ash)
    dojo.restart(down=100)
    dojo.wait(2)
    assert ash.sheet.coin == 0
    dojo.wait(10)
    dojo.restart()
    assert "Now." in dojo.log_in(ash)
    assert ash.sheet.coin == 1


def test_a_delayed_trap_can_be_outrun_and_waits_for_a_fights_end(dojo, hall):
    ash = hall("do: {after: 3, do: {if: {in: hall}, do: {harm: 1}}}")
    dojo.ask(ash, "say go", "north")
    dojo.wait(5)
    dojo.ask(ash, "south", "say go", "attack rat")
    dojo.wait(5)
    dojo.win(ash)
    assert ash.sheet.hp == 6
    dojo.wait(1)
    assert ash.sheet.hp == 5


def test_delays_cannot_be_piled_up_without_end(dojo, hall):
    ash = hall("do: {after: 100, do: {give: {coin: 1}}}")
    dojo.ask(ash, *["say go"] * 55)
    dojo.skip(101)
    assert ash.sheet.coin == 50


def test_a_trap_knocks_out_and_the_player_wakes(dojo, hall):
    ash = hall("do: {harm: 4}")
    dojo.skip(7 * 3600)
    assert "You lose 4 HP, and have 2 left." in dojo.ask(ash, "say go")
    assert "You lose 2 HP, and are knocked out" in dojo.ask(ash, "say go")
    assert "knocked out" in dojo.ask(ash, "north")
    dojo.wait(61)
    assert "You come to" in dojo.heard(ash)
    assert ash.sheet.hp == 1


def test_healing_stops_at_the_maximum(dojo, hall):
    assert "You regain 2 HP, and have 6." in dojo.ask(hall("do: [{harm: 2}, {heal: 9}]"), "say go")


def test_an_activity_and_its_choices_have_conditions(dojo, hall):
    ash = hall("do: {give: egg}")
    assert dojo.ask(ash, "north", "activity start trip") == "Bring an egg."
    assert "not open to you" in dojo.ask(ash, "south", "say go", "north", "activity start", "1")
    assert "Trip is complete" in dojo.ask(ash, "2")
