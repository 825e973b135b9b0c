"""Connects life between fights to the events that it answers."""

from contextlib import suppress
from functools import partial
from typing import Any

from evennia import SESSION_HANDLER

from combat.live import clock, rounds, signals
from combat.live.errors import NotStored
from combat.live.readers import Character, Room, tell
from commands.talk import posed
from typeclasses.characters import logged_in, logged_out, moved
from world.life import hostility, parties, sparring, springs, standing, study, surrender  # noqa: F401
from world.life.activities import acts, progress
from world.life.activities.run import run_of

rounds.sequels += [hostility.overhear, progress.listen]
standing.engagements.append(acts.why_away)
parties.on_leaving.append(acts.drop_out)


def _meet_dangers(character: Character, walked: bool) -> None:
    hostility.glance(character)
    if walked:
        hostility.wander(character)


@signals.on(moved)
def _moved(character: Character, source: Room, move_type: str, **_: Any) -> None:
    springs.moved(character)
    if move_type == "traverse":
        parties.lead_on(character, source)
    # Not within the move itself: followers arrive first, and a round that was fled is told whole.
    meet = partial(_meet_dangers, character, move_type == "traverse")
    clock.after(("glance", character.id), 0, meet)


@signals.on(logged_in)
def _logged_in(character: Character, **_: Any) -> None:
    hostility.glance(character)
    if run_of(character.id) and not character.in_fight:
        tell(character, acts.status(character))


@signals.on(logged_out)
def _logged_out(character: Character, **_: Any) -> None:
    def recount() -> None:
        with suppress(NotStored):
            acts.recount(character)

    # Not at once: at a shutdown everybody drops, and no vote should be settled by that.
    clock.after(("recount", character.id), 5, recount)


@signals.on(posed)
def _studied(character: Character, **_: Any) -> None:
    study.emoted(character)


def resume() -> None:
    surrender.resume()
    progress.resume()
    for character in {session.puppet for session in SESSION_HANDLER.get_sessions()} - {None}:
        hostility.glance(character)
