"""Connects life between fights to the events that it answers."""

from functools import partial
from typing import Any

from combat.live import clock, rounds, signals, starting
from combat.live.errors import contained
from combat.live.readers import Character, Room
from commands.talk import posed
from typeclasses.characters import deleted, logged_in, moved
from world.life import (
    challenges,
    claims,
    engaging,
    hostility,
    mastering,
    parties,
    sparring,  # noqa: F401 (it has a receiver of its own)
    spoils,
    springs,
    standing,
    study,
    surrender,
)
from world.life.activities import acts, places, progress
from world.running.triggers import rounds as fight_triggers

TICK_SECONDS = 5

starting.openings.append(fight_triggers.opening)
# Triggers come last, since the others decide whether there is a next round for them to begin.
rounds.sequels += [claims.keep_track, hostility.overhear, progress.listen, fight_triggers.sequel]
standing.engagements.append(acts.why_away)
parties.on_leaving.append(acts.drop_out)


def _arrived(character: Character, walked: bool) -> None:
    engaging.stand_with_party(character)
    hostility.glance(character)
    if walked:
        hostility.wander(character)


@signals.on(moved)
def _moved(character: Character, source: Room, move_type: str, **_: Any) -> None:
    if move_type in ("traverse", "follow"):
        parties.lead_on(character, source)
    if move_type == "traverse":
        spoils.walked_on(character.id)
    # Not within the move itself: followers arrive first, and a round that was fled is told whole.
    clock.after(("arrived", character.id), 0, partial(_arrived, character, move_type == "traverse"))
    springs.moved(character)


@signals.on(logged_in)
def _logged_in(character: Character, **_: Any) -> None:
    places.put_right(character)
    spoils.remind(character.id)
    acts.come_back(character)


@signals.on(deleted)
def _deleted(character: Character, **_: Any) -> None:
    challenges.forget(character)
    parties.strike_off(character)


@signals.on(posed)
def _studied(character: Character, **_: Any) -> None:
    study.emoted(character)


def _tick() -> None:
    """For what sends no signal: the end of grace, falling idle, a commit that failed."""
    clock.after("life", TICK_SECONDS, _tick)
    players = standing.playing()
    hostility.look_round(players)
    mastering.end_forsaken_pauses()
    for player in players:
        with contained():
            spoils.count_down(player, TICK_SECONDS)
            acts.nudge(player)


def resume() -> None:
    surrender.resume()
    progress.resume()
    clock.after("life", TICK_SECONDS, _tick)
