"""A list of effects happens whole or not at all, and an event's triggers are judged together."""

import re
from dataclasses import replace

import pytest
from django.db import OperationalError

from combat.board.grid import parse_hex
from combat.live import map_damage, store
from combat.live.store import history
from world.triggers import delayed
from world.wiring import STEPS

pytestmark = pytest.mark.storage

CAVE = """
rooms:
  mouth: {name: Mouth, exits: {north: {to: lair, back: south}}}
  lair: {name: Lair}
  pit: {name: Pit, exits: {up: {to: mouth, back: down}}}
npcs:
  grub: {name: Grub, hp: 1}
  moth: {name: Moth, hp: 1}
  ghost: {name: Ghost, roleplay: yes}
items: {gem: gem, ore: ore, prize: prize}
flags: {lever: player, asked: player, paid: world}
encounters: {nest: {foes: grub}, pair: {foes: {who: grub, count: 2}}}
triggers:
"""
NEST = "when: enter, room: lair, do: {battle: {encounter: nest, won: {give: prize}}}"


@pytest.fixture
def cave(dojo):
    def load(*triggers, **sheet):
        lines = "".join(f"  t{n}: {{{each}}}\n" for n, each in enumerate(triggers))
        dojo.site.load(cave=CAVE + lines)
        return dojo.player("Ash", "cave.mouth", **({"items": {}} | sheet))

    return load


def saying(word, rest):
    return f"when: say, room: [mouth, lair], words: {word}, {rest}"


@pytest.mark.parametrize("once", ["player", "world"])
def test_a_once_trigger_is_not_used_up_by_one_who_cannot_pay(dojo, cave, once):
    ash = cave(saying("reward", f"once: {once}, do: [{{take: gem}}, {{give: {{coin: 50}}}}]"))
    assert "You need the gem." in dojo.ask(ash, "say reward")
    store.update(ash.id, items={"gem": 2})
    dojo.ask(ash, "say reward", "say reward")
    assert (ash.sheet.coin, ash.sheet.items) == (50, {"gem": 1})


def test_nothing_of_a_list_is_done_if_any_of_it_cannot_be_paid(dojo, cave):
    trade = "do: [{tell: Deal.}, {set: lever}, {take: gem}, {take: ore}, {give: {coin: 7}}]"
    ash = cave(saying("trade", trade), items={"gem": 1})
    assert dojo.ask(ash, "say trade").endswith("You need the ore.")
    assert "Deal" not in dojo.heard(ash)
    assert (ash.sheet.coin, ash.sheet.items, store.record_keys("flag:")) == (0, {"gem": 1}, [])


def test_a_list_can_take_what_it_has_just_given_but_not_one_thing_twice(dojo, cave):
    ash = cave(
        saying("lend", "do: [{give: ore}, {take: ore}, {give: {coin: 1}}]"),
        saying("twice", "do: [{take: gem}, {take: gem}, {give: {coin: 9}}]"),
        items={"gem": 1},
    )
    dojo.ask(ash, "say lend", "say twice")
    assert (ash.sheet.coin, ash.sheet.items) == (1, {"gem": 1})


def test_no_fare_is_taken_from_one_who_cannot_be_moved(dojo, cave):
    ferry = "do: [{take: {coin: 2}}, {teleport: pit}]"
    ash = cave(NEST, saying("ferry", ferry), f"when: round, round: 1, room: lair, {ferry}", coin=2)
    dojo.walk(ash, "north")
    assert "Not in the middle of a fight." in dojo.ask(ash, "say ferry")
    assert ash.sheet.coin == 2


def test_one_word_moves_a_lever_once_and_answers_one_question(dojo, cave):
    ash = cave(
        saying("pull", "if: {not_flag: lever}, do: [{set: lever}, {tell: Up.}]"),
        saying("pull", "if: {flag: lever}, do: [{clear: lever}, {tell: Down.}]"),
        saying("'yes'", "if: {not_flag: asked}, do: [{set: asked}, {tell: Sure?}]"),
        saying("'yes'", "if: {flag: asked}, do: {tell: Good.}"),
    )
    told = [dojo.ask(ash, f"say {word}") for word in ("pull", "pull", "yes", "yes")]
    assert [text.splitlines()[1:] for text in told] == [["Up."], ["Down."], ["Sure?"], ["Good."]]


@pytest.mark.parametrize(
    "event",
    [
        "when: enter, room: lair",
        "when: leave, room: mouth",
        "when: timer, room: lair, seconds: 10",
        "when: round, round: 1, encounter: nest",
        "when: round, round: 2, encounter: nest",
        "when: down, who: grub, encounter: nest",
        "when: won, encounter: nest",
    ],
)
def test_every_kind_of_event_judges_its_triggers_before_any_acts(dojo, cave, event):
    ash = cave(
        NEST,
        f"{event}, if: {{not_flag: lever}}, do: [{{set: lever}}, {{give: gem}}]",
        f"{event}, if: {{flag: lever}}, do: {{give: ore}}",
    )
    dojo.walk(ash, "north")
    dojo.wait(12)
    dojo.ask(ash, "cb defend, done")
    dojo.win(ash)
    assert ash.sheet.items == {"gem": 1, "prize": 1}


