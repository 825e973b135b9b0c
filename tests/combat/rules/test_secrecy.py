"""Nothing that a side is shown names or places a fighter whom it cannot see."""

import re

import msgspec
from msgspec import structs

from combat.board.grid import distance, parse_hex
from combat.board.terrain import BLOCKS_SIGHT
from combat.rules import events as ev
from combat.rules.effects import POSITIONS
from combat.rules.secrecy import seen_by, witnessed
from tests.combat.rules.replay import Replay
from tests.combat.rules.test_properties import SEEDS
from tests.support import OURS, case, played


def visible(fight, side, field, places):
    """The rule of sight said again, from the test rulebook's own conditions."""
    ours = [each for each in fight.fighters.values() if each.side == side]

    def sees(me, other):
        at, there = places[me.id], places[other.id]
        if distance(at, there) <= 1:
            return True
        if "blinded" in me.conditions or "hidden" in other.conditions:
            return False
        if field.light == "bright":
            return True
        near = distance(at, there) <= {"dim": 6, "dark": 2}[field.light]
        return (near or there in field.lit_by(OURS.lights)) and field.is_clear(
            at, there, BLOCKS_SIGHT
        )

    eyes = [each for each in ours if each.is_fighting] or ours
    return {
        other.id
        for other in fight.fighters.values()
        if other.side == side or any(sees(me, other) for me in eyes)
    }


def visible_now(fight, side):
    places = {each.id: each.at for each in fight.fighters.values()}
    return set(places) if fight.outcome else visible(fight, side, fight.field, places)


def visible_by_segment(transcript, side):
    replay, seen = Replay(transcript.before), {}
    moved = True
    for event in transcript.events:
        replay.apply(event)
        if moved or isinstance(event, ev.Stepped | ev.Pushed | ev.Reshaped):
            places = {who: each["at"] for who, each in replay.fighters.items()}
            now, moved = visible(transcript.before, side, replay.field, places), False
        seen[event.segment] = now
    return seen


def ids_in(value):
    return set(re.findall(r'"(id\d+)"', msgspec.json.encode(value).decode()))


def sides_of(transcript):
    return {each.side: each.id for each in transcript.before.standing}.items()


def test_a_sides_view_of_a_fight_holds_exactly_those_whom_it_sees():
    withheld = 0
    for _, _, transcript in played(SEEDS):
        for side, who in sides_of(transcript):
            seen = visible_now(transcript.before, side)
            assert ids_in(seen_by(transcript.before, who).fighters) == seen
            withheld += len(transcript.before.fighters) - len(seen)
    assert withheld > 100


def test_a_sides_account_of_a_round_names_and_places_only_those_whom_it_saw():
    for _, _, whole in played(SEEDS)[::2]:
        for side, who in sides_of(whole):
            transcript, by_segment = witnessed(whole, who), visible_by_segment(whole, side)
            at_last = visible_now(whole.after, side)
            ever = at_last.union(*by_segment.values())
            assert ids_in((transcript.events, transcript.cast, transcript.after.fighters)) <= ever
            for event in transcript.events:
                seen = by_segment.get(event.segment, ())
                if event.segment != ev.END and not isinstance(event, ev.Vanished):
                    assert ids_in(event) <= seen, event
                if isinstance(event, ev.Stepped | ev.Halted | ev.Slipped | ev.Fell | ev.Harmed):
                    assert event.who in seen, event
                if isinstance(event, ev.Pushed):
                    assert event.target in seen, event
                if isinstance(event, ev.Used | ev.Swung) and ev.UNSEEN in (event.who, event.target):
                    assert event.area == getattr(event, "spots", ()) == (), event
                if isinstance(event, ev.WoundUp):
                    assert event.who in ever, event
                if isinstance(event, ev.Engaged) and event.who == ev.UNSEEN:
                    assert not set(POSITIONS) & set(event.terms), event
                    assert max(0, sum(event.terms.values())) == event.value


def test_an_onlooker_knows_no_more_than_any_side():
    for _, _, whole in played(SEEDS)[::4]:
        shown = ids_in(witnessed(whole, None).before.fighters)
        for side, _ in sides_of(whole):
            assert shown <= visible_now(whole.before, side)


