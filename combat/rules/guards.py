"""What a guard can see from where they stand (N2)."""

from functools import cache
from typing import Literal

from combat.board.field import Field
from combat.board.grid import Hex, angle, distance, turned, within
from combat.board.masks import Mask
from combat.board.terrain import BLOCKS_WATCH, Terrain
from combat.rules.book import Rulebook
from combat.rules.effects import Traits
from combat.rules.state import Fight, Fighter
from combat.rules.traits import PLAIN, traits_of
from combat.rules.watch import Watch, is_post

HALF_ARC = 60

Clearness = Literal["plain", "glimpse"]


def behind(at: Hex, watch: Watch) -> tuple[Hex, ...]:
    """The three hexes from which a guard can be taken down."""
    return tuple(at + turned(watch.facing, sixths) for sixths in (2, 3, 4))


def post_facings(guard: Fighter) -> tuple[int, ...]:
    """The ways that an unaware guard at a post faces, one round each. Else none."""
    watch = guard.watch
    if watch is None or watch.alert != "unaware" or not is_post(guard.route, guard.at):
        return ()
    return watch.looks or (watch.facing,)


@cache
def _arc(facing: int, sight: int) -> frozenset[int]:
    """What lies ahead of a guard, as offsets from their hex."""
    return frozenset(
        offset
        for offset in within(0, sight)
        if offset and abs((angle(0, offset) - angle(0, facing) + 180) % 360 - 180) <= HALF_ARC
    )


def faces(book: Rulebook, field: Field, at: Hex, facing: int, there: Hex) -> bool:
    """Whether `there` is before their eyes, whatever the light."""
    is_ahead = there - at in _arc(facing, book.numbers.watch_sight)
    return is_ahead and field.is_clear(at, there, BLOCKS_WATCH)


def _sight(book: Rulebook, field: Field, there: Hex) -> int:
    numbers = book.numbers
    if field.light == "bright" or there in field.lit_by(book.lights):
        return numbers.watch_sight
    return numbers.dim_sight if field.light == "dim" else numbers.dark_sight


def clearness(
    book: Rulebook,
    field: Field,
    at: Hex,
    facing: int,
    eyes: Traits,
    there: Hex,
    shape: Traits = PLAIN,
) -> Clearness | None:
    """How well a guard would see somebody `there`."""
    if eyes.helpless or not faces(book, field, at, facing, there):
        return None
    apart = distance(at, there)
    if apart == 1:
        return "plain"
    farthest = _sight(book, field, there)
    if apart > farthest or eyes.blind or shape.hidden or field.kind(there) == Terrain.COVER:
        return None
    return "plain" if 2 * apart <= farthest else "glimpse"


def in_view(
    book: Rulebook, field: Field, at: Hex, facing: int, eyes: Traits, shape: Traits = PLAIN
) -> Mask:
    """The hexes with footing on which a guard would see somebody, however well."""
    numbers = book.numbers
    sights = numbers.watch_sight, numbers.dim_sight, numbers.dark_sight, book.lights
    key = at, facing, eyes.helpless, eyes.blind, shape.hidden, sights
    if key not in field.views:
        ahead = filter(field.has_footing, (at + each for each in _arc(facing, numbers.watch_sight)))
        field.views[key] = field.outline.mask(
            there for there in ahead if clearness(book, field, at, facing, eyes, there, shape)
        )
    return field.views[key]


def watched(fight: Fight, guard: Fighter) -> dict[Hex, Clearness]:
    """The hexes with footing that a guard has in view as the round begins."""
    book, field, watch = fight.book, fight.field, guard.watch
    if watch is None or not fight.stealth or not guard.is_fighting:
        return {}
    eyes = traits_of(book, guard)
    return {
        there: seen
        for there in field.outline.hexes(in_view(book, field, guard.at, watch.facing, eyes))
        if (seen := clearness(book, field, guard.at, watch.facing, eyes, there))
    }


def guards_of(fight: Fight) -> list[Fighter]:
    """Those who stand on watch. Once the alarm is raised there are none."""
    return [each for each in fight.standing if each.watch] if fight.stealth else []
