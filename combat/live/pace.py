"""When a round locks (I1, I4)."""

from combat.live import clock
from combat.live.bout import Bout
from combat.live.readers import Character, find
from combat.live.store import sheet_of
from combat.rules.traits import condition_with


def is_present(character: Character | None, idle_seconds: float) -> bool:
    sessions = character.sessions.all() if character else ()
    if not sessions:
        return False
    assert character is not None
    since = clock.now() - idle_seconds
    typed = any(session.cmd_last_visible > since for session in sessions)
    return bool(typed or (character.ndb.heard or 0) > since)


def present(bout: Bout) -> set[str]:
    """The standing players who are at their keyboards."""
    idle = bout.fight.book.numbers.idle_seconds
    return {
        f.id for f in bout.players if f.is_fighting and is_present(find(bout.bodies[f.id]), idle)
    }


def awaited(bout: Bout, here: set[str]) -> list[str]:
    """Those whose Done the round needs. One who has gone holds up a single timer."""
    fight = bout.fight
    return [
        who
        for who, seat in bout.table.seats.items()
        if fight.fighters[who].is_fighting
        and not seat.auto
        and (who in here or not seat.absent)
        and not condition_with(fight.book, fight.fighters[who], "helpless")
    ]


def is_ready(bout: Bout) -> bool:
    seats = bout.table.seats
    if bout.table.paused is not None or not any(seat.done for seat in seats.values()):
        return False
    return all(seat.done for seat in seats.values()) or all(
        seats[who].done for who in awaited(bout, present(bout))
    )


def _pace(bout: Bout) -> tuple[str, float | None]:
    numbers = bout.fight.book.numbers
    standing = [fighter.id for fighter in bout.players if fighter.is_fighting]
    here = present(bout)
    if standing and not here:
        return "absent", numbers.absent_round_seconds
    if not awaited(bout, here):
        return "unattended", numbers.npc_round_seconds
    if len(standing) == 1:
        return "alone", None
    asked = max(sheet_of(bout.bodies[who]).patience for who in standing)
    return "shared", max(numbers.round_seconds, min(asked, numbers.longest_round_seconds))


def timed(bout: Bout, *, new_round: bool = False) -> Bout:
    """With the deadline that suits who is there now. The same Bout if its timer still does."""
    table = bout.table
    pace, seconds = _pace(bout)
    if not new_round and (pace == table.pace or (table.pace, pace) == ("shared", "absent")):
        return bout
    start = clock.play_time() if table.paused is None else table.paused
    return bout.with_table(pace=pace, deadline=None if seconds is None else start + seconds)
