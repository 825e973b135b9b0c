"""Connects the zones to the events that they answer, and starts their timers."""

from typing import Any

from twisted.internet.defer import Deferred

from combat.live import clock, signals
from world.play import idle_emotes
from world.protocols import Character, Room
from world.runtime import reloading, syncing
from world.signals import logged_in, moved, said
from world.triggers import delayed, endings, rooms

# Long enough for a fight's last triggers to go off in the room where it was fought.
CLEARING_SECONDS = 2


def _sweep_soon() -> None:
    clock.after("clearing", CLEARING_SECONDS, lambda: Deferred.fromCoroutine(reloading.sweep()))


@signals.on(signals.fight_ended)
def _clear_away(**_: Any) -> None:
    if syncing.kept_by_fights:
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
    delayed.logged_in(character)


def resume() -> None:
    delayed.resume()
    endings.resume()
    rooms.tick()
    idle_emotes.tick()
