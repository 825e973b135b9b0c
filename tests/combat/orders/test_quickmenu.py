import random

import pytest
from msgspec import structs

from combat.orders.menu_hub import hub
from combat.orders.menu_numbers import Turn, follow, place_of
from combat.orders.menu_pages import page
from combat.orders.parser import SLOTS, parse
from combat.rules.legality import OrderError, is_legal
from combat.rules.orders import NO_ORDERS, Orders
from combat.rules.secrecy import seen_by
from tests import support
from tests.combat.orders.fights import (
    CRANE,
    courtyard,
    duel,
    field,
    fight_of,
    fighter,
    random_fight,
)
from tests.combat.orders.test_parser import babble

YARD = courtyard()


def entries(fight, who="Ash", orders=NO_ORDERS):
    """Every entry under the hub, with the keys that lead to it."""
    queue = [((str(n),), page(fight, who, orders, slot)) for n, slot in enumerate(SLOTS, 1)]
    for keys, entry in queue:
        queue += [((*keys, each.key), each) for each in entry.entries]
    return queue


def choices(fight, who="Ash"):
    return [
        (keys, entry)
        for keys, entry in entries(fight, who)
        if len(keys) > 1 and not (entry.entries or entry.asks or entry.why_not)
    ]


def by_keys(line, fight=YARD, place=(), who="Ash"):
    parsed = parse(fight, who, follow(fight, who, NO_ORDERS, place, line).order)
    assert parsed.error is None, f"{place} {line}: {parsed.error}"
    return parsed


def offers():
    yield YARD, "Ash"
    for seed in range(4):
        yield seen_by(random_fight(seed), "Ash"), "Ash"
        yield seen_by(support.random_fight(seed), "id1"), "id1"


def test_every_entry_on_offer_is_accepted_by_its_keys_and_by_its_label():
    tried = 0
    for fight, who in offers():
        for keys, entry in choices(fight, who):
            orders = parse(fight, who, entry.order).orders
            assert is_legal(fight, who, orders)
            assert by_keys(" ".join(keys), fight, who=who).orders == orders
            if "," not in entry.label:
                assert by_keys(entry.label, fight, keys[:-1], who).orders == orders, entry
            tried += 1
    assert tried > 300


def test_a_label_follows_its_slots_word():
    for keys, entry in choices(YARD):
        if len(keys) == 2:
            parsed = parse(YARD, "Ash", f"{SLOTS[int(keys[0]) - 1]} {entry.label}")
            assert (parsed.error, parsed.orders) == (None, parse(YARD, "Ash", entry.order).orders)


@pytest.mark.parametrize(
    ("place", "line", "order"),
    [
        ((), "1 2", "action defend"),
        ((), "1 1 3", "action attack bandit 2"),
        ((), "1 attack bandit 2", "action attack bandit 2"),
        ((), "4 5 1 3", "move n 3"),
        ((), "4 c5", "move C5"),
        ((), "3 1 step, then another", "flavor 1 step, then another"),
        ((), "1 2, 5 4, 8", "defend, qi defence 1, done"),
        ((), "1 3, tactic aura, done", "dodge, tactic aura, done"),
        ((), "1 3, 3 slow, sure", "dodge, flavor slow, sure"),
        (("4",), "s", "move s 1"),
        (("4",), "north 3", "move n 3"),
        (("4", "4"), "C5", "move C5"),
        (("4", "12"), "e5", "move cloud-step e5"),
        (("1", "1"), "bandit", "action attack bandit"),
        (("3",), "done for", "flavor done for"),
        (("5",), "2, 8", "qi attack 2, done"),
    ],
)
def test_keys_spell_out_an_order(place, line, order):
    assert by_keys(line, place=place) == parse(YARD, "Ash", order)


def test_pages_open_and_go_back():
    attack = follow(YARD, "Ash", NO_ORDERS, ("1",), "1")
    assert (attack.place, attack.page.label) == (("1", "1"), "Attack")
    assert place_of(YARD, "Ash", NO_ORDERS, attack.page) == attack.place
    assert follow(YARD, "Ash", NO_ORDERS, attack.place, "0").page.label == "Action"
    assert follow(YARD, "Ash", NO_ORDERS, ("1",), "0") == Turn()
    assert follow(YARD, "Ash", NO_ORDERS, (), "move").place == ("4",)


