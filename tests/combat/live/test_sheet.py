"""R1 and R3, worked out from stored times."""

import pytest
from msgspec import structs

from combat.live.sheet import Sheet, recovered
from combat.rules.tunable_numbers import Numbers

MINUTE, HOUR, START = 60, 3600, 1000
BATTERED = Sheet(hp=1, max_hp=3, tally=2, healing_since=START, hurt_at=START)


def after(sheet, seconds):
    now = recovered(sheet, START + seconds, Numbers())
    return now.hp, now.max_hp, now.tally


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [
        (10 * MINUTE - 1, (1, 3, 2)),
        (10 * MINUTE, (2, 3, 2)),
        (6 * HOUR - 1, (3, 3, 2)),
        (6 * HOUR, (6, 6, 0)),
    ],
)
def test_rest(seconds, expected):
    assert after(BATTERED, seconds) == expected


def test_the_springs_restore_a_point_each_quarter_hour_while_the_pass_lasts():
    soaking = structs.replace(BATTERED, soaking_since=START, pass_until=START + 35 * MINUTE)
    assert [after(soaking, minutes * MINUTE)[1] for minutes in (14, 15, 30, 120)] == [3, 4, 5, 5]


def test_storing_along_the_way_changes_nothing():
    sheet = start = structs.replace(
        BATTERED, hp=0, wakes_at=START + 60, soaking_since=START, pass_until=START + HOUR
    )
    for seconds in range(0, 7 * HOUR, 7 * MINUTE):
        sheet = recovered(sheet, START + seconds, Numbers())
        assert (sheet.hp, sheet.max_hp, sheet.tally) == after(start, seconds)
