"""A battle that an effect starts, and which of its branches each of its fighters has earned."""

from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec import Struct, structs

from combat.live import store
from combat.live.bout import Bout
from combat.live.errors import contained
from combat.live.readers import Character, find
from combat.live.store import Change
from world import running
from world.life import claims, encounters, parties, spoils
from world.life.standing import why_protected
from world.running.showing import narrate
from world.running.triggers.once import Once, repeatable
from world.running.triggers.scene import Scene, holds_for, players_in, without_world_flags
from world.zoning.scripts import Battle, Deed

# Tags of the fight, so that they outlast a restart and a reload.
_BRANCHES, _CAUSE = "branches", "cause"


class Cause(Struct, frozen=True, omit_defaults=True):
    """The trigger behind a battle, if any, and whose battle that makes it."""

    trigger: str = ""
    once: Once = Once()
    held: bool = True  # what `if` said of the player who set it off; an `else` may start one too
    path: str = ""  # the branches that led to it from the trigger's first battle: "/won/lost"
    owners: tuple[int, ...] = ()  # it went off for them, or would have
    helpers: tuple[int, ...] = ()  # they only came along

    def after(self, how: str) -> "Cause":
        """For one of the battle's branches, and any battle that it starts."""
        return structs.replace(self, path=f"{self.path}/{how}")


def battles_in(deeds: Sequence[Deed]) -> list[Battle]:
    return [deed.battle for deed in deeds if deed.battle]


def cause_of(bout: Bout) -> Cause:
    return msgspec.json.decode(bout.tags.get(_CAUSE, "{}"), type=Cause)


def _branches_of(bout: Bout) -> Battle | None:
    return msgspec.json.decode(bout.tags.get(_BRANCHES, "null"), type=Battle | None)


def _tag(value: Battle | Cause) -> str:
    return msgspec.json.encode(value).decode()


def _rivals(once: Once) -> list[Bout]:
    """The fights that are under way for something that happens once ever."""
    if once.scope != "world":
        return []
    return [bout for bout in store.bouts.values() if cause_of(bout).once == once]


def can_begin(battle: Battle, player: Character, once: Once) -> bool:
    """Not for one who is busy or protected, nor while it is being fought on their behalf."""
    if player.in_fight or why_protected(player):
        return False
    if not all(map(claims.has_lapsed, _rivals(once))):
        return False
    bouts = filter(None, map(store.bout_of, parties.party_of(player.id).members))
    return not any(bout.tags.get("encounter") == battle.encounter for bout in bouts)


def begin(battle: Battle, player: Character, cause: Cause, change: Change) -> None:
    """Commits `change` with the fight, if there can be one. Raises Refused if the field is full."""
    spec = running.current().encounters.get(battle.encounter)
    if not spec or not can_begin(battle, player, cause.once):
        return
    for rival in _rivals(cause.once):
        claims.end_lapsed(rival)
    foes, options = encounters.encounter(player.location, battle.encounter)
    options["tags"] |= {_BRANCHES: _tag(battle), _CAUSE: _tag(cause)}
    if spec.text:
        for hearer in players_in(player.location):
            change.then(partial(narrate, hearer, spec.text))
    encounters.ambush(player, foes, change, **options)


def _would_have_begun_it(change: Change, bout: Bout, cause: Cause, player: int) -> bool:
    trigger = running.current().triggers.get(cause.trigger)
    if trigger is None:
        return True
    if cause.once.is_used_up(change, player):
        return False
    with contained():  # A hook may fail.
        scene = Scene(find(bout.room), find(player))
        return holds_for(without_world_flags(trigger.test), scene, change) == cause.held
    return False


def with_newcomers_judged(change: Change, bout: Bout) -> Bout:
    """As they enter, since the fight's own triggers may set the very flag that is asked about."""
    if _CAUSE not in bout.tags:
        return bout
    cause = cause_of(bout)
    owners, helpers = list(cause.owners), list(cause.helpers)
    for player in (bout.bodies[who] for who in bout.table.seats):
        if player not in owners + helpers:
            is_owner = _would_have_begun_it(change, bout, cause, player)
            (owners if is_owner else helpers).append(player)
    judged = structs.replace(cause, owners=tuple(owners), helpers=tuple(helpers))
    paid = [each for each in owners if cause.once.has_done(change, each, _spoils_of(cause))]
    return structs.replace(bout, tags=bout.tags | {_CAUSE: _tag(judged)} | spoils.unpaid_tag(paid))


def _spoils_of(cause: Cause) -> str:
    return f"{cause.path}/spoils"


def is_last(bout: Bout) -> bool:
    """Whether winning this fight wins the battle: no other follows from it."""
    battle = _branches_of(bout)
    return battle is not None and not battles_in(battle.won)


def branch_for(change: Change, bout: Bout, player: int, how: str) -> tuple[Deed, ...]:
    """The effects that are due to a player for whom it has ended so."""
    battle, cause = _branches_of(bout), cause_of(bout)
    deeds: tuple[Deed, ...] = getattr(battle, how) if battle else ()
    if player in cause.helpers:
        # They share a defeat, so that the party stays together, but no prize.
        return () if how == "won" else repeatable(deeds)
    if cause.once.has_done(change, player, cause.after(how).path):
        return repeatable(deeds)
    return deeds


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
            change.put_bout(structs.replace(other, tags=other.tags | {_CAUSE: _tag(theirs)}))
