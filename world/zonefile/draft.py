"""A world while it is being built, with the place in a file that each part came from."""

from math import inf
from typing import Any, NamedTuple

from combat.yaml.documents import Document, Step
from combat.yaml.faults import Fault
from world.zonefile.maps import Complain
from world.zonefile.model import World


class Origin(NamedTuple):
    document: Document[Any]
    path: tuple[Step, ...] = ()

    def __str__(self) -> str:
        return f"{self.document.file}:{self.document.line(*self.path)}"


class Draft:
    def __init__(self, world: World, faults: list[Fault]) -> None:
        self.world = world
        self.faults = faults
        self.origins: dict[tuple[str, str], Origin] = {}  # by section and key
        # Zones that lost a part to a fault. What seems to be missing there may be that part.
        self.damaged: set[str] = set()
        self.unreadable: set[str] = set()  # those of them that lost a whole file
        self.entrances: set[str] = set()  # those that a builder named

    def at(self, origin: Origin) -> Complain:
        def complain(cause: str, *path: Step, row: int | None = None) -> None:
            self.faults.append(origin.document.fault(cause, *origin.path, *path, row=row))

        return complain

    def about(self, section: str, key: str) -> Complain:
        return self.at(self.origins[section, key])

    def is_whole(self, section: str, key: str) -> bool:
        """Whether an entry has no fault in its own lines, which run on to the next entry's."""
        document, path = self.origins[section, key]
        first = document.line(*path)
        starts = (o.document.line(*o.path) for o in self.origins.values() if o.document is document)
        until = min((line for line in starts if line > first), default=inf)
        return not any(f.file == document.file and first <= f.line < until for f in self.faults)
