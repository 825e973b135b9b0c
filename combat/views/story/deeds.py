"""One thing that a round held, and that is worth a sentence."""

from dataclasses import dataclass, field

from combat.rules.effects import Position, Wording
from combat.rules.events import Engaged

# How much a deed matters, when not all can be told.
TRIFLE, MINOR, NOTABLE, GRAVE, FINAL = range(5)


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

    @property
    def kind(self) -> str:
        return self.key.partition(".")[0]

    @property
    def own_prose(self) -> tuple[str, ...]:
        return (self.wording.prose or (self.wording.speech,)) if self.wording else ()

    def concerns(self, who: str | None) -> bool:
        return who is not None and who in (self.a, self.b, self.values.get("c"), *self.under)
