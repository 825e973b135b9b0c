"""What a try that was given up has paid. Else its first fight could be won over and over."""

from msgspec import Struct

from combat.live import clock
from combat.live.store import Change
from world.activities.run import Run

# For an activity whose `again_after` is shorter, or that has none.
REMEMBERED_SECONDS = 30 * 60


class Tries(Struct, frozen=True):
    until: float
    parts: tuple[str, ...]  # each names a round, or a choice in one


def paid_parts(change: Change, member: int, activity: str) -> tuple[str, ...]:
    tries = change.record(f"tries:{member}:{activity}", Tries)
    return tries.parts if tries and tries.until > clock.now() else ()


def mark_paid(change: Change, run: Run, member: int, part: str) -> None:
    parts = paid_parts(change, member, run.key)
    if part not in parts:
        until = clock.now() + max(run.activity.again_after, REMEMBERED_SECONDS)
        change.put_record(f"tries:{member}:{run.key}", Tries(until, (*parts, part)))


def forget(change: Change, run: Run) -> None:
    """On finishing it, when `again_after` takes over."""
    for member in run.members:
        change.put_record(f"tries:{member}:{run.key}", None)
