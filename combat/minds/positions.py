"""Where a mind might stand this round, and what it could do from there."""

from collections.abc import Iterator
from dataclasses import dataclass

from combat.board.field import Field
from combat.board.grid import Hex, distance
from combat.board.masks import Mask
from combat.board.terrain import Terrain
from combat.minds.estimates import POINT, exposure
from combat.minds.hazard_costs import hazard_cost, push_cost
from combat.minds.reasons import Reason, Why
from combat.minds.situation import Foe, Outlook, Threat
from combat.rules import damage
from combat.rules.book import Ability
from combat.rules.orders import Move, Tactic
from combat.rules.sight import obstacle
from combat.rules.stances import NO_STANCE, Stance
from combat.rules.traits import weapon_of

STAND = Move("stand")
# What getting nearer is worth when no blow can land yet. It grows while nothing happens.
PROGRESS = 0.3
# How often an enemy takes the chance to shove one into something.
_SHOVE_RISK = 0.25


@dataclass(slots=True, eq=False)
class Footing:
    at: Hex  # where it expects to end the round
    threat: Threat
    move: Move | None = None  # None: toward the target, as an attacker goes by default (M3)
    hits: float = 0  # the chance that an attack on the target lands
    edge: int = 0  # on the attack value
    worth: float = 0  # beyond this round's blows
    suffers: int = 0  # raw, from the ground
    inflicts: int = 0  # raw, on the target
    tactic: Tactic | None = None  # the one that it depends on
    leap: Ability | None = None
    shooting: bool = False
    reckless: bool = False
    reason: Reason | None = None


def footing_at(view: Outlook, foe: Foe, at: Hex, hits: float, why: Why | None = None) -> Footing:
    """Going to `at`, and fighting `foe` from there."""
    fight, me = view.fight, view.me
    height = view.height_over(foe, at)
    lasting = 2 * height * POINT
    if view.near_harm & view.bit(at) and foe.range == 1 and not view.traits.steadfast:
        shover = view.meeting(foe, at)
        if distance(shover, at) == 1:
            lasting -= _SHOVE_RISK * POINT * sum(push_cost(fight, shover, me, at))
    # Height is judged at contact, which is at once for those who start side by side (T4).
    engaged = distance(me.at, foe.at) == 1
    return Footing(
        at,
        view.threat(at),
        STAND if at == me.at else Move("to", at=at),
        hits,
        edge=view.height_over(foe, me.at) if engaged else height,
        worth=lasting * view.nature.ground,
        suffers=hazard_cost(fight, at).standing,
        reason=Reason(why, foe.fighter.id, at) if why else None,
    )


def progress(view: Outlook) -> float:
    return PROGRESS * view.nature.aggression * (1 + view.fight.quiet_rounds)


def cheapest(view: Outlook, hexes: Mask) -> list[Hex]:
    """A few of `hexes` that are within this round's walk, the nearest first."""
    found: list[Hex] = []
    for ring in view.rings[: view.points + 1]:
        found += view.outline.hexes(ring & hexes)
        if len(found) >= view.breadth:
            break
    return found[: view.breadth]


def above(field: Field, level: int) -> Mask:
    return field.outline.mask([at for at, height in field.heights.items() if height > level])


def charge(view: Outlook, foe: Foe, rings: list[Mask], points: int) -> Footing | None:
    """Straight at `foe`, if `rings` lead there."""
    beside = view.board.beside(foe.at)
    cost = view.cost(beside, rings)
    if cost is None:
        return None
    if cost <= points:
        end, hits = next(view.outline.hexes(rings[cost] & beside)), 1.0
    else:
        last = next(ring for ring in rings[points::-1] if ring)
        end = min(view.outline.hexes(last), key=lambda at: distance(at, foe.at))
        hits = foe.comes if cost <= points + foe.points else 0
    footing = footing_at(view, foe, end, hits, "close in" if cost else None)
    footing.move = None
    footing.worth += progress(view) * (1 if cost <= points else 0.8)
    return footing


def _shove(view: Outlook, foe: Foe, base: Footing, stance: Stance) -> Iterator[Footing]:
    """From where it stands, or from a side that it can get round to before its first blow."""
    fight, me = view.fight, view.me
    if foe.traits.steadfast or foe.fighter.id in view.memory.steadfast:
        return
    engaged = distance(me.at, foe.at) == 1
    first_blow = view.book.speed(weapon_of(view.book, me, False)) + view.traits.speed
    steps = view.points // max(1, first_blow) if engaged else view.points
    works = 0.9 if engaged else 0.8 * (1 - foe.comes)
    for at in view.outline.hexes(view.board.beside(foe.at) & sum(view.rings[: steps + 1])):
        entering, standing = push_cost(fight, at, foe.fighter, foe.at)
        # One who was ordered to a hex walks back to it, and draws the target out again.
        direct = at == base.at
        if raw := round(works * (entering + standing if direct else entering)):
            footing = footing_at(view, foe, at, 1 if engaged else base.hits, "shove")
            footing.move = None if direct else footing.move
            footing.tactic, footing.inflicts = Tactic(stance.key), raw
            footing.suffers += sum(hazard_cost(fight, foe.at))
            footing.worth += progress(view)
            yield footing


