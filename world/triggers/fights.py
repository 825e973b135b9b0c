"""A fight that an effect starts, and which of its branches each of its fighters has earned."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from combat.live import store
from combat.live.bout import Attachment, Bout
from combat.live.errors import contained
from combat.live.store import Change
from world import runtime
from world.play import claims, encounters, parties, spoils
from world.play.availability import why_protected
from world.protocols import Character, find_character, find_room, room_of
from world.runtime.prose import narrate
from world.triggers.conditions import holds_for, without_world_flags
from world.triggers.once import Once, repeatable
from world.triggers.scene import Scene, players_in
from world.zonefile.triggers import StartFight, TriggerEffect


class Branches(Attachment, frozen=True):
    """The effect that started a fight, kept with it so that it outlasts a reload."""

    stored_as = "branches"
    effect: StartFight | None = None


class Cause(Attachment, frozen=True):
    """The trigger behind a fight, if any, and whose fight that makes it."""

    stored_as = "cause"
    trigger: str = ""
    once: Once = Once()
    held: bool = True  # what `if` said of the player who set it off; an `else` may start one too
    path: str = ""  # the branches that led to it from the trigger's first fight: "/won/lost"
    owners: tuple[int, ...] = ()  # it went off for them, or would have
    helpers: tuple[int, ...] = ()  # they only came along

    def after(self, how: str) -> "Cause":
        """For one of the fight's branches, and any fight that it starts."""
        return structs.replace(self, path=f"{self.path}/{how}")


def fights_in(effects: Sequence[TriggerEffect]) -> list[StartFight]:
    return [effect.battle for effect in effects if effect.battle]


def cause_of(bout: Bout) -> Cause:
    return bout.attached(Cause)


def _rivals(once: Once) -> list[Bout]:
    """The fights that are under way for something that happens once ever."""
    if once.scope != "world":
        return []
    return [bout for bout in store.bouts.values() if cause_of(bout).once == once]


def can_begin(start: StartFight, player: Character, once: Once) -> bool:
    """Not for one who is busy or protected, nor while it is being fought on their behalf."""
    if player.in_fight or why_protected(player):
        return False
    if not all(map(claims.has_lapsed, _rivals(once))):
        return False
    bouts = filter(None, map(store.bout_of, parties.party_of(player.id).members))
    return not any(bout.attached(encounters.FromEncounter).key == start.encounter for bout in bouts)


def begin(start: StartFight, player: Character, cause: Cause, change: Change) -> None:
    """Commits `change` with the fight, if there can be one. Raises Refused if the field is full."""
    spec = runtime.current().encounters.get(start.encounter)
    if not spec or not can_begin(start, player, cause.once):
        return
    for rival in _rivals(cause.once):
        claims.end_lapsed(rival)
    room = room_of(player)
    if spec.text:
        for hearer in players_in(room):
            change.then(partial(narrate, hearer, spec.text))
    lineup = encounters.encounter(room, start.encounter)
    encounters.ambush(player, lineup, change, [Branches(start), cause])


def _would_have_begun_it(change: Change, bout: Bout, cause: Cause, player: int) -> bool:
    trigger = runtime.current().triggers.get(cause.trigger)
    if trigger is None:
        return True
    if cause.once.is_used_up(change, player):
        return False
    room, body = find_room(bout.room), find_character(player)
    if room and body:
        with contained():  # A hook may fail.
            test = without_world_flags(trigger.test)
            return holds_for(test, Scene(room), body, change) == cause.held
    return False


def with_newcomers_judged(change: Change, bout: Bout) -> Bout:
    """As they enter, since the fight's own triggers may set the very flag that is asked about."""
    if bout.attached(Branches).effect is None:
        return bout
    cause = cause_of(bout)
    owners, helpers = list(cause.owners), list(cause.helpers)
    for player in (bout.bodies[who] for who in bout.planning.seats):
        if player not in owners + helpers:
            is_owner = _would_have_begun_it(change, bout, cause, player)
            (owners if is_owner else helpers).append(player)
    judged = structs.replace(cause, owners=tuple(owners), helpers=tuple(helpers))
    paid = [each for each in owners if cause.once.has_done(change, each, _spoils_of(cause))]
    return bout.with_attached(judged, spoils.Unpaid(tuple(paid)))


def _spoils_of(cause: Cause) -> str:
    return f"{cause.path}/spoils"


def is_last(bout: Bout) -> bool:
    """Whether it is the last of its trigger's fights: no other follows from winning it."""
    start = bout.attached(Branches).effect
    return start is not None and not fights_in(start.won)


def branch_for(change: Change, bout: Bout, player: int, how: str) -> tuple[TriggerEffect, ...]:
    """The effects that are due to a player for whom it has ended so."""
    start, cause = bout.attached(Branches).effect, cause_of(bout)
    effects: tuple[TriggerEffect, ...] = getattr(start, how) if start else ()
    if player in cause.helpers:
        # They share a defeat, so that the party stays together, but no prize.
        return () if how == "won" else repeatable(effects)
    if cause.once.has_done(change, player, cause.after(how).path):
        return repeatable(effects)
    return effects


def record_win(change: Change, bout: Bout, winners: Sequence[int]) -> None:
    """One who fled or fell in another fight of the same trigger cannot now win that one too."""
    cause = cause_of(bout)
    winners = [player for player in winners if player in cause.owners]
    if not (cause.trigger and winners):
        return
    for player in winners:
        cause.once.mark_done(change, player, _spoils_of(cause))
    for other in store.bouts.values():
        theirs = cause_of(other)
        paid = tuple(player for player in theirs.owners if player in winners)
        if other.id != bout.id and theirs.trigger == cause.trigger and paid:
            owners = tuple(player for player in theirs.owners if player not in paid)
            theirs = structs.replace(theirs, owners=owners, helpers=theirs.helpers + paid)
            change.put_bout(other.with_attached(theirs))
