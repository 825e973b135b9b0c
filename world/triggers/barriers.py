"""A fight that meets a player in a room bars the way on until they win it or flee.

Else to surrender, or to come while nobody may attack them, would take them past any guard.
"""

from collections.abc import Sequence

from msgspec import Struct

from combat.live import store
from combat.live.bout import Bout
from combat.live.store import Change
from world import runtime
from world.play.availability import why_protected
from world.play.unseen import is_unseen
from world.protocols import Character, Room, room_of
from world.triggers import fights
from world.triggers.live_host import LiveHost
from world.triggers.scene import Scene
from world.zonefile.staging.effects import fights_in
from world.zonefile.staging.firing import judge
from world.zonefile.staging.host import Verdict


class Barrier(Struct, frozen=True):
    """The fights that a player has met in one room, and has neither won nor fled."""

    came_from: int
    triggers: tuple[str, ...]


def prefix(player: int) -> str:
    """Of their barriers' records, each of which ends with a room's id."""
    return f"barrier:{player}:"


def _key(player: int, room: int) -> str:
    return f"{prefix(player)}{room}"


def barrier_for(player: Character) -> Barrier | None:
    return store.record(_key(player.id, player.db_location_id), Barrier)


def _bars(verdict: Verdict, player: Character) -> bool:
    brought = [start.encounter for start in fights_in(verdict.effects)]
    if not brought or verdict.test.is_lucky:
        return False
    # One who has just lost elsewhere may get home, past any fight that they could have fled.
    is_sealed = not all(runtime.current().encounters[key].escape for key in brought)
    return is_sealed or not why_protected(player) or barrier_for(player) is not None


def _keep(change: Change, key: str, came_from: int, triggers: list[str]) -> None:
    change.put_record(key, Barrier(came_from, tuple(triggers)) if triggers else None)


def entered(
    change: Change, player: Character, source: Room | None, verdicts: Sequence[Verdict]
) -> None:
    triggers = [verdict.key for verdict in verdicts if _bars(verdict, player)]
    if source and (triggers or barrier_for(player)):
        _keep(change, _key(player.id, player.db_location_id), source.id, triggers)


def lift(change: Change, bout: Bout, player: int) -> None:
    key, past = _key(player, bout.room), fights.cause_of(bout).trigger
    if barrier := change.record(key, Barrier):
        _keep(change, key, barrier.came_from, [each for each in barrier.triggers if each != past])


def guards(player: Character, destination: Room) -> list[Verdict]:
    """The fights that stand between them and `destination`, whose triggers still hold."""
    barrier, known = barrier_for(player), runtime.current().triggers
    if not barrier or destination.id == barrier.came_from or is_unseen(player):
        return []
    bout = store.bout_of(player.id)
    # Whether they can flee the one that they are in, and where to, is for that fight to say.
    present = fights.cause_of(bout).trigger if bout else ""
    triggers = {key: known[key] for key in barrier.triggers if key in known and key != present}
    verdicts = judge(triggers, LiveHost(Scene(room_of(player)), Change()), [player.id])
    return [verdict for verdict in verdicts if fights_in(verdict.effects)]
