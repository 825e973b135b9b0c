"""Triggers outside fights: coming, going, speaking, and time passing."""

import re
from contextlib import suppress
from typing import Any

from combat.live import clock, signals, store
from combat.live.errors import NotStored
from combat.live.readers import Character, Room
from combat.live.store import Change
from combat.words import fold
from commands.talk import said
from typeclasses.characters import moved
from world import running
from world.life.standing import playing
from world.running.triggers.firing import fire
from world.running.triggers.scene import Scene, players_in
from world.zoning.scripts import Trigger

TICK_SECONDS = 1

# When each timer next goes off, by trigger and room. An empty room's timers are forgotten.
_due: dict[tuple[str, int], float] = {}


def _triggers(when: str, room: Room | None) -> dict[str, Trigger]:
    key = getattr(room, "zone_key", "")
    return running.current().triggers_for(when, key) if key else {}


def _fight_of(player: Character) -> int:
    bout = store.bout_of(player.id)
    return bout.id if bout and not (bout.fight.spar or bout.tags.get("apart")) else 0


@signals.on(moved)
def _moved(character: Character, source: Room | None, **_: Any) -> None:
    room = character.location
    for key in _triggers("leave", source):
        fire(key, Scene(source, character), [character], Change())
    for key in _triggers("enter", room):
        if character.location == room:  # An earlier trigger may have sent them on.
            fire(key, Scene(room, character), [character], Change())


@signals.on(said)
def _said(character: Character, text: str, **_: Any) -> None:
    room = character.location
    for key, trigger in _triggers("say", room).items():
        if character.location == room and any(_mentions(text, words) for words in trigger.words):
            fire(key, Scene(room, character, _fight_of(character)), [character], Change())


def _mentions(text: str, words: str) -> bool:
    """As whole words, where the script has gaps between them."""
    return bool(re.search(rf"(?<![a-z0-9]){re.escape(fold(words))}(?![a-z0-9])", fold(text)))


def tick() -> None:
    global _due
    clock.after("timers", TICK_SECONDS, tick)
    now = clock.now()
    timers = {
        (key, room.id): (room, trigger.seconds or 0)
        for room in dict.fromkeys(character.location for character in playing())
        for key, trigger in _triggers("timer", room).items()
    }
    _due = {timer: _due.get(timer, now + seconds) for timer, (_, seconds) in timers.items()}
    for timer, (room, seconds) in timers.items():
        if _due[timer] <= now:
            _due[timer] = now + seconds
            players = players_in(room)
            fight = min(filter(None, map(_fight_of, players)), default=0)
            with suppress(NotStored):  # It goes off again in its time.
                fire(timer[0], Scene(room, None, fight), players, Change())
