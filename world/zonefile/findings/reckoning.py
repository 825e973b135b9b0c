"""What could ever come about, if all went as well as it could and nothing were used up.

A way to a fact waits on one need at a time, so each need is looked at once or twice.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from world.zonefile.effect_lists import Entry, KeyPath

# A kind, and what it is about.
type Fact = tuple[str, ...]


class Site(NamedTuple):
    """Where in a file something is asked for, and what follows if it can never be had."""

    entry: Entry
    path: KeyPath = ()
    so: str = ""

    def at(self, *path: str | int, so: str | None = None) -> "Site":
        return Site(self.entry, (*self.path, *path), self.so if so is None else so)


class Need(NamedTuple):
    fact: Fact
    least: float = 1
    site: Site | None = None  # with none, it only passes on what is reported elsewhere


class Way:
    """It adds `amount` to a fact, once its needs are met."""

    __slots__ = ("amount", "fact", "met", "needs")

    def __init__(self, fact: Fact, needs: tuple[Need, ...], amount: float) -> None:
        self.fact, self.needs, self.amount = fact, needs, amount
        self.met = 0

    @property
    def lack(self) -> Need | None:
        return self.needs[self.met] if self.met < len(self.needs) else None


class Reckoning:
    def __init__(self) -> None:
        self.ways: dict[Fact, list[Way]] = {}
        # Each way that has stopped at a need with a site. It may have gone on since.
        self.stopped: list[Way] = []
        self._amounts: dict[Fact, float] = {}
        self._waiting: dict[Fact, list[tuple[float, int, Way]]] = {}
        self._ready: list[Way] = []
        self._numbers = count()

    def add(self, fact: Fact, *needs: Need | Fact, amount: float = inf) -> None:
        way = Way(fact, tuple(n if isinstance(n, Need) else Need(n) for n in needs), amount)
        self.ways.setdefault(fact, []).append(way)
        self._ready.append(way)

    def blank(self) -> Fact:
        return ("", str(next(self._numbers)))

    def after(self, first: Fact, *needs: Need | Fact) -> Fact:
        """A fact that is so once all of these are."""
        if not needs:
            return first
        self.add(fact := self.blank(), first, *needs)
        return fact

    def either(self, facts: list[Fact]) -> Fact:
        if len(facts) == 1:
            return facts[0]
        fact = self.blank()
        for each in facts:
            self.add(fact, each)
        return fact

    def amount(self, fact: Fact) -> float:
        return self._amounts.get(fact, 0)

    def is_met(self, need: Need) -> bool:
        return self.amount(need.fact) >= need.least

    def grant(self, fact: Fact) -> None:
        """As if it had been mended, so that nothing that follows from it is reported too."""
        self.add(fact)
        self.settle()

    def settle(self) -> None:
        while self._ready:
            way = self._ready.pop()
            while (need := way.lack) and self.is_met(need):
                way.met += 1
            if need:
                entry = need.least, next(self._numbers), way
                heappush(self._waiting.setdefault(need.fact, []), entry)
                self.stopped += [way] if need.site else []
                continue
            amount = self._amounts[way.fact] = self._amounts.get(way.fact, 0) + way.amount
            waiting = self._waiting.get(way.fact)
            while waiting and waiting[0][0] <= amount:
                self._ready.append(heappop(waiting)[2])

    def roots_first(self, way: Way, seen: set[Fact]) -> Iterator[Way]:
        """The ways that one waits on, the furthest first, and then itself."""
        stack: list[tuple[Way, Iterator[Way]]] = []

        def enter(way: Way) -> None:
            is_fresh = (need := way.lack) and need.fact not in seen
            if need:
                seen.add(need.fact)
            stack.append((way, iter(self.ways.get(need.fact, ()) if need and is_fresh else ())))

        enter(way)
        while stack:
            if inner := next(stack[-1][1], None):
                enter(inner)
            else:
                yield stack.pop()[0]
