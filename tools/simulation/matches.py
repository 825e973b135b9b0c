"""Setting fights up, playing them on every core, and counting the results."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from math import sqrt
from pathlib import Path
from typing import Any

from combat.board.field import Field
from combat.minds.self_play import play
from combat.rules import events as ev
from combat.rules.book import Rulebook
from combat.rules.orders import Orders
from combat.rules.placement import enlist
from combat.rules.state import Fight, Fighter
from combat.rules.targets import abilities_in
from combat.yaml.documents import load
from world.zonefile.maps import survey
from world.zonefile.rooms import MapSpec

OURS, THEIRS = "ours", "theirs"

_BATCH = 10
_Z_95 = 1.96


def arenas() -> dict[str, Field]:
    def refuse(cause: str, *path: Any, row: int | None = None) -> None:
        raise ValueError(cause)

    specs = load(Path(__file__).with_name("arenas.yaml"), dict[str, MapSpec])
    return {name: found.field for name, spec in specs.items() if (found := survey(spec, refuse))}


def facing(
    book: Rulebook, fields: Sequence[Field], ours: Sequence[Fighter], theirs: Sequence[Fighter]
) -> list[Fight]:
    """The two sides on each field, both ways round."""
    fights = []
    for ground in fields:
        for fighters in ((*ours, *theirs), (*theirs, *ours)):
            fight = Fight(ground, {}, book)
            for fighter in fighters:
                fight = enlist(fight, fighter)
            fights.append(fight)
    return fights


@dataclass(frozen=True)
class Match:
    """`count` fights, going round `setups`."""

    setups: Sequence[Fight]
    count: int
    seed: str
    first: int = 0


@dataclass
class Tally:
    """From our side."""

    wins: int = 0
    draws: int = 0
    rounds: list[int] = field(default_factory=list)  # of each fight
    hp_lost: int = 0
    downed: int = 0
    uses: Counter[tuple[str, str]] = field(default_factory=Counter)  # by style and ability
    choices: Counter[tuple[str, str]] = field(default_factory=Counter)  # our own, by kind and name

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(ours + vars(other)[name] for name, ours in vars(self).items()))

    @property
    def fights(self) -> int:
        return len(self.rounds)

    @property
    def rate(self) -> float:
        """A draw counts as half."""
        return (self.wins + self.draws / 2) / self.fights

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for `rate`."""
        rate, spread = self.rate, _Z_95**2 / self.fights
        half = sqrt(spread * rate * (1 - rate) + spread**2 / 4)
        low, high = ((rate + spread / 2 + side) / (1 + spread) for side in (-half, half))
        return max(0, low), min(1, high)

    def reversed(self) -> "Tally":
        """The wins and draws as the other side counts them."""
        return Tally(self.fights - self.wins - self.draws, self.draws, self.rounds)


def _choices(book: Rulebook, orders: Orders) -> Iterator[tuple[str, str]]:
    if orders.action is None:
        return
    yield "actions", orders.action.kind
    yield "moves", orders.move.kind if orders.move else "unset"
    if stance := book.stance_in(orders.tactic).key:
        yield "stances", stance
    if orders.action.kind == "form":
        yield "forms", orders.action.name


def tally(match: Match) -> Tally:
    total = Tally()
    for number in range(match.first, match.first + match.count):
        start = end = match.setups[number % len(match.setups)]
        for transcript in play(start, f"{match.seed}:{number}"):
            end = transcript.after
            for event in transcript.events:
                if isinstance(event, ev.Declared):
                    user = transcript.before.fighters[event.who]
                    used = abilities_in(transcript.before, user, event.orders)
                    total.uses.update((user.style, ability.name) for ability in used)
                    if user.side == OURS:
                        total.choices.update(_choices(transcript.before.book, event.orders))
        winner = end.outcome.winner if end.outcome else ""
        if winner == OURS:
            total.wins += 1
        elif not winner:
            total.draws += 1
        total.rounds.append(end.round - 1)
        for fighter in end.fighters.values():
            if fighter.side == OURS:
                total.hp_lost += start.fighters[fighter.id].hp - fighter.hp
                total.downed += fighter.state == "down"
    return total


def _played(batches: list[Match], jobs: int) -> Iterator[Tally]:
    if jobs == 1 or len(batches) == 1:
        yield from map(tally, batches)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(tally, batches)


def run[K](
    matches: dict[K, Match], jobs: int = 1, advance: Callable[[int], object] = int
) -> dict[K, Tally]:
    """The results do not depend on `jobs`. `advance` is told of the fights as they finish."""
    batches = [
        (key, Match(match.setups, min(_BATCH, match.count - first), match.seed, first))
        for key, match in matches.items()
        for first in range(0, match.count, _BATCH)
    ]
    results = {key: Tally() for key in matches}
    for (key, _), result in zip(batches, _played([b for _, b in batches], jobs), strict=True):
        results[key] += result
        advance(result.fights)
    return results
