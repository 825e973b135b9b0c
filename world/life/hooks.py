"""Connects life between fights to the events that it answers."""

from typing import Any

from combat.live import signals
from combat.live.readers import Character, Room
from commands.talk import posed
from typeclasses.characters import moved
from world.life import parties, sparring, study, surrender  # noqa: F401 (they hold receivers)


@signals.on(moved)
def _followed(character: Character, source: Room, move_type: str, **_: Any) -> None:
    if move_type == "traverse":
        parties.lead_on(character, source)


@signals.on(posed)
def _studied(character: Character, **_: Any) -> None:
    study.emoted(character)


def resume() -> None:
    surrender.resume()
