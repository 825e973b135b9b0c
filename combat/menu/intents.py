"""Moves named by their purpose, for players who do not read a map. Each picks one hex."""

from collections.abc import Iterable

from combat.rules.grid import Hex, distance, hex_name
from combat.rules.legality import IllegalOrder
from combat.rules.orders import Orders
from combat.rules.preview import aim, reachable
from combat.rules.pushes import straight_back
from combat.rules.sight import obstacle
from combat.rules.state import Fight, Fighter
from combat.rules.terrain import HARMFUL, HAZARDS, Terrain
from combat.rules.traits import weapon_of

# Far enough to cross any map, for when nothing that fits is within this round's reach.
_ANY_DISTANCE = 999


def _walks(fight: Fight, me: Fighter, orders: Orders, points: int | None = None) -> dict[Hex, int]:
    costs = reachable(fight, me.id, orders, points)
    return {at: cost for at, cost in costs.items() if fight.field.kind(at) not in HARMFUL}


def _cheapest(costs: dict[Hex, int], hexes: Iterable[Hex], lack: str) -> Hex:
    best = min(hexes, key=lambda at: (costs[at], at), default=None)
    if best is None:
        raise IllegalOrder(f"{lack} 'combat scan' tells what is round you.")
    return best


def cover(fight: Fight, me: Fighter, orders: Orders) -> Hex:
    costs = _walks(fight, me, orders, _ANY_DISTANCE)
    covers = (at for at in costs if fight.field.kind(at) is Terrain.COVER)
    return _cheapest(costs, covers, "There is no free cover that you can walk to.")


def high_ground(fight: Fight, me: Fighter, orders: Orders) -> Hex:
    """The highest within reach; with nothing higher within reach, the nearest that is higher."""
    height = fight.field.height
    costs = _walks(fight, me, orders)
    level = max(height(me.at) + 1, *map(height, costs), height(me.at))
    if not any(height(at) >= level for at in costs):
        costs = _walks(fight, me, orders, _ANY_DISTANCE)
    higher = (at for at in costs if height(at) >= level)
    return _cheapest(costs, higher, "There is no higher ground that you can walk to.")


def safe(fight: Fight, me: Fighter, orders: Orders) -> Hex:
    """Off hazards, out of enemies' range, not beside a hazard, and far from enemies."""
    field, enemies = fight.field, fight.enemies(me)
    costs = _walks(fight, me, orders)
    if not costs:
        raise IllegalOrder("Every hex within reach is a hazard. Try 'options reckless on'.")
    beside_harm = set(
        field.outline.hexes(field.outline.grown(field.board.footing & ~field.board.safe))
    )

    ranges = [(e.at, fight.book.range(weapon_of(fight.book, e, shooting=True))) for e in enemies]

    def danger(at: Hex) -> tuple[bool, int, bool, int, int]:
        exposed = sum(not obstacle(field, there, at, reach) for there, reach in ranges)
        gap = min((distance(at, enemy.at) for enemy in enemies), default=0)
        return field.kind(at) in HAZARDS, exposed, at in beside_harm, -gap, costs[at]

    return min(sorted(costs), key=danger)


def behind(fight: Fight, me: Fighter, orders: Orders, other: Fighter) -> Hex:
    """The far side of `other`, or the free hex beside them that is nearest to it."""
    far_side = other.at + straight_back(me.at, other.at)
    costs = _walks(fight, me, orders, _ANY_DISTANCE)
    beside = [at for at in costs if distance(at, other.at) == 1 and distance(at, far_side) <= 1]
    if far_side in beside:
        return far_side
    return _cheapest(costs, beside, f"You cannot get behind {other.name}, to {hex_name(far_side)}.")


def in_range(fight: Fight, me: Fighter, orders: Orders, other: Fighter) -> Hex:
    """A hex from which a blow would land: for a shooter, the farthest such within reach."""
    reach = fight.book.range(weapon_of(fight.book, me, orders.shooting))

    def lands(costs: dict[Hex, int]) -> list[Hex]:
        near = (at for at in costs if distance(at, other.at) <= reach)
        shooting = orders.shooting
        return [
            a
            for a in near
            if aim(fight, me.id, other.id, shooting=shooting, at=a).status == "in range"
        ]

    costs = _walks(fight, me, orders)
    if hexes := lands(costs):
        farthest = max(distance(at, other.at) for at in hexes)
        hexes = [at for at in hexes if distance(at, other.at) == farthest]
    else:
        costs = _walks(fight, me, orders, _ANY_DISTANCE)
        hexes = lands(costs)
    return _cheapest(costs, hexes, f"No hex that you can walk to has {other.name} in range.")
