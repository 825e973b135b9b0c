"""Connects the zones to the events that they answer, and starts their timers."""

from typing import Any

from twisted.internet.defer import Deferred

from combat.live import clock, signals
from combat.live.readers import Character, Room
from commands.talk import said
from typeclasses.characters import logged_in, moved
from world.running import idling, placing, reloading
from world.running.triggers import endings, owing, rooms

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


@signals.on(moved)
def _moved(character: Character, source: Room | None, **_: Any) -> None:
    rooms.moved(character, source)


@signals.on(said)
def _said(character: Character, text: str, **_: Any) -> None:
    rooms.said(character, text)


@signals.on(logged_in)
def _logged_in(character: Character, **_: Any) -> None:
    owing.logged_in(character)


def resume() -> None:
    owing.resume()
    endings.resume()
    rooms.tick()
    idling.tick()