@pytest.mark.parametrize(("line", "words"), [("9", "1 to 8"), ("1 77", "0 to go back")])
def test_a_key_that_is_not_there(line, words):
    with pytest.raises(OrderError, match=words):
        follow(YARD, "Ash", NO_ORDERS, (), line)


def test_an_entry_that_cannot_be_used_says_why():
    with pytest.raises(OrderError, match="ready again in 2 rounds"):
        follow(courtyard(cooldowns={"Iron Palm": 2}), "Ash", NO_ORDERS, (), "1 5 2")


def test_keys_never_shift():
    """After a foe falls, a change of style, and a door opened, old keys mean what they meant."""
    ash, bandit = YARD.fighters["Ash"], YARD.fighters["Bandit"]
    later = YARD.with_fighter(structs.replace(bandit, state="down"))
    later = later.with_fighter(structs.replace(ash, style="Tiger", styles=("White Crane",), qi=1))
    kept = 0
    for keys, entry in choices(YARD):
        try:
            order = follow(later, "Ash", NO_ORDERS, (), " ".join(keys)).order
        except OrderError:
            continue
        now, then = parse(later, "Ash", order), parse(later, "Ash", entry.order)
        if not now.error:
            assert now.orders == then.orders, keys
            kept += 1
    assert kept > 30
    assert by_keys("1 1 3", later).orders.action.who == "Bandit 2"


def test_any_keys_end_in_a_turn_or_a_refusal():
    dice = random.Random(2)
    places = [keys for keys, entry in entries(YARD) if entry.entries or entry.asks]
    for _ in range(300):
        keys = " ".join(str(dice.randint(0, 12)) for _ in range(dice.randint(0, 3)))
        line = f"{keys} {babble(dice) * dice.randint(0, 1)}"
        try:
            turn = follow(dice.choice([YARD, duel()]), "Ash", NO_ORDERS, dice.choice(places), line)
        except OrderError as error:
            assert "\n" not in str(error)
        else:
            assert not (turn.order and turn.page)


@pytest.mark.parametrize(
    ("line", "need"),
    [
        ("tactic aura", "No action yet, so Done attacks Bandit."),
        ("defend, qi attack 1", "Qi on the attack is wasted without an attack."),
        ("attack, options ranged, tactic shove", "Shove needs a melee attack."),
    ],
)
def test_done_says_what_is_needed(line, need):
    orders = parse(YARD, "Ash", f"qi defence 1, {line}").orders
    assert hub(YARD, "Ash", orders).needs == [need]


def test_done_says_when_a_full_pool_of_qi_would_go_unspent():
    orders = parse(YARD, "Ash", "defend").orders
    assert hub(YARD, "Ash", orders).needs == ["Your qi is full: spend some."]


def test_the_hub_has_the_seven_slots():
    slots = hub(YARD, "Ash", Orders(qi_attack=1)).slots
    titles = ["Action", "Tactic", "Flavor", "Movement", "Use Qi", "Options", "Style"]
    assert [slot.title for slot in slots] == titles
    assert [slot.key for slot in slots if slot.value] == ["5"]


def test_an_area_shows_whom_it_would_catch_before_it_is_chosen():
    fight = fight_of(
        field(),
        fighter("Ash", "red", "E7", style=CRANE.name),
        fighter("Bo", "blue", "E4"),
        fighter("Cai", "blue", "E3"),
        fighter("Dee", "red", "E5"),
    )
    notes = {entry.order: entry.note for _, entry in entries(fight)}
    assert notes["action ability Dragon's Breath Bo"].endswith("also catches your ally Dee and Cai")


def test_one_who_sees_no_enemy_is_told_so_and_what_to_do():
    fight = seen_by(duel(field(light="dark")), "Ash")
    assert "You see no enemy: give a move to search." in hub(fight, "Ash", NO_ORDERS).needs
    hidden, absent = (
        str(parse(fight, "Ash", f"move toward {name}").error) for name in ("Bo", "Xi")
    )
    assert "You see nobody" in hidden and hidden.replace("Bo", "Xi") == absent
