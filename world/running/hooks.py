"""Connects the zones to the events that they answer, and starts their timers."""

from typing import Any

from twisted.internet.defer import Deferred

from combat.live import clock, signals
from combat.live.readers import Character
from typeclasses.characters import logged_in, moved
from world.running import idling, placing, reloading
from world.running.triggers import owing, rooms, rounds

# Long enough for a fight's last triggers to go off in the room where it was fought.
CLEARING_SECONDS = 2


def _sweep_soon() -> None:
    clock.after("clearing", CLEARING_SECONDS, lambda: Deferred.fromCoroutine(reloading.sweep()))


@signals.on(signals.fight_ended)
def _clear_away(**_: Any) -> None:
    if placing.kept_by_fights:
        _sweep_soon()


@signals.on(moved)
@signals.on(logged_in)
def _rescue(character: Character, **_: Any) -> None:
    """A removed room that is kept for its edits has no way out."""
    if getattr(character.location, "zone_key", "") and not character.location.spec:
        _sweep_soon()


def resume() -> None:
    owing.resume()
    rounds.resume()
    rooms.tick()
    idling.tick()
