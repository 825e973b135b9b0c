from collections import Counter
from math import sqrt

import icepool
import pytest
from msgspec import structs

from combat.minds.chances import odds
from combat.minds.dice_odds import main_roll, qi_dice
from combat.orders.parser import parse_all
from combat.rules import events as ev
from combat.rules.book import Ability, Area, Style
from combat.rules.dice import Dice
from combat.rules.effects import Inflict, Strike
from combat.rules.orders import Action, Orders
from combat.rules.round import resolve
from combat.rules.secrecy import seen_by
from combat.rules.state import Affliction
from tests.combat.minds.positions import blue, field, position, red


def with_torch(*fighters):
    fight = position(*fighters)
    brand = Ability("Brand", (Strike(5), Inflict("burning", 2)), area=Area("cone", 2))
    styles = fight.book.styles | {"Torch": Style("Torch", abilities=(brand,))}
    return structs.replace(fight, book=structs.replace(fight.book, styles=styles))


ROUNDS = 1200

# Each: the position, Ash's orders, and the choice of Bo's to compare.
CASES = {
    "either may fall before the last blow": (
        position(red("Ash", "C3", hp=2, qi=2, melee="spear"), blue("Bo", "C4", hp=1, qi=3)),
        "qi attack 1, qi defence 1",
        "attack",
    ),
    "a shove into fire, unless struck down first": (
        position(
            red("Ash", "C3", hp=1), blue("Bo", "C4", melee="dagger", qi=3), on=field(fire="C5")
        ),
        "tactic shove",
        "attack",
    ),
    "burning rides on blows that get through": (
        with_torch(red("Ash", "C3", style="Torch"), blue("Bo", "C4", style="Mountain", hp=4)),
        "action ability Brand",
        "defend",
    ),
    "a shot from above at a dodger in cover": (
        position(
            red("Ash", "C1", ranged="bow", style="Tiger", qi=2),
            blue("Bo", "C7", style="Crane"),
            on=field(cover="C7", heights={"C1": 3}),
        ),
        "options weapon ranged, qi attack 2",
        "dodge",
    ),
    "defending and healing while poisoned": (
        position(
            red("Ash", "C3", style="Crane", hp=2, qi=2, conditions={"poisoned": Affliction(2)}),
            blue("Bo", "C6", style="Tiger", qi=2),
        ),
        "action defend, tactic Still Water",
        "aura",
    ),
    "blows lost on one who runs": (
        position(red("Ash", "C5"), blue("Bo", "C2", qi=3), on=field((5, 12))),
        "action dodge, move C9",
        "attack",
    ),
}


@pytest.mark.parametrize(("fight", "typed", "choice"), CASES.values(), ids=CASES)
def test_the_odds_are_what_many_resolved_rounds_show(fight, typed, choice):
    mine = parse_all(fight, "Ash", typed.split(", "))
    case = next(each for each in odds(fight, "Ash", mine, "Bo").cases if each.choice == choice)
    seen = {"Ash": Counter(), "Bo": Counter()}
    for seed in range(ROUNDS):
        _, events = resolve(fight, {"Ash": mine, "Bo": case.orders}, Dice(str(seed), 1))
        lost = {event.who: event.lost for event in events if isinstance(event, ev.Reckoned)}
        for who, counts in seen.items():
            counts[lost.get(who, 0)] += 1
    assert max(len(counts) for counts in seen.values()) > 1
    for chances, counts in ((case.dealt, seen["Bo"]), (case.taken, seen["Ash"])):
        assert sum(chances) == pytest.approx(1, abs=1e-5)
        for hp in range(7):
            chance = min(1, chances[hp]) if hp < len(chances) else 0
            leeway = 3.5 * sqrt(chance * (1 - chance) / ROUNDS) + 1 / ROUNDS
            assert counts[hp] / ROUNDS == pytest.approx(chance, abs=leeway)


def test_the_dice_agree_with_an_independent_library():
    d8 = icepool.d8
    exploding = d8.explode(depth=12)
    rerolled = d8.reroll([1, 2], depth=1).map(lambda face: 8 + exploding if face == 8 else face)
    for ours, theirs in (
        (qi_dice(3), 3 @ exploding),
        (main_roll((8, 0, 0), wounds=2), 2 @ exploding - 2),
        (main_roll((6, 0, 0), modifier=-2), 2 @ d8.explode([6, 7, 8], depth=24) - 2),
        (main_roll((8, 2, 9), wounds=1), (2 @ rerolled).map(lambda roll: max(roll, 9)) - 1),
    ):
        for value, chance in ours:
            assert chance == pytest.approx(float(theirs.probability(value)), abs=1e-7)


def test_the_odds_turn_the_attack_on_the_target_asked_about_and_name_their_assumptions():
    fight = position(red("Ash", "C3"), blue("Bo", "C4"), blue("Cy", "C2", style="Tiger"))
    asked = odds(seen_by(fight, "Ash"), "Ash", Orders(Action("attack", who="Bo")), "Cy")
    assert asked.orders.action.who == "Cy"
    assert asked.assumptions == ("style", "others")
    assert [case.choice for case in asked.cases] == ["attack", "aura", "defend", "dodge"]


def test_an_ability_that_may_be_resisted_has_its_chance():
    fight = position(red("Ash", "C3", style="Serpent"), blue("Bo", "C4"))
    mine = parse_all(fight, "Ash", ["tactic Coil"])
    for case in odds(fight, "Ash", mine, "Bo").cases[1:3]:
        rounds = (
            resolve(fight, {"Ash": mine, "Bo": case.orders}, Dice(str(n), 1)) for n in range(600)
        )
        held = sum("restrained" in after.fighters["Bo"].conditions for after, _ in rounds)
        assert held / 600 == pytest.approx(case.takes_hold, abs=0.06)
