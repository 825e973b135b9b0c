"""Fights across starts, stops and crashes, and across players' comings and goings."""

from contextlib import suppress

from django.db import Error

from combat.live import aftermath, chapters, clock, rounds, store, telling, thinking
from combat.live.editions import rulebook
from combat.live.errors import NotStored
from combat.live.readers import Character, find, tell

# A crash gives every timer back this many seconds at most.
SWEEP_SECONDS = 5
_PLAY_TIME = "play time"
_DAY = 24 * 3600


def start() -> None:
    store.load()
    clock.resume_from(store.record(_PLAY_TIME, float) or 0.0)


def resume() -> None:
    """Once the players who stayed connected are back, the timers go on where they stopped."""
    clock.resume_from(store.record(_PLAY_TIME, float) or 0.0)
    for bout in list(store.bouts.values()):
        rounds.arm(bout)
        thinking.think_ahead(bout)
        for fighter in bout.players:
            character = find(bout.bodies[fighter.id])
            if character and fighter.is_fighting:
                _remind(character)
    clock.after("sweep", SWEEP_SECONDS, _sweep)


def keep_time() -> None:
    change = store.Change()
    change.put_record(_PLAY_TIME, clock.play_time())
    with suppress(NotStored):
        change.commit()


def _sweep() -> None:
    """Notices players who have fallen idle, which sends no signal of its own."""
    clock.after("sweep", SWEEP_SECONDS, _sweep)
    keep_time()
    for bout in list(store.bouts.values()):
        if bout.table.pace != "shared":
            rounds.reconsider(bout.id)
    with suppress(Error):
        chapters.forget(clock.now() - rulebook().numbers.replay_days * _DAY)


def _remind(character: Character) -> None:
    if bout := store.bout_of(character.id):
        tell(character, f"Your fight goes on, in round {bout.fight.round}. Your orders stand.")
        telling.opening(character, bout)


def arrived(character: Character) -> None:
    """A player has connected."""
    if bout := store.bout_of(character.id):
        character.ndb.heard = clock.now()
        rounds.reconsider(bout.id)
        _remind(character)
    aftermath.call_when_awake(character)


def departed(character: Character) -> None:
    if bout := store.bout_of(character.id):
        # Not at once: at a shutdown everybody departs, and no timer should start for that.
        clock.after(("departed", bout.id), 1, lambda: rounds.reconsider(bout.id))
