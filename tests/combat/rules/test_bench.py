"""The benchmark's fights are what it says they are. Nothing here is timed."""

import pytest

from combat.rulebook.loading import load_rulebook
from combat.rules import events as ev
from combat.rules.dice import Dice
from combat.rules.round import resolve
from tools.bench.engine import arena, state_bytes

BOOK = load_rulebook()


@pytest.mark.parametrize("per_side", [1, 5, 10, 50])
def test_adjacent_lines_all_strike_at_once_and_closing_ones_walk_first(per_side):
    def played(closing):
        _, events = resolve(*arena(per_side, closing, BOOK), Dice("bench", 1))
        contacts = [event.segment for event in events if isinstance(event, ev.Engaged)]
        return contacts, sum(isinstance(event, ev.Stepped) for event in events)

    assert played(closing=False)[0] == [0] * 2 * per_side
    contacts, steps = played(closing=True)
    assert min(contacts) > 30 and steps > 4 * 2 * per_side


def test_a_ten_a_side_fight_is_stored_in_under_20_kb():
    assert state_bytes(BOOK) < 20_000
