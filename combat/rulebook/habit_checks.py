"""The faults of a habit that its types alone do not show."""

from collections.abc import Iterator

from combat.board.grid import distance, hex_at
from combat.rulebook.entries import Written
from combat.rules.book import Form, Habit
from combat.rules.footwork import step_to
from combat.rules.forms import hexes_of
from combat.rules.orders import FOOTWORK
from combat.words import listed
from combat.yaml.faults import Fault


def _moves_that_reach(form: Form) -> list[str]:
    """Against a foe who begins beside its user, as one does when a habit is followed."""
    at, foe = hex_at(5, 5), hex_at(5, 4)
    ends = {"stand": at} | {step: step_to(at, foe, step) for step in FOOTWORK}
    hexes = hexes_of(form, at, foe)
    return [move for move, end in ends.items() if any(distance(end, each) == 1 for each in hexes)]


def habit_faults(entry: Written) -> Iterator[Fault]:
    habit: Habit = entry.value
    if not habit.move or not habit.needs_form:
        return
    moves = _moves_that_reach(Form(habit.name, falls=(entry.value.strike,)))
    if habit.move not in moves:
        choices = listed([f'"{move}"' for move in moves], "or")
        yield entry.fault(
            f'a form lands only beside its user, so "strike: {habit.strike}" can never land'
            f' with "move: {habit.move}"; use {choices}',
            "move",
        )
