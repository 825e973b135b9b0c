"""What a guard can see from where they stand (N2)."""

from typing import Literal

from combat.board.field import Field
from combat.board.grid import Hex, angle, distance, turned, within
from combat.board.terrain import BLOCKS_WATCH, Terrain
from combat.rules.book import Rulebook
from combat.rules.effects import Traits
from combat.rules.state import Fight, Fighter
from combat.rules.traits import PLAIN, traits_of
from combat.rules.watch import Watch

HALF_ARC = 60

Clearness = Literal["plain", "glimpse"]


def behind(at: Hex, watch: Watch) -> tuple[Hex, ...]:
    """The three hexes from which a guard can be taken down."""
    return tuple(at + turned(watch.facing, sixths) for sixths in (2, 3, 4))


def faces(book: Rulebook, field: Field, at: Hex, facing: int, there: Hex) -> bool:
    """Whether `there` is before their eyes, whatever the light."""
    if there == at or distance(at, there) > book.numbers.watch_sight:
        return False
    aside = abs((angle(at, there) - angle(at, at + facing) + 180) % 360 - 180)
    return aside <= HALF_ARC and field.is_clear(at, there, BLOCKS_WATCH)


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


def watched(fight: Fight, guard: Fighter) -> dict[Hex, Clearness]:
    """The hexes with footing that a guard has in view as the round begins."""
    book, field, watch = fight.book, fight.field, guard.watch
    if watch is None or not fight.stealth or not guard.is_fighting:
        return {}
    eyes = traits_of(book, guard)
    return {
        there: seen
        for there in filter(field.has_footing, within(guard.at, book.numbers.watch_sight))
        if (seen := clearness(book, field, guard.at, watch.facing, eyes, there))
    }


def guards_of(fight: Fight) -> list[Fighter]:
    """Those who stand on watch. Once the alarm is raised there are none."""
    return [each for each in fight.standing if each.watch] if fight.stealth else []
