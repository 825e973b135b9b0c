"""An operator's hooks.py, and what it may do through its scene."""

import re
import sys
from pathlib import Path

import pytest

from combat.live import store

PAGE = Path("docs/zones-in-game.md").read_text("utf-8")
RELEASED = """\
def carries_coin(scene, least):
    from combat.live.store import sheet_of

    return sheet_of(scene.player.id).coin >= int(least)


def ring_bell(scene):
    scene.player.msg("A bell rings, far off.")


CONDITIONS = {"carries coin": carries_coin}
EFFECTS = {"ring bell": ring_bell}
"""
RIVER = """
rooms: {bank: {name: Bank, exits: {swim: island}}, island: {name: Island}}
npcs: {pirate: {name: Pirate}}
items: {ticket: ferry ticket}
flags: {crossed: player}
encounters: {pirates: {foes: pirate}}
triggers:
  ferry: {when: say, words: ferry, room: bank, %s}
"""


def load(dojo, hooks, trigger, **sheet):
    (dojo.site.data / "hooks.py").write_text(hooks)
    dojo.site.load(river=RIVER % ", ".join(trigger.splitlines()))
    return dojo.player("Ash", "river.bank", items={}, **sheet)


def doing(dojo, *lines, **sheet):
    hooks = "\n    ".join(("def act(scene):", *lines)) + "\nEFFECTS = {'act': act}"
    return load(dojo, hooks, "do: {hook: act}", **sheet)


def test_the_released_example(dojo):
    trigger = "if: {hook: {name: carries coin, with: {least: 5}}}\ndo: {hook: ring bell}"
    ash = load(dojo, RELEASED, trigger)
    assert "A bell" not in dojo.walk(ash, "say ferry")
    store.update(ash.id, coin=5)
    assert "A bell rings" in dojo.walk(ash, "say ferry")


def test_the_documented_example(dojo):
    blocks = (re.search(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL)[1] for kind in ("python", "yaml"))
    ash = load(dojo, *blocks, coin=2)
    assert "You need 3 Gold Dollars." in dojo.walk(ash, "say ferry")
    assert (ash.sheet.coin, ash.sheet.items, ash.location.key) == (2, {}, "Bank")
    store.update(ash.id, coin=4)
    assert "The ferryman poles you across." in dojo.walk(ash, "say ferry")
    assert (ash.sheet.coin, ash.sheet.items, ash.location.key) == (1, {"ferry ticket": 1}, "Island")
    ash.location = dojo.site.room("river.bank")
    dojo.walk(ash, "say ferry")
    assert (ash.sheet.coin, ash.location.key) == (1, "Island")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 / 0", "division"),
        ("scene.give('tickets')", "tickets"),
        ("scene.take(coin=-1)", "coin from 0"),
        ("scene.set_flag('crossed')", "crossed"),
        ("scene.teleport('river.sea')", "river.sea"),
        ("scene.start_encounter('river.bank')", "river.bank"),
    ],
)
def test_a_hook_that_fails_stores_nothing_and_the_log_says_why(dojo, monkeypatch, line, cause):
    ash, logged = doing(dojo, "scene.give(coin=5)", "scene.tell('Done.')", line), []
    monkeypatch.setattr("evennia.utils.logger.log_trace", lambda: logged.append(sys.exception()))
    assert "Done." not in dojo.walk(ash, "say ferry")
    assert ash.sheet.coin == 0
    assert cause in str(logged[0])


def test_a_hook_reads_its_own_effects(dojo):
    read = "scene.tell(f'{scene.coin} {scene.items} {scene.has_flag(\"river.crossed\")}')"
    ash = doing(
        dojo,
        "scene.give('ferry ticket', 2, coin=5); scene.set_flag('river.crossed')",
        read,
        "scene.take('ferry ticket'); scene.clear_flag('river.crossed')",
        read,
    )
    heard = dojo.walk(ash, "say ferry")
    assert "5 {'ferry ticket': 2} True" in heard
    assert "5 {'ferry ticket': 1} False" in heard


def test_a_hook_starts_a_fight_looks_at_it_and_takes_no_fare_for_a_move_that_cannot_be(dojo):
    ash = doing(
        dojo,
        "if not scene.bout: return scene.start_encounter('river.pirates')",
        "scene.player.msg(f'{scene.round} {scene.hp} {[f.name for f in scene.fighters]}')",
        "scene.take(coin=1); scene.teleport('river.island')",
        coin=1,
    )
    dojo.walk(ash, "say ferry")
    heard = dojo.walk(ash, "say ferry")
    assert "1 6 ['Ash', 'Pirate']" in heard
    assert "Not in the middle of a fight." in heard
    assert (ash.sheet.coin, ash.location.key) == (1, "Bank")
