"""How a character stands toward fighting: busy, knocked out, protected, or free."""

from collections.abc import Callable
from math import ceil

from combat.live import clock, pace, store
from combat.live.bout import Bout
from combat.live.errors import Refused
from combat.live.readers import Character
from combat.rules.secrecy import known
from combat.words import counted, listed, plain

# Nobody is attacked in the moment that they log in. Walking on ends it sooner.
ARRIVAL_SECONDS = 20

# Each gives the reason why a character is taken up with something else, such as an activity.
engagements: list[Callable[[Character], str | None]] = []


def name_of(character: Character) -> str:
    return plain(character.key)


def duration(seconds: float) -> str:
    if seconds < 90:
        return counted(max(1, ceil(seconds)), "second")
    hours, minutes = divmod(ceil(seconds / 60), 60)
    parts = [counted(hours, "hour")] * bool(hours) + [counted(minutes, "minute")] * bool(minutes)
    return " ".join(parts)


def claimants(bout: Bout) -> list[str]:
    """The players who hold a claim on the fight's NPCs: those standing and at their keyboards."""
    if bout.fight.spar or not any(fighter.mind for fighter in bout.fight.standing):
        return []
    return [bout.fight.fighters[who].name for who in sorted(pace.present(bout))]


def doing(character: Character) -> str:
    """What others in the room can see of it, or nothing."""
    bout = store.bout_of(character.id)
    if bout is None:
        return "knocked out" if store.sheet_of(character.id).is_down else ""
    me, seen = bout.fight.fighters[bout.who_is(character.id) or ""], known(bout.fight, None)
    names = [enemy.name for enemy in bout.fight.enemies(me) if enemy.id in seen]
    whom = listed(names) if 0 < len(names) < 4 else "several" if names else "someone unseen"
    verb = (
        "sparring with"
        if bout.fight.spar
        else "engaged by"
        if me.mind and claimants(bout)
        else "fighting"
    )
    return f"{verb} {whom}"


def must_be_awake(character: Character) -> None:
    sheet = store.sheet_of(character.id)
    if sheet.is_down:
        raise Refused(f"You are knocked out, and wake in {duration(sheet.wakes_at - clock.now())}.")


def must_be_out_of_combat(character: Character, instead: str = "") -> None:
    must_be_awake(character)
    if store.bout_of(character.id):
        raise Refused(f"Not in the middle of a fight. {instead}".strip())


def must_be_free(character: Character) -> None:
    """Free to start or join a fight."""
    must_be_out_of_combat(character)
    if reason := next(filter(None, (engaged(character) for engaged in engagements)), None):
        raise Refused(reason)


def why_unfit(character: Character) -> str | None:
    """Why no fight of any kind can be brought to this player."""
    name = name_of(character)
    if not character.sessions.count():
        return f"{name} is not connected."
    if store.sheet_of(character.id).is_down:
        return f"{name} is knocked out."
    if any(engaged(character) for engaged in engagements):
        return f"{name} is away on an activity."
    return None


def why_protected(character: Character) -> str | None:
    """Why this player cannot be attacked now, whatever the zone (E4)."""
    if reason := why_unfit(character):
        return reason
    now, name = clock.now(), name_of(character)
    if (left := store.sheet_of(character.id).grace_until - now) > 0:
        return f"{name} has just lost a fight, and cannot be attacked for {duration(left)}."
    if (left := (character.ndb.logged_in_at or 0) + ARRIVAL_SECONDS - now) > 0:
        return f"{name} has only just arrived, and cannot be attacked for {duration(left)}."
    return None
