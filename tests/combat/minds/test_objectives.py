"""Minds on both sides of an objective, on ground that is about to change, and among guards."""

from random import Random

import pytest
from msgspec import structs

from combat.board.field import Field
from combat.board.grid import DIRECTIONS, distance, parse_hex
from combat.minds.deciding import decide, recommend
from combat.minds.fixed_plans import MACRO
from combat.minds.memory import Memory
from combat.minds.openings import openings
from combat.minds.self_play import play
from combat.rules import events as ev
from combat.rules.dice import Dice
from combat.rules.interludes import with_purpose
from combat.rules.legality import is_legal
from combat.rules.orders import Action, Move, Orders
from combat.rules.purpose import Objective, Purpose
from combat.rules.round import resolve
from combat.rules.secrecy import seen_by
from combat.rules.state import Fight, Fighter, Omen
from combat.rules.watch import Route, Watch
from combat.views.advice import recommendation_text
from combat.views.openings import openings_text
from combat.views.reader import Look, Reader
from tests.set_pieces import played_pieces
from tests.support import OURS


def hexes(names):
    return tuple(map(parse_hex, names.split()))


def ours(name, at, **more):
    more = {"mind": "tactician", "skill": 3, "style": "Tiger"} | more
    return Fighter(name, name, "red", parse_hex(at), **more)


def theirs(name, at, **more):
    return Fighter(name, name, "blue", parse_hex(at), **{"mind": "brute", "origin": name} | more)


def fight_of(fighters, *objectives, terrain=None, size=(13, 7), **more):
    ground = {at: kind for kind, names in (terrain or {}).items() for at in hexes(names)}
    fight = Fight(Field(*size, terrain=ground), {each.id: each for each in fighters}, OURS, **more)
    return with_purpose(fight, Purpose("red", "blue", objectives)) if objectives else fight


def orders_of(fight, who, salt=""):
    me = fight.fighters[who]
    return decide(seen_by(fight, who), who, Memory(), me.mind, me.skill, salt)


def after_one(fight, who, salt=""):
    """The others stand still."""
    still = dict.fromkeys(fight.fighters, Orders(Action("defend")))
    return resolve(fight, still | {who: orders_of(fight, who, salt)}, Dice("seed", 1))[0]


def ending(fight, seed="seed"):
    return list(play(fight, seed))[-1].after


def test_a_mind_runs_past_a_fight_to_the_place_that_wins_it():
    fight = fight_of([ours("Ash", "B4"), theirs("Bo", "C4")], Objective("reach", hexes=hexes("L4")))
    assert after_one(fight, "Ash").outcome.objective.kind == "reach"


def test_a_foe_runs_for_the_hexes_that_are_barred_to_it():
    fight = fight_of([ours("Ash", "F2"), theirs("Bo", "F3")], Objective("bar", hexes=hexes("A7")))
    assert after_one(fight, "Bo").outcome.winner == "blue"


@pytest.mark.parametrize(("kind", "who", "other"), [("bar", "Ash", "Bo"), ("reach", "Bo", "Ash")])
def test_either_side_stands_in_the_gap_that_the_other_must_pass(kind, who, other):
    places = {who: "E2", other: "L4"}
    fight = fight_of(
        [ours("Ash", places["Ash"]), theirs("Bo", places["Bo"])],
        Objective(kind, hexes=hexes("B4")),
        terrain={"wall": "F1 F2 F3 F5 F6 F7"},
    )
    assert after_one(fight, who).fighters[who].at == parse_hex("F4")


@pytest.mark.parametrize("who", ["Ash", "Bo"])
def test_both_sides_make_for_the_hexes_that_are_to_be_held(who):
    hold = Objective("hold", hexes=hexes("G7"), rounds=3)
    fight = fight_of([ours("Ash", "C4"), theirs("Bo", "K4")], hold)
    assert after_one(fight, who).fighters[who].at == parse_hex("G7")


def test_an_escort_is_led_to_its_end_with_no_enemy_in_sight():
    cart = ours("Cart", "B4", part="thing", origin="cart", mind="bystander", style="")
    escort = Objective("escort", who="cart", hexes=hexes("F4 F1 L1"))
    end = ending(fight_of([ours("Ash", "A7"), cart], escort))
    assert end.outcome.objective.state == "met" and end.round < 12


def test_foes_go_for_the_one_who_is_protected_and_the_party_for_the_leader():
    miller = ours("Miller", "E2", part="ally", origin="miller", mind="bystander", style="")
    fighters = [ours("Ash", "G4"), miller, theirs("Bo", "G2"), theirs("Chief", "K4")]
    fight = fight_of(fighters, Objective("protect", who="miller"))
    assert orders_of(fight, "Bo").action.who == "Miller"
    fight = fight_of(fighters, Objective("fell", who="Chief"))
    assert recommend(seen_by(fight, "Ash"), "Ash").target == "Chief"


def test_a_thing_is_attacked_only_if_an_objective_names_it():
    fighters = [ours("Ash", "C4"), theirs("Bell", "D4", part="thing"), theirs("Bo", "M7")]
    assert orders_of(fight_of(fighters), "Ash").action.who != "Bell"
    assert orders_of(fight_of(fighters, Objective("break", who="Bell")), "Ash").action.who == "Bell"


