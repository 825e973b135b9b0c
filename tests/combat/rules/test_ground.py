"""Hexes, lines and routes, against plain searches that share no code with the bit masks."""

from heapq import heappop, heappush
from itertools import combinations
from math import dist, sqrt
from random import Random

import pytest
from msgspec import structs

from combat.board.grid import column_row, distance, hex_at, hex_name, lines, parse_hex
from combat.board.terrain import CLIMBS, DIFFICULT, Terrain
from combat.rules.dry_run import trial_of_move
from combat.rules.orders import Action, Orders, Tactic
from combat.rules.preview import reachable
from combat.rules.sight import in_sight
from combat.rules.state import Fight, Fighter
from tests.support import BOOK, OURS, random_field


def round_about(at):
    """North first, then clockwise, by columns and rows."""
    column, row = column_row(at)
    low = column % 2
    moves = ((0, -1), (1, low - 1), (1, low), (0, 1), (-1, low), (-1, low - 1))
    return [hex_at(column + across, row + down) for across, down in moves]


def centre(at):
    column, row = column_row(at)
    return column * sqrt(3) / 2, row + column % 2 / 2


def test_the_neighbours_of_c3():
    assert [hex_name(at) for at in round_about(parse_hex("C3"))] == [
        "C2",
        "D2",
        "D3",
        "C4",
        "B3",
        "B2",
    ]


@pytest.mark.parametrize("text", ["AM1", "am1", " am 1 ", "hex A-M1"])
def test_a_hex_is_read_as_it_is_typed_or_spoken(text):
    assert column_row(parse_hex(text)) == (38, 0)


def test_every_name_on_the_largest_map_reads_back():
    hexes = [hex_at(column, row) for column in range(99) for row in range(99)]
    assert [parse_hex(hex_name(at)) for at in hexes] == hexes


def test_a_line_runs_hex_by_hex_along_the_straight():
    start = hex_at(10, 10)
    for end in (hex_at(column, row) for column in range(21) for row in range(21)):
        (x, y), (x2, y2), steps = centre(start), centre(end), distance(start, end)
        for line in lines(end - start) if steps else ():
            hexes = [start, *(start + offset for offset in line), end]
            for i, (one, other) in enumerate(zip(hexes, hexes[1:], strict=False)):
                assert other in round_about(one)
                point = x + (x2 - x) * i / steps, y + (y2 - y) * i / steps
                assert all(
                    dist(point, centre(one)) <= dist(point, centre(at)) + 1e-9
                    for at in round_about(one)
                )


def test_sight_is_mutual():
    for seed in range(5):
        field = random_field(Random(seed), 9, 9, clutter=0.7)
        for one, other in combinations(field.hexes, 2):
            assert in_sight(field, one, other) == in_sight(field, other, one)


def plain_walk(field, start, goal, blocked, light, reckless):
    """The whole route that M2, M3 and M6 ask for, with each step's cost; None if there is none."""

    def cost(one, to):
        steep = abs(field.height(one) - field.height(to)) > 5
        if not field.has_footing(to) or to == blocked:
            return None
        if steep and not light and not {field.kind(one), field.kind(to)} & CLIMBS:
            return None
        if field.kind(to) in OURS.harmful and not reckless and to != goal:
            return None
        return 1 if light or field.kind(to) not in OURS.hazards.keys() | DIFFICULT else 2

    left, queue = {}, [(0, goal)]
    while queue:
        far, at = heappop(queue)
        if at not in left:
            left[at] = far
            for near in filter(field.has, round_about(at)):
                if price := cost(near, at):
                    heappush(queue, (far + price, near))
    if start not in left:
        return None
    route = [(start, 0)]
    while (at := route[-1][0]) != goal:
        onward = ((to, cost(at, to)) for to in round_about(at) if to in left)
        route.append(next((to, c) for to, c in onward if c and left[to] + c == left[at]))
    return route[1:]


@pytest.mark.parametrize("seed", range(24))
def test_a_walk_takes_the_cheapest_route_with_ties_going_clockwise(seed):
    rng = Random(seed)
    field = random_field(rng, 8, 7, clutter=0.5)
    # These end a walk early, which the rulings cover.
    stoppers = ("oil", "pressure")
    field = field.changed({at: Terrain.MUD for at, k in field.terrain.items() if k in stoppers})
    field = structs.replace(field, light="bright")
    start, other = rng.sample([at for at in field.hexes if field.has_footing(at)], 2)
    fighters = Fighter("a", "a", "red", start, hp=99, max_hp=99), Fighter("b", "b", "blue", other)
    fight = Fight(field, {each.id: each for each in fighters}, BOOK)
    light, reckless = seed % 3 == 0, seed % 2 == 0
    orders = Orders(Action("dodge"), Tactic("lightness" if light else "none"), reckless=reckless)
    points, within_reach = 9 if light else 6, {}
    for goal in field.hexes:
        if (route := plain_walk(field, start, goal, other, light, reckless)) is None:
            continue
        spent = [sum(cost for _, cost in route[: i + 1]) for i in range(len(route))]
        afforded = tuple(at for (at, _), cost in zip(route, spent, strict=True) if cost <= points)
        assert trial_of_move(fight, "a", orders, goal).course.path.hexes == afforded
        if len(afforded) == len(route):
            within_reach[goal] = max(spent, default=0)
    assert reachable(fight, "a", orders) == within_reach
