"""Minds guess at footwork, read a foe, show their habits, and use what the ground offers."""

from collections import Counter
from itertools import product

import pytest
from msgspec import structs

from combat.board.grid import hex_name, parse_hex
from combat.minds.conduct import hold_of
from combat.minds.deciding import adviser
from combat.minds.equilibrium import Game
from combat.minds.handicaps import HANDICAPS
from combat.minds.meetings import Feet, Meetings
from combat.minds.memory import Memory, remember
from combat.minds.openings import openings
from combat.minds.self_play import play
from combat.orders.parser import parse_all
from combat.rules import events as ev
from combat.rules.footwork import step_to
from combat.rules.loaded_dice import LoadedDice, tireless
from combat.rules.orders import FOOTWORK, Action, Move, Orders, Tactic
from combat.rules.secrecy import seen_by, witnessed
from tests.combat.minds.positions import BOOK, blue, choices, field, played, position, red

WAIT = Orders(Action("wait"))


def duel(on=None, bo=(), **npc):
    me = red("Npc", "E5", **{"style": "Tiger", "qi": 0, "mind": "tactician"} | npc)
    return position(me, blue("Bo", "E4", **{"style": "Crane", "qi": 0} | dict(bo)), on=on)


def having_seen(fight, line, rounds=4):
    memory = Memory()
    for _ in range(rounds):
        transcript = played(fight, {"Npc": WAIT, "Bo": parse_all(fight, "Bo", [line])})
        memory = remember(memory, witnessed(transcript, "Npc"), "Npc")
    return memory


def edge(fight, orders, line):
    """The raw damage that Npc deals, less what it takes, when both roll alike."""
    both = {"Npc": orders, "Bo": parse_all(fight, "Bo", [line])}
    events = played(tireless(fight), both, LoadedDice({"Npc": 1, "Bo": 1})).events
    raw = {event.who: event.raw for event in events if isinstance(event, ev.Reckoned)}
    return raw.get("Bo", 0) - raw.get("Npc", 0)


def test_a_minds_reckoning_of_footwork_is_the_engines():
    fight = duel(style="", bo={"style": ""})
    view = adviser(fight, "Npc", None, 0)
    meetings = Meetings(view, view.foes[0])
    plans = [(step, "none") for step in (None, "stand", *FOOTWORK)]
    plans += [("stand", "denial"), ("in", "denial"), ("circle left", "lightness")]

    def both_ways(me, other, step, stance):
        to = step_to(me.at, other.at, step) if step in FOOTWORK else me.at if step else None
        orders = Orders(Action("attack"), Tactic(stance), move=Move(step) if step else None)
        return orders, Feet(to, hold_of(BOOK.stance(stance)))

    npc, bo = fight.standing
    for mine, theirs in product(plans, repeat=2):
        (orders, feet), (reply, their_feet) = both_ways(npc, bo, *mine), both_ways(bo, npc, *theirs)
        after = played(tireless(fight), {"Npc": orders, "Bo": reply}).after
        expected = [(each.mine, each.theirs) for each in meetings.of(feet, their_feet)]
        assert tuple(each.at for each in after.standing) in expected, (mine, theirs)


@pytest.mark.parametrize("skill", [3, 4])
def test_no_one_order_is_given_to_a_stranger_most_of_the_time(skill):
    given = Counter((each.action, each.move) for each in choices(duel(), skill=skill, times=20))
    assert len(given) >= 4 and max(given.values()) <= 12


@pytest.mark.parametrize("skill", [3, 4])
@pytest.mark.parametrize(
    "rut",
    [
        "action attack",
        "action form Spearing Bill, move stand",
        "action form Spearing Bill, move circle left, tactic lightness",
        "action attack, move back",
    ],
)
def test_a_rut_is_punished(rut, skill):
    fight = duel()
    answers = choices(fight, skill=skill, memory=having_seen(fight, rut), times=8)
    edges = [edge(fight, each, rut) for each in answers]
    assert sum(edges) > 0 and sum(each > 5 for each in edges) >= len(edges) / 2


def test_a_style_is_known_by_its_forms_until_it_is_changed():
    fight = duel(bo={"styles": ("Tiger",), "qi": 1})
    memory = having_seen(fight, "action ability Piercing Beak", 1)
    assert memory.styles == {"Bo": "Crane"} and memory.cooldowns["Bo"]["Piercing Beak"]
    assert not having_seen(fight, "action form Spearing Bill, style Tiger", 1).styles


@pytest.mark.parametrize("habit", BOOK.habits.values(), ids=lambda habit: habit.name)
def test_a_habit_shows(habit):
    def shown(habits, roused=True):
        landed = {"landed": roused, "missed": not roused}.get(habit.when)
        memory = Memory(landed=landed, hurt=roused and habit.when == "hurt")
        forms = {form.name: form.falls for form in BOOK.styles["Tiger"].forms}
        return sum(
            (each.move and each.move.kind) == habit.move
            if habit.move
            else habit.strike in forms.get(each.action.name, [each.action.kind])
            for each in choices(duel(habits=habits), skill=1, memory=memory, times=40)
        )

    assert shown((habit.name,)) >= max(20, shown(()) + 8)
    assert habit.when == "always" or shown((habit.name,), roused=False) == shown(())


