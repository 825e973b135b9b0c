"""Lists that an `after` has put off. They are timed by `play_time`, which a stopped game stops."""

from functools import partial
from uuid import uuid4

from msgspec import Struct

from combat.live import clock, store
from combat.live.store import Change
from world.zonefile.effects import TriggerEffect
from world.zonefile.staging.host import CannotBeDone

_PREFIX = "postponed:"
MOST_FOR_ONE_PLAYER = 50


class Postponed(Struct, frozen=True):
    due: float
    room: int
    players: tuple[int, ...]
    effects: tuple[TriggerEffect, ...]
    trigger: str
    private: bool


# When each is due and whom it is for, so that a tick reads no record in vain.
_waiting: dict[str, tuple[float, tuple[int, ...]]] = {}


def _note(key: str, postponed: Postponed) -> None:
    _waiting[key] = postponed.due, postponed.players


def postpone(change: Change, postponed: Postponed) -> None:
    for player in postponed.players:
        if sum(player in players for _, players in _waiting.values()) >= MOST_FOR_ONE_PLAYER:
            raise CannotBeDone
    key = f"{_PREFIX}{uuid4().hex}"
    change.put_record(key, postponed)
    change.then(partial(_note, key, postponed))


def strike(change: Change, key: str) -> None:
    change.put_record(key, None)
    change.then(partial(set_aside, key))


def set_aside(key: str) -> None:
    """If it is still stored, as after a fault, the next start takes it up again."""
    _waiting.pop(key, None)


def ripe() -> dict[str, Postponed]:
    """The earliest first."""
    now = clock.play_time()
    keys = sorted(
        (key for key, (due, _) in _waiting.items() if due <= now), key=lambda k: _waiting[k][0]
    )
    return {key: each for key in keys if (each := store.record(key, Postponed))}


def resume() -> None:
    _waiting.clear()
    for key in store.record_keys(_PREFIX):
        if postponed := store.record(key, Postponed):
            _note(key, postponed)
