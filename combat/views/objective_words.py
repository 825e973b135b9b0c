"""The one wording of an objective, for every view. All that comes back is plain text."""

from collections.abc import Sequence

from combat.board.grid import Hex, distance, hex_name
from combat.rules.objectives import BREAKS, subjects
from combat.rules.purpose import Objective
from combat.rules.routines import path_through
from combat.rules.secrecy import is_murky
from combat.rules.state import Fight, Fighter
from combat.views.pronunciation import say_hp
from combat.words import abridged, capital, counted, plain

_MOST_NAMED = 3


def landmark(fight: Fight, hexes: Sequence[Hex]) -> str:
    """`the bridge`, if the map has the same label for them all; else empty."""
    labels = {plain(fight.field.labels.get(at, "")) for at in hexes}
    label = labels.pop() if len(labels) == 1 else ""
    has_article = label.casefold().startswith(("the ", "a ", "an "))
    return f"the {label}" if label and not has_article else label


def place(fight: Fight, hexes: Sequence[Hex]) -> str:
    """`the bridge`, or else `C3, C4 and 3 more`."""
    names = [hex_name(at) for at in hexes]
    return landmark(fight, hexes) or abridged(names or ["a place off the map"], _MOST_NAMED)


def goal_name(fight: Fight, objective: Objective, hexes: Sequence[Hex]) -> str:
    """What to call its `hexes`, which the builder may not have named."""
    unnamed = {
        "hold": "the ground to hold",
        "bar": "the ground to keep them off",
        "escort": "the route's end",
        "break": f"the {fight.kind_word(hexes[0])} to break",
    }
    return landmark(fight, hexes) or unnamed.get(objective.kind, "the place to reach")


def title(fight: Fight, objective: Objective) -> str:
    """`Hold the bridge`, with no full stop."""
    if name := plain(objective.name).removesuffix("."):
        return capital(name)
    whom, where = plain(objective.label), place(fight, objective.hexes)
    goal = place(fight, objective.hexes[-1:])
    goer = whom or ("everybody" if objective.everyone else "")
    scenery = where if landmark(fight, objective.hexes) else f"what stands at {where}"
    return {
        "hold": f"Hold {where}",
        "survive": "Survive",
        "protect": f"Protect {whom or 'your ally'}",
        "bar": f"Keep the enemy off {where}",
        "escort": f"Escort {whom or 'your ally'} to {goal}",
        "reach": f"Get {goer} to {where}" if goer else f"Reach {where}",
        "fell": f"Fell {whom or 'every enemy'}",
        "break": f"Break {whom or scenery}",
        "oust": f"Put {whom or 'every enemy'} off "
        + (landmark(fight, objective.hexes) or "the platform"),
    }[objective.kind]


def _to_go(fight: Fight, objective: Objective, about: list[Fighter]) -> str:
    """An escort's is by its route. Others choose their own way, so theirs is as the crow flies."""
    if objective.kind == "escort":
        route = [about[0].at, *objective.hexes[objective.done :]]
        return f"{counted(len(path_through(fight.book, fight.field, route)), 'hex', 'hexes')} to go"
    gaps = [min(distance(each.at, at) for at in objective.hexes) for each in about]
    if objective.everyone and len(gaps) > 1:
        return f"{gaps.count(0)} of {len(gaps)} there"
    away = f"{counted(min(gaps), 'hex', 'hexes')} away"
    return f"nearest is {plain(about[gaps.index(min(gaps))].name)}, {away}" if gaps[1:] else away


def tally(fight: Fight, objective: Objective, spoken: bool = False) -> str:
    """`2 of 5 rounds`, `4 hexes to go`; or empty."""
    kind = objective.kind
    if kind in ("hold", "survive"):
        return f"{objective.done} of {counted(objective.rounds, 'round')}"
    if kind == "break" and objective.hexes:
        whole = sum(fight.field.kind(at) in BREAKS for at in objective.hexes)
        return f"{whole} to break" if len(objective.hexes) > 1 else ""
    named = subjects(fight, objective) if fight.purpose else []
    about = [each for each in named if each.is_fighting]
    if not about or not objective.fits(fight.field):
        return ""
    if kind in ("escort", "reach"):
        return _to_go(fight, objective, about)
    if len(about) == 1 and objective.who and kind != "oust":
        return say_hp(about[0].hp, about[0].max_hp, fight.spar, spoken=spoken)
    if kind == "protect":
        return f"{len(about)} standing"
    # The fight is as one side sees it, and the dark may hold more.
    return f"{len(about)} {'known of' if is_murky(fight) and kind != 'break' else 'to go'}"


def progress(fight: Fight, objective: Objective, *, spoken: bool = False) -> str:
    """`2 of 5 rounds`, `4 hexes to go, 3 rounds left`, `met`, `failed`, `waiting`; or empty."""
    if not objective.is_open:
        return objective.state
    left = objective.rounds_left
    parts = (tally(fight, objective, spoken), left and f"{counted(left, 'round')} left")
    return ", ".join(part for part in parts if part)


def with_progress(fight: Fight, objective: Objective, *, spoken: bool = False) -> str:
    """`Hold the bridge: 2 of 5 rounds`, with no full stop."""
    parts = (title(fight, objective), progress(fight, objective, spoken=spoken))
    return ": ".join(part for part in parts if part)
