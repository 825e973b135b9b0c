"""Rounds of 200 that cost more than the plain march of `growth`."""

from collections.abc import Callable
from random import Random
from statistics import median

from msgspec import structs

from combat.board.grid import distance
from combat.board.terrain import Terrain
from combat.rulebook.loading import load_rulebook
from combat.rules.orders import Tactic
from combat.rules.state import MAX_FIGHTERS, Affliction, Fight, Fighter
from tools.bench.growth import round_ms
from tools.bench.report import Results
from tools.bench.worst_cases import Case, corridors, march, rough_ground

REPEATS = 3
SIDES = 24


def _each(fight: Fight, change: Callable[[Fighter], dict[str, object]]) -> Fight:
    fighters = {who: structs.replace(each, **change(each)) for who, each in fight.fighters.items()}
    return structs.replace(fight, fighters=fighters)


def _packed(case: Case, _: Random) -> Case:
    fight, orders = case
    ground = [at for at in fight.field.hexes if fight.field.kind(at) == Terrain.OPEN]
    nearest = sorted(ground, key=lambda at: distance(at, ground[0]))
    camps = {"red": iter(nearest), "blue": reversed(nearest)}
    return _each(fight, lambda each: {"at": next(camps[each.side])}), orders


def _in_stances(case: Case, rng: Random) -> Case:
    fight, orders = case
    tactics = (None, None, Tactic("denial"), Tactic("lightness"))
    return fight, {
        who: structs.replace(each, tactic=rng.choice(tactics), reckless=rng.random() < 0.3)
        for who, each in orders.items()
    }


def _shooting(case: Case, _: Random) -> Case:
    return _each(case[0], lambda _: {"ranged": "bow", "shooting": True}), case[1]


def _frightened(case: Case, rng: Random) -> Case:
    fight, orders = case

    def fear(_: Fighter) -> dict[str, object]:
        return {"conditions": {"frightened": Affliction(3, 1, rng.choice([*fight.fighters]))}}

    return _each(fight, fear), orders


def _many_sides(case: Case, rng: Random) -> Case:
    fight, orders = _in_stances(case, rng)
    return _each(fight, lambda each: {"side": f"{each.side} {rng.randrange(SIDES // 2)}"}), orders


_KINDS = {
    "packed into two corners": _packed,
    "in stances": _in_stances,
    "shooting": _shooting,
    "frightened": _frightened,
    f"in stances, on {SIDES} sides": _many_sides,
}


def measure(report: Results) -> None:
    book = load_rulebook()
    for kind, vary in _KINDS.items():
        for where, ground in (("on rough ground", rough_ground), ("in corridors", corridors)):
            cases = (vary(march(ground(), MAX_FIGHTERS, book), Random(n)) for n in range(REPEATS))
            ms = median(round_ms(case)[0] for case in cases)
            report.add("marches", f"{kind}, {where}", ms, "ms")
