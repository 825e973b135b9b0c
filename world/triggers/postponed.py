"""Lists that an `after` has put off. They are timed by `play_time`, which a stopped game stops."""

from functools import partial
from uuid import uuid4

from msgspec import Struct, structs

from combat.live import clock, store
from combat.live.store import Change
from world.triggers.fights import Cause
from world.zonefile.effects import TriggerEffect, battles_after
from world.zonefile.staging.host import CannotBeDone

_PREFIX = "postponed:"
MOST_FOR_ONE_PLAYER = 50


class Postponed(Struct, frozen=True):
    due: float
    room: int
    players: tuple[int, ...]
    effect: TriggerEffect  # the `after`
    cause: Cause
    private: bool


# So that a tick decodes none in vain. Only the stored ones follow an item's new name.
_waiting: dict[str, Postponed] = {}


def waiting_for(player: int) -> dict[str, Postponed]:
    return {key: each for key, each in _waiting.items() if player in each.players}


def _keep(change: Change, key: str, postponed: Postponed) -> None:
    change.put_record(key, postponed)
    change.then(partial(_waiting.__setitem__, key, postponed))


def postpone(change: Change, new: Postponed) -> None:
    """Not a battle that is on its way already, or it could be won twice."""
    for theirs in (waiting_for(player).values() for player in new.players):
        is_again = battles_after(new.effect) and any(each.effect == new.effect for each in theirs)
        if is_again or len(theirs) >= MOST_FOR_ONE_PLAYER:
            raise CannotBeDone
    _keep(change, f"{_PREFIX}{uuid4().hex}", new)


def strike(change: Change, key: str, players: list[int]) -> None:
    """For those players. It goes on waiting for any others."""
    postponed = change.record(key, Postponed)
    if postponed and (others := tuple(each for each in postponed.players if each not in players)):
        _keep(change, key, structs.replace(postponed, players=others))
    else:
        change.put_record(key, None)
        change.then(partial(set_aside, key))


def call_off_battle(change: Change, trigger: str, encounter: str, winners: list[int]) -> None:
    """One who has won it beside a friend does not have it again when their own delay ends."""
    for key, each in _waiting.items():
        if (each.cause.trigger, each.cause.path) == (trigger, "") and any(
            battle.encounter == encounter for battle in battles_after(each.effect)
        ):
            strike(change, key, winners)


def set_aside(key: str) -> None:
    """If it is still stored, as after a fault, the next start takes it up again."""
    _waiting.pop(key, None)


def ripe() -> dict[str, Postponed]:
    """The earliest first."""
    now = clock.play_time()
    due = [(key, each) for key, each in _waiting.items() if each.due <= now]
    return dict(sorted(due, key=lambda pair: pair[1].due))


def resume() -> None:
    _waiting.clear()
    for key in store.record_keys(_PREFIX):
        if postponed := store.record(key, Postponed):
            _waiting[key] = postponed
