"""Orders by a name alone, the second of a name, and slips of the finger."""

import pytest

from combat.orders.names import matches
from combat.orders.parser import parse
from combat.orders.typos import meant_by
from combat.rules.secrecy import seen_by
from tests.combat.orders.fights import close_duel, courtyard, field, fight_of, fighter


@pytest.mark.parametrize(
    ("bare", "whole"),
    [
        ("shove", "tactic shove"),
        ("shove bandit 2", "action attack bandit 2, tactic shove"),
        ("Qi Aura", "tactic aura"),
        ("area denial", "tactic denial"),
        ("guard li", "tactic guard li"),
        ("back to back li", "tactic back li"),
        ("companion assist li", "tactic assist li"),
        ("open", "tactic open D7"),
        ("close F7", "tactic shut F7"),
        ("iron palm bandit", "action ability iron palm bandit"),
        ("cast 'iron palm' bandit", "action ability iron palm bandit"),
        ("still mind", "tactic still mind"),
        ("guardian bond on li", "tactic guardian bond li"),
        ("cloud-step E5", "move cloud-step E5"),
        ("use smoke", "action item smoke pellet"),
        ("throw a smoke pellet at E5", "action item smoke pellet E5"),
        ("pellet E5", "action item smoke pellet E5"),
        ("defend, still mind, qi defence 1, done", "defend, tactic still mind, qi defence 1, done"),
        ("attack 2.bandit", "attack bandit 2"),
        ("attack 1.ban", "attack bandit"),
        ("back", "move back"),
    ],
)
def test_a_name_alone_gives_the_order(bare, whole):
    fight = seen_by(courtyard(), "Ash") if bare != "back" else close_duel()
    parsed = parse(fight, "Ash", bare)
    assert parsed.error is None
    assert parsed == parse(fight, "Ash", whole)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("shovel", "No order is called 'shovel'"),
        ("use rope", "no ability or item called 'rope'. You have smoke pellet"),
        ("use", "Use what?"),
        ("use qi attack", "whole number"),
        ("defend, shove bandit", "takes nothing after it"),
        ("attack 3.bandit", "No fighter is called '3.bandit'"),
    ],
)
def test_a_name_that_is_no_order_says_why(line, cause):
    assert cause in str(parse(courtyard(), "Ash", line).error)


@pytest.mark.parametrize(
    ("target", "first_is", "meant"),
    [
        ("", "fighting", "Reed thief 2"),
        ("Reed thief", "fighting", "Reed thief"),
        ("", "down", "Reed thief 2"),
    ],
)
def test_of_two_alike_it_is_the_target_or_the_nearer(target, first_is, meant):
    fight = fight_of(
        field(),
        fighter("Ash", "red", "E7", target=target),
        fighter("Reed thief", "blue", "E1", state=first_is),
        fighter("Reed thief 2", "blue", "E4"),
    )
    assert parse(fight, "Ash", "attack thief").orders.action.who == meant


@pytest.mark.parametrize(
    ("typed", "names", "meant"),
    [
        ("2.thief", ["Reed thief 2", "Reed thief 3"], ["Reed thief 2"]),
        ("1.thief", ["Reed thief 2", "Reed thief 3"], []),
        ("2.thief", ["Old thief", "Monk", "Young thief"], ["Young thief"]),
        ("2.thief", ["Thief", "Thief 2", "2.thief"], ["2.thief"]),
        ("2.wolf", ["Thief"], []),
    ],
)
def test_a_number_and_a_dot_count_those_of_a_name(typed, names, meant):
    assert matches(typed, names) == meant


@pytest.mark.parametrize(
    ("typed", "word", "is_slip"),
    [
        *((typed, "look", True) for typed in ("lokk", "olok", "lok", "loook")),
        ("scare", "score", True),
        ("invntroy", "inventory", True),
        *(("newbie", "unwield", False), ("rules", "rubble", False), ("mudlet", "puddle", False)),
        *(("cast", "last", False), ("muddle", "puddle", False), ("shoe", "shop", False)),
    ],
)
def test_only_a_slip_of_the_finger_gets_a_suggestion(typed, word, is_slip):
    assert meant_by(typed, [word]) == (word if is_slip else None)
