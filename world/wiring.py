"""Connects life between fights to the events that it answers."""

from functools import partial
from typing import Any

from combat.live import clock, signals
from combat.live.errors import contained
from combat.live.steps import Steps
from world.activities import actions, private_rooms, progress
from world.play import (
    attacking,
    availability,
    challenges,
    claims,
    game_master,
    hostility,
    npcs,
    parties,
    spoils,
    springs,
    study,
    surrender,
)
from world.protocols import Character, Room
from world.signals import deleted, logged_in, moved, posed
from world.triggers import endings
from world.triggers import rounds as fight_triggers

TICK_SECONDS = 5

STEPS = Steps(
    openings=[fight_triggers.opening],
    # Triggers come last, since the others decide whether there is a next round for them to begin.
    sequels=[claims.keep_track, hostility.overhear, progress.listen, fight_triggers.sequel],
    settlements=[
        npcs.leave_the_field,
        spoils.pay_victors,
        surrender.take_captives,
        progress.after_fight,
        endings.note_what_is_due,
    ],
)
availability.engagements.append(actions.why_away)
parties.on_leaving.append(actions.drop_out)


def _arrived(character: Character, walked: bool) -> None:
    attacking.stand_with_party(character)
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
    private_rooms.put_right(character)
    spoils.remind(character.id)
    actions.come_back(character)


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
    players = availability.playing()
    hostility.look_round(players)
    game_master.end_forsaken_pauses()
    for player in players:
        with contained():
            spoils.count_down(player, TICK_SECONDS)
            actions.nudge(player)


def resume() -> None:
    surrender.resume()
    progress.resume()
    clock.after("life", TICK_SECONDS, _tick)
