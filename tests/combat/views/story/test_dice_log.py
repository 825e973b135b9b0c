from combat.views.reader import Reader
from combat.views.story import arithmetic
from tests.combat.views.story.rounds import duel


def sums(transcript, **how):
    return [
        line.strip() for line in arithmetic(transcript, Reader(colour=False, **how)).splitlines()
    ]


def test_every_step_from_the_dice_to_hp():
    transcript = duel(
        "action attack Bo, tactic shove",
        "action defend, tactic aura",
        dice=(8, 5, 7),
        bo_dice=(3, 4),
        hp=5,
        hexes={"C5": "fire"},
    )
    expected = [
        "Main roll: 8 + 5 + 7 = 20",
        "Attack on Bo: 20 roll, in 3 blows, contact in segment 0",
        "Landed on Bo: 7, 7 and 6, in segments 20, 40 and 60",
        "Main roll: 3 + 4 - 1 wound = 6",
        "Unreduced: 10 from fire in segment 20",
        "Unreduced: 10 from fire at the end",
        "From Ash: 20 landed - 5 Qi Aura = 15",
        "Through the defences: 15 - 6 Defend = 9",
        "Raw damage: 9 from blows + 20 unreduced = 29",
        "On the table: 29 raw + 1 wound = 30, which costs 3 HP",
        "Now: HP 2/6",
    ]
    assert [line for line in sums(transcript) if line in expected] == expected
    assert "From Ash: 20 landed, minus 5 Qi Aura, makes 15." in sums(transcript, spoken=True)


def test_a_sum_that_is_held_at_zero_says_so():
    lines = sums(duel(bo="action defend", dice=(1, 2), bo_dice=(7, 7)))
    assert "Through the defences: 3 - 14 Defend = -11, counted as 0" in lines
    assert "Cost: nothing" in lines
