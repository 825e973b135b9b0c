"""One thing that a round held, and that is worth a sentence."""

from collections import defaultdict
from dataclasses import dataclass, field

from combat.board.grid import Hex
from combat.rules.effects import Position, Wording
from combat.rules.events import BaseEvent, Engaged

# How much a deed matters, when not all can be told.
TRIFLE, MINOR, NOTABLE, GRAVE, FINAL = range(5)
SURE = 10  # it is told whatever else is not

# The kinds of deed in which `a` goes somewhere. Their `b` only gives the direction.
MOVEMENTS = ("step", "move", "short", "footwork", "leap", "withdraw")


@dataclass(slots=True, eq=False)
class Deed:
    segment: int
    key: str  # into each view's own phrases
    weight: int
    a: str
    b: str = ""
    values: dict[str, str | int] = field(default_factory=dict)
    company: list[str] | None = None  # the names of all whom it befell, once the prose joins them
    wording: Wording | None = None  # a stance's or a hazard's own, in place of the phrases
    contact: Engaged | None = None  # that a blow came of
    position: Position | None = None  # whose bonus counted
    under: list[str] = field(default_factory=list)  # who are, or were, on a wind-up's hexes
    # With either of these it may be `gathered` with its like.
    group: list[str] = field(default_factory=list)  # all who did it, of whom `a` is the first
    hexes: list[Hex] = field(default_factory=list)
    event: BaseEvent | None = None  # with which it began

    @property
    def kind(self) -> str:
        return self.key.partition(".")[0]

    @property
    def own_prose(self) -> tuple[str, ...]:
        return (self.wording.prose or (self.wording.speech,)) if self.wording else ()

    def concerns(self, who: str | None) -> bool:
        named = (self.a, self.b, self.values.get("c"), *self.under, *self.group)
        return who is not None and who in named


class DeedList:
    """A round's deeds so far, in the order in which they began."""

    def __init__(self) -> None:
        self.deeds: list[Deed] = []
        self.open: dict[tuple[object, ...], Deed] = {}  # those that later events may add to
        self.history: defaultdict[str, list[Deed]] = defaultdict(list)  # of what befell each

    def add(
        self, event: BaseEvent, key: str, weight: int, b: str = "", **values: str | int
    ) -> Deed:
        deed = Deed(event.segment, key, weight, event.who, b, values, event=event)
        self.deeds.append(deed)
        self.history[deed.a].append(deed)
        if b and b != deed.a and deed.kind not in MOVEMENTS:
            self.history[b].append(deed)
        return deed

    def retract(self, deed: Deed) -> None:
        for deeds in (self.deeds, self.history[deed.a], self.history[deed.b]):
            if deed in deeds:
                deeds.remove(deed)

    def once(
        self, mark: object, event: BaseEvent, key: str, weight: int, b: str = "", **v: str | int
    ) -> Deed:
        """The fighter's one deed of this key and mark, however many events make it up."""
        found = self.open.get((event.who, key, mark))
        if found is None:
            found = self.open[event.who, key, mark] = self.add(event, key, weight, b, **v)
        return found


def gathered(deeds: list[Deed]) -> list[Deed]:
    """What several did at once, or befell many hexes, as one deed. A builder's words part them."""
    kept = []
    firsts: dict[object, Deed] = {}
    for deed in deeds:
        if deed.kind == "told":
            firsts.clear()
        elif deed.group or deed.hexes:
            first = firsts.setdefault((deed.segment, deed.key, deed.b, *deed.values.items()), deed)
            if first is not deed and deed.a not in first.group:
                first.group += deed.group
                first.hexes += deed.hexes
                continue
        kept.append(deed)
    return kept
