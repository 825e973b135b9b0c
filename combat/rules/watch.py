"""A guard's watch, and the alarm (N1). `noticing` and `alarm` carry them on."""

from typing import Literal

from msgspec import Struct

from combat.board.grid import Hex

Alert = Literal["unaware", "suspicious", "alarmed"]


class Watch(Struct, frozen=True, omit_defaults=True):
    facing: int  # one of the six steps
    looks: tuple[int, ...] = ()  # the ways that a sentry faces, one round each
    alert: Alert = "unaware"
    lead: Hex | None = None  # where they last noticed something
    patience: int = 0  # the rounds for which they will stay suspicious


class Route(Struct, frozen=True, omit_defaults=True):
    """A guard's round, which begins again after its last hex. One hex alone is a post."""

    hexes: tuple[Hex, ...]
    leg: int = 0  # the index of the one that they are heading for


def is_post(route: Route | None, at: Hex) -> bool:
    """Whether a guard with that route has nowhere to go from `at`."""
    return route is None or route.hexes == (at,)


class Alarm(Struct, frozen=True, omit_defaults=True):
    limit: int = 0  # the round at whose end it is raised in any case; 0 is never
    due: int = 0  # the round at whose end an alarmed guard will have raised it
