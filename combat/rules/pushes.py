"""Shoves, and abilities that move a fighter (S4)."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from combat.board.field import Field
from combat.board.grid import Hex, heading
from combat.board.terrain import Terrain
from combat.rules import events as ev
from combat.rules import hazards
from combat.rules.actor import Actor
from combat.rules.book import Rulebook
from combat.rules.resolution import Resolution

Stop = Literal["wall", "edge", "rise", "occupied", "steadfast"]


@dataclass(slots=True, eq=False)
class Thrust:
    by: Actor
    target: Actor
    step: int  # one of the six directions
    hexes: int = 1
    shove: bool = False  # the pusher follows


def straight_back(pusher: Hex, pushed: Hex, hexes: int = 1) -> int:
    """The direction of a push of `hexes`, which is a pull if negative."""
    step = heading(pusher, pushed)
    return step if hexes > 0 else -step


MAX_RISE = 1  # A push carries nobody up more than this (S4).


def _what_stops(field: Field, at: Hex, to: Hex, *, occupied: bool) -> Stop | None:
    """What keeps a fighter from being forced from `at` to `to`."""
    if occupied:
        return "occupied"
    if not field.has(to):
        return "edge"
    if not field.has_footing(to):
        return "wall"
    return "rise" if field.height(to) - field.height(at) > MAX_RISE else None


def _is_fall(book: Rulebook, field: Field, at: Hex, to: Hex) -> bool:
    plunges = field.height(to) < field.height(at) and field.board.is_steep(at, to)
    return plunges or book.hazard(field.kind(to)).brink


class Slide(NamedTuple):
    """Where a push takes a fighter."""

    hexes: list[Hex]  # each that they enter
    stop: Stop | None = None  # what ends it early
    drops: bool = False  # it ends over an edge
    falls: bool = False  # and that is a long fall, which each fighter suffers once at most
    ousts: bool = False  # it ends off the platform


def slide(
    book: Rulebook,
    field: Field,
    at: Hex,
    step: int,
    hexes: int,
    is_taken: Callable[[Hex], object],
    *,
    steadfast: bool,
    has_fallen: bool,
    clings: bool,
) -> Slide:
    """One who `clings` has a phase to come, and cannot be put off a platform."""
    entered: list[Hex] = []
    for _ in range(hexes):
        if steadfast:
            return Slide(entered, "steadfast")
        to = at + step
        stop = _what_stops(field, at, to, occupied=bool(is_taken(to)))
        # Behind a brink is open air, so neither the map's edge nor a chasm holds anybody up.
        open_air = stop in (None, "edge") or field.kind(to) == Terrain.CHASM
        if open_air and book.hazard(field.kind(at)).brink and not has_fallen:
            return Slide(entered, drops=True, falls=True)
        if stop:
            return Slide(entered, stop)
        if field.is_out_of_bounds(to):
            return (
                Slide(entered, "edge") if clings else Slide([*entered, to], drops=True, ousts=True)
            )
        entered.append(to)
        if _is_fall(book, field, at, to):
            return Slide(entered, drops=True, falls=not has_fallen)
        at = to
    return Slide(entered)


def _move(resolution: Resolution, thrust: Thrust, to: Hex) -> None:
    origin = thrust.target.at
    resolution.place({thrust.target: to})
    thrust.target.carried += to - origin
    resolution.tell(ev.Pushed(resolution.segment, thrust.by.id, thrust.target.id, origin, to))
    if not resolution.field.is_out_of_bounds(to):
        hazards.enter(resolution, thrust.target, origin)


def _withdraw(resolution: Resolution, thrust: Thrust) -> None:
    """Moving oneself: it stops short of anything that would hurt."""
    actor, book, field = thrust.target, resolution.book, resolution.field
    for _ in range(thrust.hexes):
        to = actor.at + thrust.step
        risky = field.kind(to) in book.harmful or _is_fall(book, field, actor.at, to)
        stop = _what_stops(field, actor.at, to, occupied=to in resolution.occupant)
        if actor.is_rooted or risky or stop or field.is_out_of_bounds(to):
            return
        _move(resolution, thrust, to)


def _force(resolution: Resolution, thrust: Thrust) -> None:
    by, target = thrust.by, thrust.target
    hexes, stop, drops, falls, ousts = slide(
        resolution.book,
        resolution.field,
        target.at,
        thrust.step,
        thrust.hexes,
        resolution.occupant.get,
        steadfast=target.traits.steadfast,
        has_fallen=target.has_fallen,
        clings=bool(target.was.phases),
    )
    origin = target.at
    for to in hexes:
        _move(resolution, thrust, to)
    if ousts:
        target.ousted_by = by
        resolution.hurt.add(target)
    elif falls:
        hazards.fall(resolution, target, by)
    elif stop and not hexes:
        resolution.tell(ev.Unmoved(resolution.segment, by.id, target.id, stop))
    elif thrust.shove and not drops and not by.traits.immobile:
        behind = by.at
        resolution.place({by: origin})
        resolution.tell(ev.Stepped(resolution.segment, by.id, behind, origin, 0))
        hazards.enter(resolution, by, behind)


def _involved(thrust: Thrust) -> set[Hex]:
    hexes = {thrust.target.at + thrust.step * i for i in range(thrust.hexes + 1)}
    return hexes | {thrust.by.at} if thrust.shove else hexes


def _clashing(thrusts: list[Thrust]) -> set[Thrust]:
    involved = {thrust: _involved(thrust) for thrust in thrusts}
    by_pusher: dict[Actor, set[Hex]] = {}
    for thrust, hexes in involved.items():
        by_pusher.setdefault(thrust.by, set()).update(hexes)
    wanted = Counter(at for hexes in by_pusher.values() for at in hexes)
    return {thrust for thrust, hexes in involved.items() if any(wanted[at] > 1 for at in hexes)}


def push_all(resolution: Resolution, thrusts: list[Thrust]) -> None:
    """One segment's shoves. Different fighters' that share a fighter or a hex all fail."""
    clashing = _clashing(thrusts)
    for thrust in thrusts:
        if thrust in clashing:
            resolution.tell(ev.Unmoved(resolution.segment, thrust.by.id, thrust.target.id, "clash"))
        elif thrust.target.ousted_by:
            continue  # an earlier push has put them off the platform
        elif thrust.by is thrust.target:
            _withdraw(resolution, thrust)
        else:
            _force(resolution, thrust)
