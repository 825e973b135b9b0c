"""What holds of every round, over seeded random maps, fighters and orders."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec import structs

from combat.board.grid import distance
from combat.board.terrain import CLIMBS, Terrain
from combat.orders.menu_pages import page
from combat.orders.parser import SLOTS, parse
from combat.rules import events as ev
from combat.rules.book import Spot
from combat.rules.dice import Dice
from combat.rules.effects import POSITIONS
from combat.rules.legality import is_legal
from combat.rules.orders import FOOTWORK, NO_ORDERS
from combat.rules.round import resolve
from combat.rules.round_start import actor_for
from combat.rules.secrecy import seen_by
from combat.rules.state import Fight
from combat.rules.targets import points_for
from tests.combat.rules.replay import Replay
from tests.set_pieces import played_pieces
from tests.support import OURS, played, random_fight, random_orders

SEEDS = int(os.environ.get("WULIN_TEST_SEEDS", "200"))
TOLD = ("at", "hp", "max_hp", "qi", "state", "style", "conditions", "items", "phase", "alert")
DIGEST = """
import hashlib, msgspec
from tests.set_pieces import played_pieces
from tests.support import played
accounts = [each[-1] for each in played(25) + played_pieces(25)]
rounds = [(account.after, account.events) for account in accounts]
print(hashlib.sha256(msgspec.json.encode(rounds)).hexdigest())
"""


@cache
def all_rounds():
    """(dice, orders, whole account) for each round of the plain fights and of the set pieces."""
    return played(SEEDS) + [(each.dice, each.orders, each.round) for each in played_pieces(SEEDS)]


def test_the_random_rounds_reach_every_event_and_terrain():
    transcripts = [transcript for _, _, transcript in played(SEEDS)]
    transcripts += [each.whole for each in played_pieces(SEEDS)]
    kinds = {type(event) for transcript in transcripts for event in transcript.events}
    assert set(get_args(ev.Event)) - kinds == {ev.Sighted, ev.Vanished}
    terrains = {
        kind for transcript in transcripts for kind in transcript.before.field.terrain.values()
    }
    assert terrains == set(OURS.kinds) - {Terrain.OPEN}


def test_the_order_of_listing_changes_nothing():
    for dice, orders, transcript in all_rounds():
        before = transcript.before
        field = structs.replace(before.field, terrain=dict(reversed(before.field.terrain.items())))
        turned = structs.replace(
            before, fighters=dict(reversed(before.fighters.items())), field=field
        )
        result = resolve(turned, dict(reversed(orders.items())), dice)
        assert result == (transcript.after, transcript.events)


@cache
def _decoder(kind):
    return msgspec.json.Decoder(kind)


def _renamed(value, kind):
    """With ids that sort the other way round, and new names."""
    text = re.sub(
        r'"id(\d)"', lambda m: f'"id{9 - int(m[1])}"', msgspec.json.encode(value).decode()
    )
    return _decoder(kind).decode(text.replace('"Ash', '"Zed').replace('"Bo', '"Al'))


class SameDice(Dice):
    def __init__(self, dice):
        self.dice = dice

    def faces(self, who, purpose):
        return self.dice.faces(_renamed(who, str), purpose)

    def luck(self, who, purpose):
        return self.dice.luck(_renamed(who, str), purpose)


def test_nor_do_names_given_the_same_dice():
    for dice, orders, transcript in all_rounds()[::3]:
        fight = _renamed(transcript.before, Fight)
        after, events = resolve(fight, _renamed(orders, dict[str, type(NO_ORDERS)]), SameDice(dice))
        assert after == _renamed(transcript.after, Fight)
        assert events == _renamed(transcript.events, list[ev.Event])


def test_another_process_gives_the_same_events():
    def digest(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        root = Path(__file__).parents[3]
        return subprocess.check_output([sys.executable, "-c", DIGEST], env=env, cwd=root)

    assert digest("1") == digest("2")


def test_resolving_changes_nothing_that_it_was_given():
    for dice, orders, transcript in all_rounds()[::5]:
        given = msgspec.json.encode((transcript.before, orders))
        resolve(transcript.before, orders, dice)
        assert msgspec.json.encode((transcript.before, orders)) == given


def test_hp_and_qi_stay_in_bounds():
    for _, _, transcript in all_rounds():
        for who, was in transcript.before.fighters.items():
            now = transcript.after.fighters[who]
            assert 0 <= now.hp <= now.max_hp <= was.max_hp and now.max_hp >= 1
            assert 0 <= now.qi <= 3 and now.held <= 2
            assert (now.hp == 0) == (now.state == "down")
            assert was.is_fighting or now == was
            assert not transcript.before.spar or (now.max_hp, now.tally) == (was.max_hp, was.tally)


def test_every_change_of_state_is_told_by_an_event():
    for transcript in [each[-1] for each in played(SEEDS) + played_pieces(SEEDS)]:
        replay, told = Replay(transcript.before), Replay(transcript.after)
        for event in transcript.events:
            replay.apply(event)
        assert (replay.field, replay.outcome) == (transcript.after.field, transcript.after.outcome)
        assert (replay.stealth, replay.fighters.keys()) == (told.stealth, told.fighters.keys())
        for who in transcript.before.fighters:
            for key in TOLD:
                assert replay.fighters[who][key] == told.fighters[who][key], key


def test_nobody_shares_a_hex_or_stands_in_a_wall_at_any_segments_end():
    for _, _, transcript in all_rounds():
        replay, events = Replay(transcript.before), transcript.events
        for event, following in zip(events, [*events[1:], None], strict=True):
            replay.apply(event)
            if following is None or following.segment != event.segment:
                assert following is None or following.segment > event.segment
                taken = replay.taken
                assert len(set(taken)) == len(taken)
                assert all(map(replay.field.has_footing, taken))


def test_every_step_is_lawful_and_paid_for_in_time():
    for _, _, transcript in all_rounds():
        before, replay = transcript.before, Replay(transcript.before)
        declared = {e.who: e.orders for e in transcript.events if isinstance(e, ev.Declared)}
        spent, stepped = Counter(), set()
        for event in transcript.events:
            field = replay.field
            replay.apply(event)
            if isinstance(event, ev.Pushed | ev.Stepped):
                assert field.has_footing(event.to)
                assert getattr(event, "leap", "") or distance(event.origin, event.to) == 1
            if not isinstance(event, ev.Stepped) or not event.cost:
                continue
            orders = declared[event.who]
            actor = actor_for(before, before.fighters[event.who], orders)
            spent[event.who] += event.cost
            assert spent[event.who] * 60 <= points_for(before, actor.traits, orders) * event.segment
            assert (event.who, event.segment) not in stepped
            stepped.add((event.who, event.segment))
            steep = abs(field.height(event.to) - field.height(event.origin)) > 5
            aided = {field.kind(event.origin), field.kind(event.to)} & CLIMBS
            assert not steep or aided or actor.stance.light
            if field.kind(event.to) in OURS.harmful and not orders.reckless:
                assert event.to in (orders.move and orders.move.at, *field.exits.values())


def _offered(entry):
    if entry.why_not:
        return
    if not entry.entries and not entry.asks:
        yield entry.order
    for each in entry.entries:
        yield from _offered(each)


@pytest.mark.parametrize("seed", range(SEEDS // 10))
def test_every_order_that_the_menu_offers_is_accepted_and_carried_out(seed):
    fight = random_fight(seed)
    who = fight.standing[0].id
    seen = seen_by(fight, who)
    start = random_orders(seen, who, Random(seed)) if seed % 2 else NO_ORDERS
    pages = [page(seen, who, start, slot) for slot in SLOTS]
    for order in (order for top in pages for each in top.entries for order in _offered(each)):
        parsed = parse(seen, who, order, start)
        assert parsed.error is None and is_legal(fight, who, parsed.orders), order
        _, events = resolve(fight, {who: parsed.orders}, Dice("menu", 1))
        (kept,) = (e.orders for e in events if isinstance(e, ev.Declared) and e.who == who)
        if kept.action and kept.action.kind != "surrender":
            for slot in ("action", "tactic", "move"):
                chosen = getattr(parsed.orders, slot)
                assert chosen is None or getattr(kept, slot).kind == chosen.kind, order


def test_a_fight_survives_being_stored():
    for dice, orders, transcript in all_rounds()[::10]:
        stored = json.dumps(msgspec.to_builtins(transcript.before))
        again = msgspec.json.decode(stored, type=Fight)
        assert resolve(again, orders, dice) == (transcript.after, transcript.events)


def _declared(transcript):
    return {e.who: e.orders for e in transcript.events if isinstance(e, ev.Declared)}


def test_footwork_is_one_step_at_most_and_does_what_its_word_says():
    change = {"circle left": 0, "circle right": 0, "back": 1, "in": -1}
    taken = Counter()
    for _, _, transcript in played(SEEDS):
        began = {who: each.at for who, each in transcript.before.fighters.items()}
        for who, orders in _declared(transcript).items():
            if not orders.move or orders.move.kind not in FOOTWORK:
                continue
            steps = [
                e
                for e in transcript.events
                if isinstance(e, ev.Stepped) and e.who == who and e.cost
            ]
            assert len(steps) <= 1
            for step in steps:
                pivot = began[orders.move.who]
                assert step.origin == began[who]
                gained = distance(step.to, pivot) - distance(step.origin, pivot)
                assert gained == change[orders.move.kind]
                taken[orders.move.kind] += 1
    assert set(taken) == set(FOOTWORK)


def test_a_form_falls_beside_its_user_on_every_enemy_there_and_nobody_else():
    spots = set()
    for _, _, transcript in played(SEEDS):
        replay, events = Replay(transcript.before), transcript.events
        for event in events:
            replay.apply(event)
            if not isinstance(event, ev.Swung):
                continue
            user = transcript.before.fighters[event.who]
            assert event.segment == 30 and len(event.spots) == len(event.area)
            assert all(distance(replay.fighters[user.id]["at"], at) == 1 for at in event.area)
            spared = user.conditions["charmed"].source if "charmed" in user.conditions else ""
            there = {
                who
                for who, each in replay.fighters.items()
                if each["state"] == "fighting" and each["at"] in event.area
                if each["side"] != user.side and who != spared
            }
            caught = [e for e in events if isinstance(e, ev.Engaged) and e.who == user.id]
            assert {each.target for each in caught} == there and event.hit == bool(there)
            spots.update(event.spots)
    assert spots == set(get_args(Spot))


def test_a_windup_comes_to_one_end_in_the_next_round_and_on_the_hexes_announced():
    ends = Counter()
    for _, _, transcript in played(SEEDS):
        for was in transcript.before.standing:
            now = transcript.after.fighters[was.id]
            own = [event for event in transcript.events if event.who == was.id]
            announced = [e.area for e in own if isinstance(e, ev.WoundUp) and now.is_fighting]
            assert announced == ([now.windup.hexes] if now.windup else [])
            fell = [e.area for e in own if isinstance(e, ev.Used) and e.windup]
            spoilt = [e for e in own if isinstance(e, ev.Fizzled) and e.cause in ("moved", "held")]
            left = ev.KnockedOut | ev.Surrendered | ev.Fell
            gone = not now.is_fighting and any(isinstance(e, left) and e.segment < 30 for e in own)
            assert len(fell) + len(spoilt) == (1 if was.windup and not gone else 0)
            assert not fell or fell == [was.windup.hexes]
            ends.update(fell=len(fell), spoilt=len(spoilt))
    assert ends["fell"] and ends["spoilt"]


def test_firm_is_for_those_who_never_left_their_hex_and_bonuses_for_those_with_a_style():
    for _, _, transcript in played(SEEDS):
        events, before = transcript.events, transcript.before
        moved = {e.who for e in events if isinstance(e, ev.Stepped)}
        moved |= {e.target for e in events if isinstance(e, ev.Pushed)}
        for was in before.standing:
            assert transcript.after.fighters[was.id].firm == (was.id not in moved)
        for event in events:
            if isinstance(event, ev.Engaged) and not before.fighters[event.who].style:
                assert not {*POSITIONS, "form", "weapon"} & set(event.terms)