def _posts(view: Outlook, foe: Foe) -> Iterator[Footing]:
    """Better ground, on which to let the enemy come."""
    field, me = view.field, view.me
    engaged = distance(me.at, foe.at) == 1
    wanted: dict[Hex, Why] = {}
    if hazard_cost(view.fight, me.at).standing:
        wanted |= dict.fromkeys(cheapest(view, view.safe), "off hazard")
    elif engaged and view.near_harm & view.bit(me.at):
        wanted |= dict.fromkeys(cheapest(view, view.board.beside(foe.at))[:3], "footing")
    # In the thick of a battle there is no choosing one's ground.
    free = not view.is_battle or not foe.zone & view.bit(me.at)
    # Nor does one walk away from a foe whom a single blow would finish.
    free = free and not (engaged and foe.fighter.hp == 1)
    if free and field.heights and view.nature.ground and view.fight.quiet_rounds < 2:
        floor = min(field.height(me.at), field.height(foe.at))
        wanted |= dict.fromkeys(cheapest(view, above(view.field, floor)), "high ground")
    for at, why in wanted.items():
        apart = distance(at, foe.at)
        in_time = engaged or (view.cost(view.bit(at)) or 0) < apart
        if in_time or why == "off hazard":
            met = foe.comes_to(view.bit(at))
            footing = footing_at(view, foe, at, 1 if apart == 1 else met, why)
            footing.worth += PROGRESS * view.nature.aggression * max(footing.hits, foe.comes) - 0.02
            yield footing


def melee(view: Outlook, foe: Foe) -> Iterator[Footing]:
    base = charge(view, foe, view.rings, view.points)
    if base:
        base.hits *= 1 - foe.forecast.runs
        yield base
        for stance in view.book.stances.values():
            if stance.shoves and view.near_harm & view.bit(foe.at) and view.thinks_of():
                yield from _shove(view, foe, base, stance)
    if (not base or base.hits < 0.8) and view.points:
        for stance in view.swift_stances:
            rings = list(view.ground(light=stance.light).outward(view.me.at))
            swift = charge(view, foe, rings, view.points_in(stance))
            if swift and (not base or (swift.hits == 1 and view.thinks_of())):
                swift.tactic = Tactic(stance.key)
                swift.reason = Reason("swift", foe.fighter.id, name=stance.name)
                yield swift
    if view.thinks_of() or hazard_cost(view.fight, view.me.at).standing:
        yield from _posts(view, foe)


def _shot(view: Outlook, foe: Foe, at: Hex, why: Why) -> Footing:
    field, me, numbers = view.field, view.me, view.book.numbers
    reach = view.book.range(weapon_of(view.book, me, True))
    clear = [not obstacle(field, each, foe.at, reach) for each in (me.at, at)]
    hits = (0.3 if clear[0] else 0) + (0.7 if clear[1] else 0)
    footing = footing_at(view, foe, at, hits, why)
    crowded = distance(me.at, view.enemies[0].at) == 1
    footing.shooting = True
    footing.edge = damage.height_bonus(
        field.height(me.at if clear[0] else at), field.height(foe.at)
    )
    footing.edge += sum(damage.shot_terms(numbers, crowded=crowded, moving=at != me.at).values())
    footing.edge += 0 if foe.comes else exposure(view.book, shot_on=field.kind(foe.at))
    gap = min((distance(at, each.at) for each in view.foes if each.range == 1), default=0)
    footing.worth += progress(view) * footing.hits + 0.03 * view.nature.distance * min(gap, reach)
    return footing


def _retreats(view: Outlook, foe: Foe, chaser: Foe, in_range: Mask) -> Iterator[Footing]:
    for stance in (NO_STANCE, *view.swift_stances):
        ground = view.ground(light=stance.light)
        ground.free &= in_range
        farthest = ground.farthest(view.me.at, view.points_in(stance), chaser.at)
        for at in list(view.outline.hexes(farthest))[: min(3, view.breadth - 1)]:
            footing = _shot(view, foe, at, "distance")
            footing.tactic = Tactic(stance.key) if stance.key else None
            yield footing


def ranged(view: Outlook, foe: Foe) -> Iterator[Footing]:
    field, me = view.field, view.me
    here = _shot(view, foe, me.at, "shoot")
    if not here.hits and view.points:
        # An attacker left to themselves walks only until they have a shot, and at no penalty.
        here.move, here.hits, here.worth = None, 0.7, here.worth + progress(view)
    yield here
    if not view.points or not view.nature.distance or not view.thinks_of():
        return
    in_range = view.outline.disc(foe.at, view.book.range(weapon_of(view.book, me, True)))
    chaser = next((each for each in view.foes if each.comes and each.zone & view.bit(me.at)), None)
    if chaser:
        yield from _retreats(view, foe, chaser, in_range)
    if any(each.range > 1 for each in view.foes):
        covers = view.board.where(frozenset([Terrain.COVER]))
        yield from (_shot(view, foe, at, "cover") for at in cheapest(view, covers & in_range)[:2])
    high = above(field, field.height(me.at)) & in_range
    yield from (_shot(view, foe, at, "high ground") for at in cheapest(view, high)[:2])