def test_two_who_fall_are_two_events(dojo, cave):
    ash = cave(
        "when: enter, room: lair, do: {battle: pair}",
        "when: down, who: grub, room: lair, if: {not_flag: paid}, do: [{set: paid}, {give: gem}]",
    )
    bo = dojo.player("Bo", "cave.mouth", items={})
    dojo.party(ash, bo)
    dojo.ask(bo, "party follow ash")
    dojo.walk(ash, "north")
    dojo.face = 7
    dojo.ask(ash, "cb attack grub, done")
    assert "Victory" in dojo.ask(bo, "cb attack grub 2, done")
    assert ash.sheet.items == bo.sheet.items == {"gem": 1}


def test_one_who_is_thrown_out_gets_nothing_from_the_rooms_later_triggers(dojo, cave):
    ash = cave(
        "when: enter, room: lair, if: {lacks: gem}, do: {teleport: pit}",
        "when: enter, room: lair, once: player, do: {give: prize}",
    )
    dojo.walk(ash, "north")
    assert (ash.location.key, ash.sheet.items) == ("Pit", {})


def test_a_spawn_in_the_last_round_carries_the_same_fight_on(dojo, cave):
    ash = cave(NEST, "when: down, encounter: nest, who: grub, do: [{tell: Wings.}, {spawn: moth}]")
    dojo.walk(ash, "north")
    number = dojo.bout(ash).id
    told = dojo.ask(ash, "done")
    dojo.wait(1)
    assert told.index("Round 1.") < told.index("Wings.") < told.index("Moth")
    assert "Victory" not in told
    assert (dojo.bout(ash).id, ash.sheet.items) == (number, {})
    (entry,) = history.entries(dojo.bout(ash))
    assert entry.transcript.after == dojo.bout(ash).fight
    assert len(re.findall(r"Moth [a-z ]+ at", told)) == 1
    dojo.restart()
    assert dojo.win(ash).count("Victory") == 1
    assert ash.sheet.items == {"prize": 1}


def test_a_list_whose_spawn_finds_no_room_is_not_done(dojo, cave, monkeypatch):
    horn = "once: player, do: [{take: gem}, {tell: Toot.}, {spawn: moth}]"
    ash = cave(NEST, saying("horn", horn), items={"gem": 1})
    dojo.walk(ash, "north")
    with monkeypatch.context() as patch:
        patch.setattr("combat.rules.placement.MAX_FIGHTERS", 2)
        assert "Toot" not in dojo.ask(ash, "say horn")
    assert ash.sheet.items == {"gem": 1}
    assert "Moth arrives" in dojo.ask(ash, "say horn")


@pytest.mark.parametrize("number", [1, 2])
def test_a_rounds_trigger_is_in_the_one_commit_that_begins_that_round(
    dojo, cave, monkeypatch, number
):
    effects = "[{give: gem}, {spawn: moth}, {change: {hex: A1, to: fire}}]"
    ash = cave(NEST, f"when: round, round: {number}, encounter: nest, do: {effects}")
    write = store.Change._write

    def die_afterwards(change):
        if (bout := dojo.bout(ash)) and bout.fight.round == number:
            raise OperationalError("the Server is gone")
        write(change)

    with monkeypatch.context() as patch:
        patch.setattr(store.Change, "_write", die_afterwards)
        dojo.walk(ash, "north")
        dojo.ask(ash, "cb defend, done")
    dojo.restart()
    fight = dojo.bout(ash).fight
    assert (len(fight.fighters), fight.field.kind(parse_hex("A1"))) == (3, "fire")
    assert ash.sheet.items == {"gem": 1}


def test_a_crash_loses_no_guest_and_no_change_of_the_ground(dojo, cave, monkeypatch):
    ground = "{change: {hex: A1, to: fire}}, {change: {hex: B1, to: mud}}"
    ash = cave(saying("boo", f"once: world, do: [{ground}, {{spawn: ghost}}]"))
    with monkeypatch.context() as crash:
        crash.setattr(delayed, "work_off", lambda *_: None)
        dojo.ask(ash, "say boo")
    dojo.restart()
    assert "Ghost" in dojo.ask(ash, "look")
    field = map_damage.field_of(ash.location)
    assert [field.kind(parse_hex(at)) for at in ("A1", "B1")] == ["fire", "mud"]


@pytest.mark.parametrize("where", ["settlements", "sequels"])
def test_an_error_in_what_follows_from_a_round_stores_none_of_it(dojo, monkeypatch, where):
    ash, bo = dojo.player("Ash"), dojo.player("Bo")
    dojo.party(ash, bo)
    dojo.ask(ash, "attack thug", "done")
    number, logged = dojo.bout(ash), []
    monkeypatch.setattr("evennia.utils.logger.log_trace", lambda *_: logged.append(1))

    def pay_one_and_fail(change, *_, **__):
        change.update(ash.id, coin=2)
        raise KeyError("the second share")

    steps = [*getattr(STEPS, where), pay_one_and_fail]
    monkeypatch.setattr("world.wiring.STEPS", replace(STEPS, **{where: steps}))
    assert "went wrong" in dojo.ask(bo, "done")
    dojo.restart()
    assert logged
    assert (ash.sheet.coin, bo.sheet.coin, ash.in_fight) == (0, 0, False)
    assert history.last_rounds(number, 1) == []
