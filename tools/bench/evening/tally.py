"""What really happened in a stretch of the evening."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

LOGIN, REFRESH = "a login", "a dialog's refresh"
NEXT_TURN = "the end of a turn, to their next"  # across the monsters' pauses


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    # Milliseconds, by the kind of thing that a person sent. One that failed has the longest wait.
    orders: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    others: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    active: set[str] = field(default_factory=set)  # those who sent anything
    failures: list[str] = field(default_factory=list)

    def clear(self) -> None:
        for kept in (self.counts, self.orders, self.others, self.active, self.failures):
            kept.clear()