@pytest.mark.parametrize("skill", [3, 4])
def test_it_is_not_caught_by_a_windup_that_it_saw_coming(skill):
    fight = duel(style="Crane", bo={"style": "Tiger", "qi": 1})
    orders = {"Npc": WAIT, "Bo": parse_all(fight, "Bo", ["wait", "tactic Heart Ripper"])}
    fight = played(fight, orders).after
    assert fight.fighters["Npc"].at in fight.fighters["Bo"].windup.hexes
    for each in choices(fight, skill=skill, times=6):
        events = played(fight, {"Npc": each, "Bo": WAIT}).events
        assert not any(isinstance(event, ev.Harmed) for event in events)


def test_a_master_changes_to_the_style_that_suits_its_ground():
    fight = duel(field(wall="E6 D5 F5"), styles=("Shadow", "Crane"), style="Crane")
    assert {each.style for each in choices(fight)} >= {"Shadow"}
    assert not any(
        each.style for each in choices(fight, skill=2) + choices(duel(styles=("Shadow",)))
    )


def test_masters_take_every_stance():
    def side(colour, *hexes):
        details = {"mind": "tactician", "skill": 3, "companion": "hawk"}
        return [
            colour(at, at, style=style, **details)
            for at, style in zip(hexes, BOOK.styles, strict=False)
        ]

    fight = position(
        *side(red, "C4", "C5", "C6"), *side(blue, "G4", "G5", "G6"), on=field(fire="E3")
    )
    rounds = [transcript for seed in range(6) for transcript in play(fight, str(seed))]
    assert {each.stance for t in rounds for each in t.after.standing} >= set(BOOK.stances)


def test_the_grandmasters_orders_follow_from_its_salt_and_not_from_secrets():
    secret = duel(bo={"style": "Mountain", "items": {"caltrops": 1}})
    assert choices(duel(), skill=4, times=3) == choices(secret, skill=4, times=3)


def test_a_game_is_solved_from_few_of_its_cells():
    beats = {(0, 1): 1, (1, 2): 1, (2, 0): 1, (1, 0): -1, (2, 1): -1, (0, 2): -1}
    worthless = 20

    def gain(row, column):
        if max(row, column) > 2:
            return 2 * (column > 2) - 2 * (row > 2)
        return beats.get((row, column), 0)

    game = Game(gain, 3 + worthless, 3 + worthless)
    assert game.best_mix(300) == pytest.approx(dict.fromkeys(range(3), 1 / 3), abs=0.05)
    assert len(game.cells) < 300


def test_the_handicaps_keep_to_their_word():
    def orders(mind):
        fight = duel(field(fire="E3 D5"), mind=mind, skill=3, bo={"mind": "tactician"})
        events = (event for seed in "abcdef" for t in play(fight, seed) for event in t.events)
        return [e.orders for e in events if isinstance(e, ev.Declared) and e.who == "Npc"]

    moves = {each.move.kind for each in orders("no-footwork") if each.move}
    assert moves <= {"stand", "ability"}
    assert Tactic("shove") not in [each.tactic for each in orders("no-footwork")]
    assert Tactic("shove") in [each.tactic for each in orders("tactician")]
    blind, level = (seen_by(duel(on), "Npc") for on in (field(fire="E3"), None))
    think = HANDICAPS["no-ground"]
    assert all(think(blind, "Npc", Memory(), s) == think(level, "Npc", Memory(), s) for s in "abc")


def test_openings_are_the_grounds_and_do_what_they_say():
    assert openings(seen_by(duel(), "Npc"), "Npc") == []
    fight = duel(field(fire="F3", heights={"F4": 1}), style="Crane")
    found = openings(seen_by(fight, "Npc"), "Npc")
    assert [each.gain for each in found] == sorted((each.gain for each in found), reverse=True)
    by_why = {each.reason.why: played(fight, {"Npc": each.orders, "Bo": WAIT}) for each in found}
    assert hex_name(by_why["shove"].after.fighters["Bo"].at) == "F3"
    blow = next(each for each in by_why["position"].events if isinstance(each, ev.Engaged))
    assert by_why["position"].after.fighters["Npc"].at == parse_hex("F4") and blow.terms["above"]
    helpless = structs.replace(fight.fighters["Npc"], state="down")
    assert openings(fight.with_fighter(helpless), "Npc") == []


def test_one_who_keeps_running_is_chased_and_not_waited_for():
    pair = red("Npc", "C5", style="Crane", qi=0), blue("Bo", "G5")
    fight = position(*pair, on=field(heights={"D4": 2}))
    memory = having_seen(fight, "move away Npc")

    def walks(**how):
        return sum(bool(each.move) and each.move.kind == "to" for each in choices(fight, **how))

    assert walks() > 10 and not walks(memory=memory)
