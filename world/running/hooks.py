"""Connects the zones to the events that they answer, and starts their timers."""

from typing import Any

from twisted.internet.defer import Deferred

from combat.live import clock, signals
from world.running import idling, placing, reloading
from world.running.triggers import rooms, rounds

# Long enough for a fight's last triggers to go off in the room where it was fought.
CLEARING_SECONDS = 2


@signals.on(signals.fight_ended)
def _clear_away(**_: Any) -> None:
    if placing.kept_by_fights:
        clock.after("clearing", CLEARING_SECONDS, lambda: Deferred.fromCoroutine(reloading.sweep()))


def resume() -> None:
    rounds.resume()
    rooms.tick()
    idling.tick()
