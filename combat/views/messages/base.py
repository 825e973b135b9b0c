"""What all messages have in common."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from combat.board.grid import Hex, hex_name

HexName = Annotated[str, Meta(pattern=r"^[A-Z]{1,2}[0-9]{1,2}$")]


def hex_names(hexes: Iterable[Hex]) -> list[str]:
    return [hex_name(at) for at in hexes]


class Message(Struct, frozen=True):
    """From the server."""

    gmcp: ClassVar[str]


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    """From a client."""

    gmcp: ClassVar[str]


class Offer(Struct, frozen=True, omit_defaults=True):
    """Something to click, and the line that a player would type for it.

    A `main` one is the likely next step. `sure` is a question to ask before sending it.
    """

    label: str
    command: str
    note: str = ""
    main: bool = False
    chosen: bool = False
    why_not: str = ""
    sure: str = ""