def test_scenery_is_broken_and_a_door_on_the_way_is_opened():
    fight = fight_of(
        [ours("Ash", "A4")],
        Objective("break", hexes=hexes("L2")),
        terrain={"wall": "F1 F2 F3 F5 F6 F7", "door": "F4", "crate": "L2"},
    )
    end = ending(fight)
    assert end.outcome.winner == "red" and end.round < 8


def test_a_foe_at_the_edge_is_shoved_off_the_platform():
    platform = Objective("oust", hexes=hexes("E2 E3 E4 E5 E6"))
    fight = fight_of([ours("Ash", "E3"), theirs("Bo", "E2")], platform)
    assert after_one(fight, "Ash").fighters["Bo"].state == "out"
    assert recommend(seen_by(fight, "Ash"), "Ash").orders.tactic.kind == "shove"
    assert openings(seen_by(fight, "Ash"), "Ash")[0].reason.why == "shove"


@pytest.mark.parametrize("foe_at", ["E5", "M1"])
@pytest.mark.parametrize("terrain", ["fire", "chasm"])
def test_a_mind_steps_off_ground_that_is_about_to_change(terrain, foe_at):
    omen = Omen(hexes("E4 E3 D3 D4 F3 F4"), terrain)
    fight = fight_of([ours("Ash", "E4"), theirs("Bo", foe_at)], omens=(omen,))
    for salt in "abc":
        assert after_one(fight, "Ash", salt).fighters["Ash"].at not in omen.hexes


def test_nobody_gives_chase_onto_ground_that_is_about_to_go():
    omen = Omen(
        tuple(at for at in Field(13, 7).hexes if 3 < distance(at, parse_hex("A4")) < 9), "fire"
    )
    fight = fight_of([ours("Ash", "M4", ranged="bow"), theirs("Bo", "A4")], omens=(omen,))
    for salt in "abc":
        assert after_one(fight, "Bo", salt).fighters["Bo"].at not in omen.hexes


def test_a_bystander_strikes_nobody_and_keeps_away():
    miller = ours("Miller", "F4", part="ally", origin="miller", mind="bystander")
    fight = fight_of([ours("Ash", "C4"), miller, theirs("Bo", "G4")])
    after = after_one(fight, "Miller")
    assert orders_of(fight, "Miller").action.kind == "wait"
    assert distance(after.fighters["Miller"].at, parse_hex("G4")) > 1


def test_one_whose_fall_loses_the_fight_does_not_give_up():
    chief = theirs("Chief", "E5", mind="skirmisher", hp=1)
    fighters = [ours("Ash", "E4"), chief]
    assert orders_of(fight_of(fighters), "Chief").action.kind == "flee"
    fight = fight_of(fighters, Objective("fell", who="Chief"))
    assert orders_of(fight, "Chief").action.kind not in ("flee", "surrender")


def test_the_macro_walks_straight_to_its_objective():
    fight = fight_of(
        [ours("Ash", "B4"), theirs("Bo", "C4")], Objective("hold", hexes=hexes("G4 K4"), rounds=2)
    )
    orders = MACRO["macro"](fight, fight.fighters["Ash"], Random(0))
    assert orders.move == Move("to", at=parse_hex("G4")) and orders.tactic.kind == "aura"


def guard(name, at, way, route=""):
    watch = Watch(DIRECTIONS[way], () if route else (DIRECTIONS[way],))
    return theirs(name, at, watch=watch, route=Route(hexes(route or at)))


@pytest.mark.parametrize(
    ("guards", "goal", "walls"),
    [
        ([guard("Bo", "G4", "n", "G1 G7")], "M4", ""),
        ([guard("Bo", "F4", "se", "H4 D4")], "M4", "D1 E1 F1 G1 H1 D2 E2 F2 G2 H2 D6 E6 F6 G6 H6"),
        ([guard("Bo", "G4", "se")], "", ""),
        ([guard("Bo", "G4", "nw")], "M4", "G1 G2 G3 G5 G6 G7"),
    ],
    ids=["past a patrol", "a patrol in a lane", "a takedown", "a sentry in the only gap"],
)
def test_advice_gets_by_guards_without_alarming_one(guards, goal, walls):
    objectives = [Objective("reach", hexes=hexes(goal))] if goal else []
    fight = fight_of(
        [ours("Ash", "A4"), *guards], *objectives, terrain={"wall": walls}, stealth=True
    )
    fight = structs.replace(fight, field=structs.replace(fight.field, light="dark"))
    rounds = list(play(fight, "seed"))
    noticed = [e.alert for each in rounds for e in each.events if isinstance(e, ev.Noticed)]
    assert rounds[-1].after.outcome.winner == "red" and len(rounds) < 15
    assert "alarmed" not in noticed


def test_every_mind_gives_legal_orders_in_any_set_piece_and_advice_has_words():
    for number, played in enumerate(played_pieces(200)[::6]):
        fight = played.whole.before
        for me in (each for each in fight.standing if not each.is_thing):
            seen = seen_by(fight, me.id)
            skill = 4 if number % 12 == 0 and me.number == 1 else 3
            orders = decide(seen, me.id, Memory(), "tactician", skill, "")
            if me.origin:
                continue
            assert is_legal(seen, me.id, orders)
            look = Look(Reader(me.id, spoken=number % 2 == 0), seen)
            words = recommendation_text(look, recommend(seen, me.id))
            assert "{" not in words + openings_text(look, openings(seen, me.id))
