"""Bringing fighters onto a field."""

from collections.abc import Collection
from contextlib import suppress

from msgspec import structs

from combat.board.grid import Hex, distance, hex_at
from combat.rules.ground import ground_of, safe_hexes
from combat.rules.state import MAX_FIGHTERS, Fight, Fighter
from combat.rules.watch import Route

# How far apart enemies begin when the map does not say: a round's charge closes it.
OPENING_GAP = 4


class NoRoom(ValueError):
    """The field has no place for another fighter."""


def free_hex_near(fight: Fight, taken: Collection[Hex], wanted: Hex) -> Hex:
    """`wanted`, or the nearest safe hex that is free, on the same side of any wall if possible."""
    book, field, outline = fight.book, fight.field, fight.field.outline
    free = safe_hexes(book, field) & ~outline.mask(taken)
    if not free:
        raise NoRoom("There is no room on this field for another fighter.")
    if field.has(wanted):
        for ring in ground_of(book, field, reckless=True).outward(wanted):
            if ring & free:
                return next(outline.hexes(ring & free))
    return min(outline.hexes(free), key=lambda at: distance(at, wanted))


def _natural_place(fight: Fight, side: str) -> Hex:
    field = fight.field
    if allies := [fighter for fighter in fight.standing if fighter.side == side]:
        return allies[0].at
    enemies = [fighter.at for fighter in fight.standing]
    centre = hex_at(field.columns // 2, field.rows // 2)
    if starts := [at for at in field.starts if at not in enemies]:
        return max(starts, key=lambda at: min((distance(at, e) for e in enemies), default=0))
    if not enemies:
        return hex_at(field.columns // 2, min(field.rows - 1, field.rows // 2 + OPENING_GAP // 2))
    walkable = ground_of(fight.book, field).reach(enemies[0])
    return min(
        field.outline.hexes(walkable),
        key=lambda at: (
            abs(min(distance(at, enemy) for enemy in enemies) - OPENING_GAP),
            distance(at, centre),
        ),
    )


def _label(fight: Fight, name: str) -> str:
    taken = {fighter.name.casefold() for fighter in fight.fighters.values()}
    labels = (name if number == 1 else f"{name} {number}" for number in range(1, len(taken) + 2))
    return next(label for label in labels if label.casefold() not in taken)


def _on_watch(fight: Fight, guard: Fighter) -> Fighter:
    """One with no route keeps to the hex that they came to. After the alarm none is unaware."""
    assert guard.watch is not None
    watch = guard.watch if fight.stealth else structs.replace(guard.watch, alert="alarmed")
    route = guard.route or Route((guard.at,))
    if route.hexes[route.leg] == guard.at:
        route = Route(route.hexes, (route.leg + 1) % len(route.hexes))
    if not watch.looks:  # so that one who comes back to a post faces as before
        watch = structs.replace(watch, looks=(watch.facing,))
    return structs.replace(guard, watch=watch, route=route)


def enlist(fight: Fight, fighter: Fighter, near: Hex | None = None) -> Fight:
    """Adds a fighter, whatever their `at`: at `near`, else by their allies, else facing the rest.

    A name that is taken gets a number.
    """
    if len(fight.fighters) >= MAX_FIGHTERS:
        raise NoRoom(f"A fight holds {MAX_FIGHTERS} fighters at most.")
    wanted = _natural_place(fight, fighter.side) if near is None else near
    at = free_hex_near(fight, [other.at for other in fight.standing], wanted)
    name, number = _label(fight, fighter.name), len(fight.fighters) + 1
    placed = structs.replace(fighter, at=at, name=name, number=number)
    return fight.with_fighter(_on_watch(fight, placed) if placed.watch else placed)


def out_of_harms_way(fight: Fight, who: str) -> Fight:
    """For a player who has just come, and had no round in which to heed a warning."""
    windups = (each.windup.hexes for each in fight.standing if each.windup)
    ground = (omen.hexes for omen in fight.omens if omen.terrain)
    me, marked = fight.fighters[who], [at for hexes in (*windups, *ground) for at in hexes]
    if me.at in marked:
        with suppress(NoRoom):
            at = free_hex_near(fight, [*marked, *(each.at for each in fight.standing)], me.at)
            return fight.with_fighter(structs.replace(me, at=at))
    return fight
