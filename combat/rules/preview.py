"""What orders would do if nobody else moved: the engine itself, run on what the fighter sees."""

from collections.abc import Iterator
from itertools import repeat
from typing import Literal

from msgspec import Struct, structs

from combat.rules import events as ev
from combat.rules.areas import area_of
from combat.rules.dice import Dice
from combat.rules.grid import Hex, distance
from combat.rules.opening import actor_for, completed
from combat.rules.orders import Action, Move, Orders
from combat.rules.pushes import is_fall, straight_back, what_stops
from combat.rules.round import resolve
from combat.rules.scene import Scene
from combat.rules.scenery import blast_area, chain
from combat.rules.sight import makes_out, obstacle
from combat.rules.state import Fight, Fighter
from combat.rules.targets import ability_in, points_for
from combat.rules.terrain import HAZARDS, Terrain
from combat.rules.traits import traits_of, weapon_of
from combat.rules.walker import Walker

_STILL = Orders(Action("wait"))


class _Feeble(Dice):
    """Every die shows 1 and no chance comes true, so that luck ends no previewed walk."""

    def __init__(self) -> None:
        super().__init__("", 0)

    def faces(self, who: str, purpose: str) -> Iterator[int]:
        return repeat(1)

    def luck(self, who: str, purpose: str) -> float:
        return 1.0


class Path(Struct, frozen=True):
    hexes: tuple[Hex, ...]  # each that is entered, in order
    cost: int
    points: int
    end: Hex
    crosses: tuple[tuple[Hex, Terrain], ...]  # the hazards among them
    raw: int  # from the ground, standing at the round's end included
    short: ev.HaltCause | None  # why it stops before it is over


def path(fight: Fight, who: str, orders: Orders) -> Path:
    """The walk that `orders` make: the ordered move, or else the default one (M3)."""
    me = fight.fighters[who]
    if orders.tactic and orders.tactic.kind == "shove":
        orders = structs.replace(orders, tactic=None)
    everyone = dict.fromkeys(fight.fighters, _STILL) | {who: orders}
    _, events = resolve(fight, everyone, _Feeble())
    mine = [event for event in events if event.who == who]
    steps = [event for event in mine if isinstance(event, ev.Stepped)]
    hexes = tuple(step.to for step in steps)
    kind = fight.field.kind
    return Path(
        hexes=hexes,
        cost=sum(step.cost for step in steps),
        points=_points(fight, me, orders),
        end=hexes[-1] if hexes else me.at,
        crosses=tuple((at, kind(at)) for at in hexes if kind(at) in HAZARDS),
        raw=sum(e.raw for e in mine if isinstance(e, ev.Harmed) and e.cause not in me.conditions),
        short=next((event.cause for event in mine if isinstance(event, ev.Halted)), None),
    )


def path_to(fight: Fight, who: str, orders: Orders, to: Hex) -> Path:
    return path(fight, who, structs.replace(orders, move=Move("to", at=to)))


def _points(fight: Fight, me: Fighter, orders: Orders) -> int:
    actor = actor_for(fight, me, completed(fight, me, orders, set(fight.fighters)))
    return points_for(fight, actor.traits, actor.orders)


def _walker(fight: Fight, me: Fighter, orders: Orders) -> Walker:
    actor = actor_for(fight, me, completed(fight, me, orders, set(fight.fighters)))
    others = [actor_for(fight, other, _STILL) for other in fight.standing if other.id != me.id]
    scene = Scene(fight, _Feeble(), [actor, *others])
    return Walker(scene, actor, points_for(fight, actor.traits, actor.orders))


def reachable(fight: Fight, who: str, orders: Orders, points: int | None = None) -> dict[Hex, int]:
    """Each hex that `move HEX` would reach, with its cost; `points` in place of the round's own."""
    walker = _walker(fight, fight.fighters[who], orders)
    budget = walker.points if points is None else points
    ground = walker.ground()
    outline, field = ground.outline, fight.field
    # A walk may end on a hazard that it would not cross: any when careful, and oil always.
    ends = field.board.footing & ~walker.scene.crowd & ~field.board.safe
    if walker.actor.traits.fears:
        ends &= ground.free
    ground.free &= ~outline.mask(at for at, kind in field.terrain.items() if kind is Terrain.OIL)
    ground.free |= 1 << outline.index[walker.actor.at]
    ends &= ~ground.free
    costs: dict[Hex, int] = {}
    for cost, ring in zip(range(budget + 1), ground.outward(walker.actor.at), strict=False):
        costs |= dict.fromkeys(outline.hexes(ring), cost)
        for at in outline.hexes(outline.onward(ring, ground.ways) & ends):
            if cost + ground.cost(at) <= budget:
                costs.setdefault(at, cost + ground.cost(at))
    return costs


class Aim(Struct, frozen=True):
    distance: int
    status: Literal["in range", "out of range", "blocked"]
    cover: bool  # it would count against this attacker


def aim(
    fight: Fight, who: str, target: str, *, shooting: bool | None = None, at: Hex | None = None
) -> Aim:
    """How `target` stands to an attack by `who`, from their hex or from `at`."""
    book, field = fight.book, fight.field
    me, other = fight.fighters[who], fight.fighters[target]
    at = me.at if at is None else at
    cause = obstacle(field, at, other.at, book.range(weapon_of(book, me, shooting)))
    eyes, shape = traits_of(book, me), traits_of(book, other)
    apart = distance(at, other.at)
    cover = field.kind(other.at) is Terrain.COVER and apart > 1
    if cause == "range":
        return Aim(apart, "out of range", cover)
    clear = not cause and makes_out(field, book.numbers, at, eyes, other.at, shape)
    return Aim(apart, "in range" if clear else "blocked", cover)


class Landing(Struct, frozen=True):
    at: Hex  # where the one shoved ends
    stopped_by: Literal["wall", "edge", "rise", "occupied", "steadfast"] | None
    falls: bool


def landing(fight: Fight, pusher: Hex, target: str) -> Landing:
    """Where a shove from the direction of hex `pusher` would put `target`."""
    other = fight.fighters[target]
    to = other.at + straight_back(pusher, other.at)
    steadfast = traits_of(fight.book, other).steadfast
    stop = what_stops(
        fight.field, other.at, to, bool(fight.occupant(to)), steadfast, other.has_fallen
    )
    if stop == "brink":
        return Landing(other.at, None, True)
    if stop:
        return Landing(other.at, stop, False)
    return Landing(to, None, is_fall(fight.field, other.at, to) and not other.has_fallen)


def covered(fight: Fight, who: str, orders: Orders) -> list[Hex]:
    """The hexes that the areas and blasts in `orders` would cover if nobody moved."""
    me = fight.fighters[who]
    orders = completed(fight, me, orders, set(fight.fighters))
    hexes: list[Hex] = []
    for choice in (orders.action, orders.tactic):
        if choice is None:
            continue
        at = fight.fighters[choice.who].at if choice.who else choice.at
        ability = ability_in(fight, me, choice)
        if at is not None and ability and ability.area:
            hexes += area_of(fight.field, ability, me.at, at)
        elif at is not None and choice.kind == "detonate":
            hexes += [h for crate in chain(fight.field, at) for h in blast_area(fight.field, crate)]
    return sorted(set(hexes))
