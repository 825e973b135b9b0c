"""Who has a right to a fight's NPCs, and to their spoils."""

from msgspec import structs

from combat.live import clock, pace, rounds
from combat.live.bout import Bout
from combat.live.store import Change
from combat.rules.events import Account

# Tags of a fight: the sides that came in by attacking a claim's holder, and the NPCs who were
# beaten while that claim held.
_INTRUDERS, _SPOKEN_FOR = "intruders", "spoken for"


def _tagged(bout: Bout, tag: str) -> list[str]:
    return bout.tags[tag].split(",") if tag in bout.tags else []


def _with(bout: Bout, tag: str, more: list[str]) -> Bout:
    return structs.replace(bout, tags=bout.tags | {tag: ",".join([*_tagged(bout, tag), *more])})


def _first_comers(bout: Bout) -> list[str]:
    intruders, fighters = _tagged(bout, _INTRUDERS), bout.fight.fighters
    return [who for who in sorted(pace.present(bout)) if fighters[who].side not in intruders]


def holders(bout: Bout) -> list[str]:
    """The players who hold a claim on the fight's NPCs: those standing and at their keyboards."""
    if bout.fight.spar or not any(fighter.mind for fighter in bout.fight.standing):
        return []
    return _first_comers(bout) or sorted(pace.present(bout))


def shuts_out(bout: Bout, side: str) -> bool:
    sides = {bout.fight.fighters[who].side for who in holders(bout)}
    return bool(sides) and side not in sides


def intruded_on(bout: Bout, side: str) -> Bout:
    """The fight, once `side` has come in to attack one of its players."""
    return _with(bout, _INTRUDERS, [side]) if shuts_out(bout, side) else bout


def has_lapsed(bout: Bout) -> bool:
    """A player alone has no timer, but cannot keep an NPC from others by fighting no round."""
    table, numbers = bout.table, bout.fight.book.numbers
    if table.pace != "alone" or table.paused is not None or table.began is None:
        return False
    return clock.play_time() - table.began > min(pace.longest(numbers), numbers.idle_seconds)


def end_lapsed(bout: Bout) -> None:
    note = "No round has been fought for so long that your foes turn to somebody else."
    rounds.call_off(Change(), bout, note)


def keep_track(change: Change, before: Bout, bout: Bout, account: Account | None) -> Bout:
    if account is None or _INTRUDERS not in bout.tags or not _first_comers(before):
        return bout
    now = bout.fight.fighters
    beaten = [f.id for f in account.before.standing if f.mind and not now[f.id].is_fighting]
    return _with(bout, _SPOKEN_FOR, beaten) if beaten else bout


def may_profit(bout: Bout, side: str, npc: str) -> bool:
    return side not in _tagged(bout, _INTRUDERS) or npc not in _tagged(bout, _SPOKEN_FOR)
