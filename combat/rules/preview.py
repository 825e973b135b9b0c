"""What a fighter could do from where they stand: walk, aim and push. For orders, see `dry_run`."""

from typing import Literal

from msgspec import Struct

from combat.board.grid import Hex, distance, neighbours
from combat.rules.damage import is_covered
from combat.rules.dry_run import STILL
from combat.rules.loaded_dice import LoadedDice
from combat.rules.order_outcome import Displacement
from combat.rules.orders import Orders
from combat.rules.pushes import Slide, slide, straight_back
from combat.rules.resolution import Resolution
from combat.rules.round_start import actor_for, completed
from combat.rules.sight import makes_out, obstacle
from combat.rules.state import Fight, Fighter
from combat.rules.targets import points_for
from combat.rules.traits import traits_of, weapon_of
from combat.rules.walker import Walker


def _walker(fight: Fight, me: Fighter, orders: Orders) -> Walker:
    actor = actor_for(fight, me, completed(fight, me, orders, set(fight.fighters)))
    others = [actor_for(fight, other, STILL) for other in fight.standing if other.id != me.id]
    resolution = Resolution(fight, LoadedDice({}), [actor, *others])
    return Walker(resolution, actor, points_for(fight, actor.traits, actor.orders))


def reachable(fight: Fight, who: str, orders: Orders, points: int | None = None) -> dict[Hex, int]:
    """Each hex that `move HEX` would reach, with its cost; `points` in place of the round's own."""
    walker = _walker(fight, fight.fighters[who], orders)
    budget = walker.points if points is None else points
    ground = walker.ground()
    outline, field, book = ground.outline, fight.field, fight.book
    # A walk may end on a hazard that it would not cross: any when careful, and a sure slip always.
    slippery = frozenset(kind for kind in book.hazards if book.slip_chance(kind) >= 1)
    ends = field.board.where(book.harmful | slippery) & field.bounds & ~walker.resolution.crowd
    if walker.actor.traits.fears:
        ends &= ground.free
    ground.free &= ~field.board.where(slippery)
    ground.free |= 1 << outline.index[walker.actor.at]
    ends &= ~ground.free
    costs: dict[Hex, int] = {}
    for cost, ring in zip(range(budget + 1), ground.outward(walker.actor.at), strict=False):
        costs |= dict.fromkeys(outline.hexes(ring), cost)
        for at in outline.hexes(outline.onward(ring, ground.ways) & ends):
            if cost + ground.cost(at) <= budget:
                costs.setdefault(at, cost + ground.cost(at))
    return costs


def _cost_of_walking(walker: Walker, goal: Hex) -> int | None:
    """Step by step, as in a round. None if they do not get there."""
    resolution, actor = walker.resolution, walker.actor
    resolution.place({actor: actor.was.at})
    walker.goal, spent, tripped = goal, 0, False
    while actor.at != goal:
        to, cost = walker.next_step((), 0)
        spent += cost
        if tripped or to == actor.at or spent > walker.points:
            return None
        kind = resolution.field.kind
        tripped = resolution.book.ends_walk(kind(to), kind(actor.at))
        resolution.place({actor: to})
    return spent


def sure_reach(fight: Fight, who: str, orders: Orders) -> dict[Hex, int]:
    """`reachable`, less where a route would not do: one that trips, or that fear cuts short."""
    costs = reachable(fight, who, orders)
    walker = _walker(fight, fight.fighters[who], orders)
    kinds = {fight.field.kind(at) for at in costs}
    crossed = kinds if walker.actor.orders.reckless else kinds - fight.book.harmful
    may_trip = any(fight.book.ends_walk(kind, origin) for kind in crossed for origin in kinds)
    if not may_trip and not walker.actor.traits.fears:
        return costs
    return {at: cost for at in costs if (cost := _cost_of_walking(walker, at)) is not None}


class Aim(Struct, frozen=True):
    distance: int
    status: Literal["in range", "out of range", "blocked"]
    cover: bool  # it would count against this attacker


def aim(
    fight: Fight,
    who: str,
    target: str,
    *,
    shooting: bool | None = None,
    at: Hex | None = None,
    within: int | None = None,
) -> Aim:
    """How `target` stands to an attack by `who`, from their hex or from `at`.

    `within` is an ability's range, in place of the weapon's.
    """
    book, field = fight.book, fight.field
    me, other = fight.fighters[who], fight.fighters[target]
    at = me.at if at is None else at
    cause = obstacle(field, at, other.at, within or book.range(weapon_of(book, me, shooting)))
    eyes, shape = traits_of(book, me), traits_of(book, other)
    apart = distance(at, other.at)
    cover = is_covered(field.kind(other.at), apart)
    if cause == "range":
        return Aim(apart, "out of range", cover)
    seen = other.side == me.side or makes_out(field, book, at, eyes, other.at, shape)
    return Aim(apart, "in range" if seen and not cause else "blocked", cover)


def slide_of(fight: Fight, pusher: Hex, pushed: Fighter, at: Hex, hexes: int = 1) -> Slide:
    """For being forced from `at`, straight away from `pusher`, or toward them if negative."""
    return slide(
        fight.book,
        fight.field,
        at,
        straight_back(pusher, at, hexes),
        abs(hexes),
        lambda to: to == pusher or fight.occupant(to) not in (None, pushed),
        steadfast=traits_of(fight.book, pushed).steadfast,
        has_fallen=pushed.has_fallen,
        clings=bool(pushed.phases),
    )


def ways_off(fight: Fight) -> set[Hex]:
    """The hexes off the platform to which a shove from on it can send somebody."""
    field = fight.field
    footing = set(filter(field.has_footing, field.platform))
    slides = (
        slide(
            fight.book,
            field,
            at,
            straight_back(pusher, at),
            1,
            lambda _: False,
            steadfast=False,
            has_fallen=False,
            clings=False,
        )
        for at in footing
        for pusher in footing.intersection(neighbours(at))
    )
    return {each.hexes[-1] for each in slides if each.ousts}


def shove_from(fight: Fight, pusher: Hex, target: str) -> Displacement:
    """What a shove from the direction of hex `pusher` would do to `target`."""
    other = fight.fighters[target]
    hexes, stop, _, falls, ousts = slide_of(fight, pusher, other, other.at)
    to = hexes[-1] if hexes else other.at
    return Displacement(target, pusher, other.at, to, stop, falls, ousts)