def test_an_arrow_from_the_dark_is_felt_but_not_traced():
    night = case("""
        map: {light: dark, hexes: {E9: lamp}}
        fighters:
          - {name: Mei, side: red, at: E1, weapon: bow, dice: [6, 6]}
          - {name: Tan, side: blue, at: E8, orders: [action wait]}
    """)
    transcript = witnessed(night.rule().transcript, "Tan")
    assert [event.who for event in transcript.events if isinstance(event, ev.Struck)] == ["?", "?"]
    assert transcript.after.fighters["Tan"].hp == 5
    assert b"Mei" not in msgspec.json.encode(transcript)


def test_walking_into_the_dark_is_told_as_far_as_it_was_seen():
    night = case("""
        map: {light: dark}
        fighters:
          - {name: Mei, side: red, at: E7, orders: [action dodge, move E1]}
          - {name: Tan, side: blue, at: E8, orders: [action wait]}
    """)
    events = witnessed(night.rule().transcript, "Tan").events
    assert [event.to for event in events if isinstance(event, ev.Stepped)] == [parse_hex("E6")]
    assert ev.Vanished(20, "Mei", parse_hex("E6")) in events
    assert str(parse_hex("E1")).encode() not in msgspec.json.encode(events)


def test_an_enemys_style_is_hidden_until_studied():
    fight = case("""
        fighters:
          - {name: Mei, side: red, at: E7, style: [Ox, Moth], items: pellet}
          - {name: Tan, side: blue, at: E8}
    """).fight
    mei = seen_by(fight, "Tan").fighters["Mei"]
    assert (mei.style, mei.styles, mei.items) == ("", (), {})
    fight = fight.with_fighter(structs.replace(fight.fighters["Tan"], studied=("Mei",)))
    assert seen_by(fight, "Tan").fighters["Mei"].style == "Ox"


def test_a_step_back_into_the_dark_does_not_give_the_hex_away():
    def declared(at):
        night = case(f"""
            map: {{light: dark}}
            fighters:
              - {{name: Mei, side: red, at: {at}, orders: [action dodge, move back]}}
              - {{name: Tan, side: blue, at: E8, orders: [action wait]}}
        """)
        events = witnessed(night.rule().transcript, "Tan").events
        return next(e.orders.move for e in events if isinstance(e, ev.Declared) and e.who == "Mei")

    assert (declared("E7").kind, declared("E6").kind, declared("E6").at) == ("back", "to", None)


def test_an_arrow_from_the_dark_does_not_say_where_its_archer_shelters():
    night = case("""
        map: {light: dark, hexes: {E9: lamp, D1: wall}}
        fighters:
          - {name: Mei, side: red, at: E1, weapon: bow, style: Mantis, firm: true, dice: [6, 6]}
          - {name: Tan, side: blue, at: E8, orders: [action wait]}
    """)
    events = witnessed(night.rule().transcript, "Tan").events
    assert [e.terms for e in events if isinstance(e, ev.Engaged)] == [{"roll": 12, "position": 4}]


def test_a_windup_is_known_only_while_its_user_is_seen():
    night = case("""
        map: {light: dark}
        fighters:
          - {name: Mei, side: red, at: E5, style: Mantis, windup: {name: Pin, at: Tan}}
          - {name: Tan, side: blue, at: E8}
          - {name: Wen, side: green, at: E3}
    """).fight
    assert b"Mei" not in msgspec.json.encode(seen_by(night, "Tan").fighters)
    assert seen_by(night, "Wen").fighters["Mei"].windup == night.fighters["Mei"].windup


def test_no_player_reads_a_habit_not_even_an_allys():
    fight = case("""
        fighters:
          - {name: Mei, side: red, at: E5}
          - {name: Lu, side: red, at: E6}
          - {name: Tan, side: blue, at: E8}
    """).fight
    for who in ("Lu", "Tan"):
        npc = structs.replace(fight.fighters[who], mind="tactician", habits=("wheeler",))
        fight = fight.with_fighter(npc)

    def known_to(viewer):
        return {each.id for each in seen_by(fight, viewer).fighters.values() if each.habits}

    assert [known_to(who) for who in ("Mei", None, "Lu", "Tan")] == [set(), set(), {"Lu"}, {"Tan"}]
