"""What the bare engine costs for one round, by the size and shape of the fight."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from random import Random
from time import process_time

import msgspec
from msgspec import structs

from combat.board.field import Field
from combat.board.grid import hex_at
from combat.board.terrain import Terrain
from combat.rules.book import Rulebook
from combat.rules.dice import Dice
from combat.rules.orders import Action, Orders, Tactic
from combat.rules.round import resolve
from combat.rules.state import Fight, Fighter

CLUTTER = (Terrain.WALL, Terrain.WALL, Terrain.COVER, Terrain.RUBBLE, "fire", "puddle")
CLUTTERED = 0.12
RAISED = 0.05
# Hexes between closing lines: both use nearly all their points, and still come to blows.
GAP = 11
TACTICS = (None, Tactic("shove"), Tactic("aura"), None, Tactic("denial"))


def cpu_ms(work: Callable[[], object], seconds: float = 0.5, batches: int = 20) -> float:
    """The mean CPU time of a call, in the fastest batch: a busy machine slows even CPU time."""
    work()
    means = []
    for _ in range(batches):
        start, calls = process_time(), 0
        while (spent := process_time() - start) < seconds / batches or not calls:
            work()
            calls += 1
        means.append(spent / calls)
    return min(means) * 1000


def arena(per_side: int, closing: bool, book: Rulebook) -> tuple[Fight, dict[str, Orders]]:
    """Two lines of fighters on cluttered ground, each ordered to attack the one opposite."""
    side = 20 if per_side <= 10 else 40
    rng, gap = Random(side), GAP if closing else 1
    front, width = (side - gap) // 2, min(per_side, 25)
    styles = sorted(book.styles) or [""]
    fighters: dict[str, Fighter] = {}
    orders = {}
    for n in range(per_side):
        rank, file = divmod(n, width)
        # A second rank closes behind the first, but can be adjacent only in a line of its own.
        red, blue = (-rank, gap + rank) if closing else (4 * rank, gap + 4 * rank)
        for us, them, row in (("red", "blue", front + red), ("blue", "red", front + blue)):
            who, at = f"{us} {n + 1}", hex_at((side - width) // 2 + file, row)
            style = styles[len(fighters) % len(styles)]
            fighters[who] = Fighter(who, who, us, at, len(fighters) + 1, style=style)
            tactic = TACTICS[len(fighters) % len(TACTICS)]
            orders[who] = Orders(Action("attack", who=f"{them} {n + 1}"), tactic, qi_attack=n % 2)
    taken = {fighter.at for fighter in fighters.values()}
    hexes = Field(side, side).hexes
    terrain = {at: rng.choice(CLUTTER) for at in hexes if rng.random() < CLUTTERED}
    heights = {at: rng.randint(1, 2) for at in hexes if rng.random() < RAISED}
    field = Field(side, side, {a: t for a, t in terrain.items() if a not in taken}, heights)
    return Fight(field, fighters, book), orders


@dataclass(frozen=True)
class Timing:
    per_side: int
    closing: bool
    ms: float

    @property
    def name(self) -> str:
        return f"{self.per_side}v{self.per_side} {'closing' if self.closing else 'adjacent'}"


def round_ms(per_side: int, closing: bool, book: Rulebook, seconds: float) -> float:
    fight, orders = arena(per_side, closing, book)
    rounds = count()
    return cpu_ms(lambda: resolve(fight, orders, Dice("bench", next(rounds))), seconds)


def timings(book: Rulebook, seconds: float) -> Iterator[Timing]:
    for per_side in (1, 5, 10, 50):
        for closing in (False, True):
            yield Timing(per_side, closing, round_ms(per_side, closing, book, seconds))


def state_bytes(book: Rulebook) -> int:
    """A 10v10 fight after its first round, as JSON, less the rulebook that fights share."""
    fight, orders = arena(10, True, book)
    after, _ = resolve(fight, orders, Dice("bench", 1))
    return len(msgspec.json.encode((structs.replace(after, book=Rulebook()), orders)))
