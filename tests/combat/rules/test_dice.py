"""The dice and the threshold table, against icepool and against the table written out."""

from collections import Counter
from itertools import islice, product
from math import sqrt

import icepool
import pytest

from combat.rules.damage import hp_cost
from combat.rules.dice import Dice, exploded, exploding, main_dice, roll_terms
from combat.rules.effects import Traits
from combat.rules.round import resolve
from tests.support import case

EXPLODING = icepool.d8.explode(depth=9)
TABLE = [(9, 0), (17, 1), (29, 2), (99, 3), (199, 4), (299, 5), (399, 6), (499, 7)]


def by_table(raw, wounds=0, companions=0):
    """Wounds lower each row's bound, and companions raise it."""
    return next(hp for most, hp in TABLE if raw <= most - wounds + companions) if raw else 0


def exact(total, most):
    """The chance of each total up to `most`, by walking every run of faces that gives one."""
    chances, runs = Counter(), [()]
    while runs:
        run = runs.pop()
        try:
            chances[total(iter(run))] += 8 ** -len(run)
        except StopIteration:
            runs += [(*run, face) for face in range(1, 9) if sum(run) <= most]
    return chances


def assert_fits(counts, die, draws):
    for outcome in set(counts) | set(die.outcomes()):
        chance = float(die.probability(outcome))
        assert abs(counts[outcome] - draws * chance) <= 4.5 * sqrt(draws * chance) + 2, outcome


def lucky(face):
    return face + icepool.d8.explode([7, 8], depth=9) if face >= 7 else face


@pytest.mark.parametrize(
    ("traits", "oracle"),
    [
        (Traits(), 2 @ EXPLODING),
        (Traits(explode_on=7), 2 @ icepool.d8.explode([7, 8], depth=9)),
        (Traits(minimum=7), (2 @ EXPLODING).clip(min_outcome=7)),
        (Traits(explode_on=7, reroll=2), 2 @ icepool.d8.reroll([1, 2], depth=1).map(lucky)),
    ],
)
def test_the_main_roll_has_exactly_the_right_chances(traits, oracle):
    def total(faces):
        shown = sum(main_dice(faces, traits)[0])
        return shown + sum(roll_terms(shown, 0, traits).values())

    chances = exact(total, 34)
    for outcome in range(31):
        assert chances[outcome] == pytest.approx(float(oracle.probability(outcome)), abs=1e-12)


@pytest.mark.parametrize("dice", [1, 2, 3])
def test_so_have_qi_dice(dice):
    chances = exact(lambda faces: sum(exploding(faces, dice)), 30)
    oracle = dice @ EXPLODING
    for outcome in range(31):
        assert chances[outcome] == pytest.approx(float(oracle.probability(outcome)), abs=1e-12)


@pytest.mark.parametrize("explode_on", [6, 7, 8])
def test_the_dice_that_exploded_are_known_from_their_faces(explode_on):
    faces = Dice("exploded", 1).faces("Ash", "main")
    for _ in range(300):
        main, qi = main_dice(faces, Traits(explode_on=explode_on))[0], exploding(faces, 2)
        least = [explode_on] * len(main) + [8] * len(qi)
        assert exploded(main, qi) == tuple(n for n, f in enumerate(main + qi) if f >= least[n])


def test_seeded_faces_are_even_and_independent():
    def pair(seed):
        dice = Dice(str(seed), 1)
        return 8 * next(dice.faces("Ash", "main")) + next(dice.faces("Bo", "main"))

    assert_fits(Counter(map(pair, range(12_800))), 8 * icepool.d8 + icepool.d8, 12_800)
    assert_fits(Counter(islice(Dice("s", 1).faces("Ash", "qi"), 8000)), icepool.d8, 8000)


def test_seeded_luck_is_even():
    tenths = Counter(int(Dice(str(seed), 1).luck("Ash", "flee") * 10) + 1 for seed in range(5000))
    assert_fits(tenths, icepool.d10, 5000)


def test_seed_round_fighter_and_purpose_each_change_the_faces():
    keys = list(product("ab", (1, 2), ("Ash", "Bo"), ("main", "qi")))
    runs = {tuple(islice(Dice(*key[:2]).faces(*key[2:]), 40)) for key in keys + keys}
    assert len(runs) == len(keys)


def test_the_threshold_table():
    for raw, wounds, companions in product(range(450), range(12), range(4)):
        assert hp_cost(raw, wounds, companions) == by_table(raw, wounds, companions)


@pytest.mark.parametrize(("action", "share"), [("defend", 1), ("dodge", 2)])
def test_whole_rounds_cost_what_the_oracle_says(action, share):
    duel = case(f"""
        fighters:
          - {{name: Mei, side: red, at: E5, hp: 5, orders: [action attack, qi attack 1]}}
          - {{name: Tan, side: blue, at: E6, hp: 4, orders: [action {action}]}}
    """)
    attack, defence = 3 @ EXPLODING - 1, (2 @ EXPLODING - 2) // share
    oracle = (attack - defence).map(lambda raw: min(4, by_table(max(0, raw), wounds=2)))
    rounds = (resolve(duel.fight, duel.orders, Dice(str(seed), 1)) for seed in range(2000))
    assert_fits(Counter(4 - after.fighters["Tan"].hp for after, _ in rounds), oracle, 2000)
