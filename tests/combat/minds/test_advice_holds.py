"""Over random positions, advised orders can do what their reasons say."""

import os
from collections import Counter
from functools import cache
from random import Random

import pytest
from msgspec import structs

from combat.board.grid import distance, parse_hex
from combat.board.terrain import LOUD
from combat.minds.deciding import decide, recommend
from combat.minds.memory import Memory
from combat.minds.temperaments import TEMPERAMENTS
from combat.rules import events as ev
from combat.rules.loaded_dice import LoadedDice, tireless
from combat.rules.orders import Action, Orders
from combat.rules.round import resolve
from combat.rules.secrecy import seen_by
from combat.views.advice import recommendation_text
from combat.views.reader import Look, Reader
from tests.combat.minds.positions import BOOK, blue, field, orders_of, position, red
from tests.support import random_fight

SEEDS = int(os.environ.get("WULIN_TEST_SEEDS", "300"))
PLACES = {"high ground", "cover", "doorway", "distance", "off hazard", "footing", "leap"}


def carried_out(fight, who, orders):
    """With a fair roll, while the others stand still and none of them falls."""
    everyone = dict.fromkeys(fight.fighters, Orders(Action("wait"))) | {who: orders}
    after, events = resolve(tireless(fight, but=[who]), everyone, LoadedDice({who: 2}))
    return after, events


@cache
def advised():
    found = []
    for seed in range(SEEDS):
        fight = random_fight(seed, BOOK, Random(seed).randint(2, 4))
        for me in fight.standing[:2]:
            seen = seen_by(fight, me.id)
            found.append((seed, seen, me, recommend(seen, me.id)))
    return found


def faults(fight, me, advice):
    orders = advice.orders
    after, events = carried_out(fight, me.id, orders)
    end, attacks = after.fighters[me.id].at, orders.action and orders.action.kind == "attack"

    def mine(kind, among=events):
        return [e for e in among if isinstance(e, kind) and e.who == me.id]

    def could_strike():
        attack = Action("attack", who=advice.target)
        tries = (Orders(attack, shooting=shooting) for shooting in (False, bool(me.ranged)))
        return any(mine(ev.Struck, carried_out(fight, me.id, each)[1]) for each in tries)

    if mine(ev.Fizzled):
        yield "fizzles"
    if mine(ev.Engaged) and not mine(ev.Struck):
        yield "leaves range before any blow"
    stays = carried_out(fight, me.id, Orders(Action("wait")))[1]
    if mine(ev.KnockedOut) and not mine(ev.KnockedOut, stays):
        yield "knocks itself out"
    for reason in advice.reasons:
        harms = [e for e in events if isinstance(e, ev.Harmed)]
        if reason.why in PLACES and reason.at not in (end, *(e.to for e in mine(ev.Stepped))):
            yield f"{reason.why} is not reached"
        if reason.why in ("shoot", "distance") and attacks and not mine(ev.Struck):
            yield f"{reason.why} lands no shot"
        if reason.why == "shove":
            pushed = any(e.target == reason.who for e in mine(ev.Pushed)) or any(
                e.cause == "long_fall" for e in harms
            )
            if not pushed or not any(e.who == reason.who for e in harms):
                yield "shove does no harm"
        if reason.why == "detonate":
            sides = {fight.fighters[e.who].side for e in harms if e.cause == "blast"}
            if not sides - {me.side}:
                yield "blast catches no enemy"
        if reason.why == "sprint" and could_strike():
            yield "sprints when a blow could land"
        idle = end == me.at and not mine(ev.Struck) and not me.conditions
        if reason.why == "close in" and attacks and idle:
            yield "does not close in"


def test_advised_orders_can_do_what_their_reasons_say():
    found = [
        (fault, seed, me.id)
        for seed, fight, me, advice in advised()
        for fault in faults(fight, me, advice)
    ]
    assert not found, Counter(fault for fault, _, _ in found)
    given = {reason.why for _, _, _, advice in advised() for reason in advice.reasons}
    assert given >= {"shove", "detonate", "shoot", "distance", "leap", "high ground"}


@pytest.mark.parametrize("style", ["", *BOOK.styles])
def test_nobody_runs_out_of_range_of_a_foe_who_is_about_to_drop(style):
    knives = next(each.name for each in BOOK.weapons.values() if each.kind == "thrown")
    for ground in (field((13, 13)), field((13, 13), heights={"G1": 2, "G13": 2}, cover="A7")):
        for hp in (1, 3, 6):
            fight = position(
                red("Ash", "G7", style=style, ranged=knives, hp=hp),
                blue("Thief", "G6", hp=1, mind="skirmisher"),
                on=ground,
            )
            advice = recommend(seen_by(fight, "Ash"), "Ash").orders
            for orders in (advice, *(orders_of(fight, "Ash", each, 2) for each in TEMPERAMENTS)):
                events = carried_out(fight, "Ash", orders)[1]
                assert not [e for e in events if isinstance(e, ev.Missed)], orders


def walled(stealth, **terrain):
    ground = field((5, 5), wall="A3 B3 D3 E3", **terrain)
    return position(red("Ash", "C4"), blue("Guard", "C1", mind="brute"), on=ground, stealth=stealth)


def tactics_of(fight):
    seen = seen_by(fight, "Ash")
    orders = [decide(seen, "Ash", Memory(), each, 3, "") for each in TEMPERAMENTS]
    return {each.tactic.kind for each in (recommend(seen, "Ash").orders, *orders) if each.tactic}


@pytest.mark.parametrize(("barrier", "tactic"), [("window", "smash"), ("crate", "break")])
def test_by_stealth_nothing_is_broken(barrier, tactic):
    assert tactic in tactics_of(walled(False, **{barrier: "C3"}))
    fight = walled(True, **{barrier: "C3"})
    assert not tactics_of(fight) & LOUD
    said = recommendation_text(Look(Reader("Ash"), fight), recommend(fight, "Ash"))
    assert "Breaking through to Guard would raise the alarm." in said


def test_by_stealth_the_long_way_by_a_door_is_taken():
    ground = field((5, 5), wall="A3 B3 D3", window="C3", door="E3")
    fight = position(red("Ash", "C4"), blue("Guard", "C1", mind="brute"), on=ground, stealth=True)
    advice = recommend(fight, "Ash")
    assert distance(advice.orders.move.at, parse_hex("E3")) == 1


def test_by_stealth_no_position_makes_a_noise():
    loud = [(fight, me) for _, fight, me, advice in advised() if is_loud(advice.orders)]
    assert len(loud) > 5
    for fight, me in loud:
        quiet = structs.replace(fight, stealth=True)
        assert not is_loud(recommend(quiet, me.id).orders)
        assert not any(is_loud(decide(quiet, me.id, Memory(), t, 3, "")) for t in TEMPERAMENTS)


def is_loud(orders):
    return bool(orders.tactic) and orders.tactic.kind in LOUD
