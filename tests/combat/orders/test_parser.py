import random

import pytest

from combat.orders.names import AmbiguousOrder, MalformedOrder
from combat.orders.parser import parse, parse_all
from combat.orders.phrases import described, typed
from combat.rules.legality import IllegalOrder, OrderError, is_legal
from combat.rules.orders import NO_ORDERS, Action, Move, Orders, Tactic
from combat.rules.secrecy import seen_by
from combat.rules.state import Affliction
from tests import support
from tests.combat.orders.fights import at, courtyard, duel, field, fight_of, fighter, random_fight

YARD = courtyard()
MEI = "Lǐ Měi"

FORMS = {
    "action attack": Orders(Action("attack")),
    "action attack bandit 2": Orders(Action("attack", who="Bandit 2")),
    "action defend": Orders(Action("defend")),
    "action dodge": Orders(Action("dodge")),
    "action sprint": Orders(Action("sprint")),
    "action ability iron palm": Orders(Action("ability", name="Iron Palm")),
    "action ability iron palm bandit": Orders(Action("ability", name="Iron Palm", who="Bandit")),
    "action ability dragon's breath E4": Orders(
        Action("ability", name="Dragon's Breath", at=at("E4"))
    ),
    "action flee": Orders(Action("flee")),
    "action flee tea house": Orders(Action("flee", name="tea house")),
    "action surrender": Orders(Action("surrender")),
    "action item smoke pellet E6": Orders(Action("item", name="smoke pellet", at=at("E6"))),
    "action wait": Orders(Action("wait")),
    "tactic denial": Orders(tactic=Tactic("denial")),
    "tactic aura": Orders(tactic=Tactic("aura")),
    "tactic lightness": Orders(tactic=Tactic("lightness")),
    "tactic guard li mei": Orders(tactic=Tactic("guard", who=MEI)),
    "tactic back li mei": Orders(tactic=Tactic("back", who=MEI)),
    "tactic shove": Orders(tactic=Tactic("shove")),
    "tactic assist li mei": Orders(tactic=Tactic("assist", who=MEI)),
    "tactic none": Orders(tactic=Tactic("none")),
    "tactic guardian bond me": Orders(tactic=Tactic("ability", name="Guardian Bond", who="Ash")),
    "tactic open D7": Orders(tactic=Tactic("open", at=at("D7"))),
    "tactic shut F7": Orders(tactic=Tactic("shut", at=at("F7"))),
    "tactic smash E8": Orders(tactic=Tactic("smash", at=at("E8"))),
    "tactic break D6": Orders(tactic=Tactic("break", at=at("D6"))),
    "tactic detonate H5": Orders(tactic=Tactic("detonate", at=at("H5"))),
    "move C5": Orders(move=Move("to", at=at("C5"))),
    "move toward bandit": Orders(move=Move("toward", who="Bandit")),
    "move away bandit 2": Orders(move=Move("away", who="Bandit 2")),
    "move n 3": Orders(move=Move("to", at=at("E4"))),
    "move ne 2": Orders(move=Move("to", at=at("G6"))),
    "move stand": Orders(move=Move("stand")),
    "move flee": Orders(move=Move("flee")),
    "move cloud-step E5": Orders(move=Move("ability", name="Cloud-Step", at=at("E5"))),
    "qi attack 2": Orders(qi_attack=2),
    "qi defence 1": Orders(qi_defence=1),
    "qi defense 3": Orders(qi_defence=3),
    "options weapon melee": Orders(shooting=False),
    "options weapon ranged": Orders(shooting=True),
    "options reckless on": Orders(reckless=True),
    "options reckless off": Orders(reckless=False),
    "style tiger": Orders(style="Tiger"),
}


def read(line, fight=YARD, orders=NO_ORDERS):
    parsed = parse(fight, "Ash", line, orders)
    assert parsed.error is None, f"{line}: {parsed.error}"
    return parsed.orders


@pytest.mark.parametrize("line", FORMS)
def test_every_form_in_any_case_and_spacing(line):
    for written in (line, line.upper(), f"  {line.replace(' ', '   ')} \t"):
        assert read(written) == FORMS[line]


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        ("a at ban 2", "action attack bandit 2"),
        ("attack bandit2", "action attack bandit 2"),
        ("action attack bandit 1", "action attack bandit"),
        ("action attack [3]", "action attack bandit 2"),
        ("áction défend", "action defend"),
        ("ｄｅｆｅｎｄ", "action defend"),
        ("action iron", "action ability iron palm"),
        ("action dragons breath at e4", "action ability dragon's breath E4"),
        ("action smoke e6", "action item smoke pellet E6"),
        ("action flee n", "action flee north"),
        ("t sho", "tactic shove"),
        ("tactic Qi Aura", "tactic aura"),
        ("tactic guard", "tactic guard li mei"),
        ("tactic guard MĚI", "tactic guard li mei"),
        ("tactic close f7", "tactic shut F7"),
        ("tactic ability still", "tactic still mind"),
        ("movement to c 5", "move C5"),
        ("move hex A4", "move A4"),
        ("move to hex a4", "move A4"),
        ("tactic detonate hex h5", "tactic detonate H5"),
        ("move north-east 2", "move ne 2"),
        ("move 2 hexes north east", "move ne 2"),
        ("move n", "move n 1"),
        ("move tow 2", "move toward bandit"),
        ("move toward c5", "move C5"),
        ("use qi 2 dice on attack", "qi attack 2"),
        ("q d 1", "qi defence 1"),
        ("qi attack 1 defence 2", "qi attack 1, qi defence 2"),
        ("o w bow", "options weapon ranged"),
        ("options careful", "options reckless off"),
        ("options reckless", "options reckless on"),
        ("style crane", "style White Crane"),
        ("defend，tactic aura,,", "action defend, tactic aura"),
    ],
)
def test_looser_ways_to_say_it(loose, strict):
    assert read(loose) == read(strict) != NO_ORDERS


def test_several_orders_share_a_line():
    parsed = parse(YARD, "Ash", "action attack bandit 2, tactic shove, qi attack 2, done")
    assert parsed.orders == Orders(Action("attack", who="Bandit 2"), Tactic("shove"), qi_attack=2)
    assert (parsed.slots, parsed.done, parsed.error) == (("action", "tactic", "qi"), True, None)


def test_flavor_takes_the_rest_of_the_line_as_typed():
    parsed = parse(YARD, "Ash", "defend, flavour Low,  SLOW {and} $You() 100%, done")
    assert parsed.orders.flavor == "Low,  SLOW {and} $You() 100%, done"
    assert not parsed.done
    assert read(f"flavor {'é' * 140}").flavor == "é" * 140


@pytest.mark.parametrize("line", ["flavor", "flavor   ", "flavor CLEAR", "flavor, done"])
def test_flavor_is_reset(line):
    assert read(line, orders=Orders(flavor="grim")) == NO_ORDERS


def test_flavor_holds_no_markup():
    assert read("flavor a|/b|lcquit|ltc|le\x1b[31m\u202e").flavor == "a¦/b¦lcquit¦ltc¦le[31m"


def test_any_slot_can_be_cleared():
    full = read("dodge, tactic aura, move c5, qi defence 1, options ranged, style tiger")
    line = "action clear, tactic clear, move clear, qi clear, options clear, style clear"
    assert read(line, orders=full) == NO_ORDERS


@pytest.mark.parametrize(
    ("line", "kind", "words"),
    [
        ("juggle", MalformedOrder, ["'juggle'", "action, tactic"]),
        ("action defned", MalformedOrder, ["'defned'", "Did you mean defend?"]),
        ("action atack bandit", MalformedOrder, ["Did you mean attack?"]),
        ("action d", AmbiguousOrder, ["defend or dodge"]),
        ("action attack wolf", MalformedOrder, ["'wolf'", "Bandit"]),
        ("action attack li", IllegalOrder, ["on your side", "combat enemies"]),
        ("action attack me", IllegalOrder, ["That is you"]),
        ("action defend done", MalformedOrder, ["comma"]),
        ("action still mind", IllegalOrder, ["'tactic Still Mind'"]),
        ("action flee west", MalformedOrder, ["'west'", "north"]),
        ("tactic", MalformedOrder, ["Which tactic?", "denial"]),
        ("tactic guard bandit", IllegalOrder, ["not on your side"]),
        ("tactic open E6", IllegalOrder, ["E6 is open ground", "a shut door"]),
        ("move Z40", IllegalOrder, ["Z40 is off the map", "A1 to I9"]),
        ("move A0", IllegalOrder, ["off the map"]),
        ("move s 3", IllegalOrder, ["room for 2 hexes"]),
        ("move e 2", MalformedOrder, ["'E2'", "'east 2'"]),
        ("move up", MalformedOrder, ["'up' is no move", "ne, se"]),
        ("move behind me", IllegalOrder, ["somebody else"]),
        ("qi attack 4", IllegalOrder, ["you have 3", "at most 3"]),
        ("qi attack -1", MalformedOrder, ["whole number"]),
        ("qi attack 1.5", MalformedOrder, ["whole number"]),
        ("qi attack", MalformedOrder, ["'qi attack 1'"]),
        (f"flavor {'x' * 141}", IllegalOrder, ["141", "140"]),
        (f"flavor {'x' * 5000}", MalformedOrder, ["1000", "140"]),
        ("options reckless maybe", MalformedOrder, ["'maybe'", "on or off"]),
        ("style monkey", MalformedOrder, ["'monkey'", "Tiger"]),
        (" , ", MalformedOrder, ["'action attack'"]),
    ],
)
def test_bad_input_names_its_cause_and_earlier_orders_stand(line, kind, words):
    before = read("dodge, tactic aura, flavor wary")
    parsed = parse(YARD, "Ash", line, before)
    assert (parsed.orders, parsed.done, type(parsed.error)) == (before, False, kind)
    assert "\n" not in str(parsed.error)
    assert [word for word in words if word not in str(parsed.error)] == []


def test_a_line_stops_at_its_fault_and_is_not_done():
    parsed = parse(YARD, "Ash", "defend, qi defence 9, tactic aura, done")
    assert (parsed.orders, parsed.slots) == (Orders(Action("defend")), ("action",))
    assert parsed.error and not parsed.done


def test_an_order_that_would_spoil_an_earlier_one_says_so():
    fight = duel(field(door="E5"))
    before = read("tactic open E5, move E6", fight)
    assert "'tactic clear'" in str(parse(fight, "Ash", "move stand", before).error)


def test_an_order_that_the_fight_overtook_blocks_nothing():
    stale = Orders(Action("attack", who="Bandit"), qi_attack=3)
    parsed = parse(courtyard(qi=1), "Ash", "done", stale)
    assert parsed.done and parsed.orders == Orders(stale.action)


def test_one_who_is_helpless_can_still_be_done():
    fight = courtyard(conditions={"stunned": Affliction(1)})
    assert parse(fight, "Ash", "done").done
    assert "stunned" in str(parse(fight, "Ash", "defend").error)


def test_a_number_in_a_name_must_be_whole():
    fight = fight_of(field(), fighter("Ash", "red", "A1"), fighter("Bandit 12", "blue", "A2"))
    assert parse(fight, "Ash", "attack bandit 1").error


def test_a_name_passes_to_the_one_still_standing():
    down = fighter("Bandit", "blue", "A2", state="down")
    fight = fight_of(field(), fighter("Ash", "red", "A1"), down, fighter("Bandit 2", "blue", "A3"))
    assert read("attack bandit", fight).action.who == "Bandit 2"


def test_the_unseen_are_refused_like_names_that_nobody_has():
    fight = seen_by(duel(field(light="dark")), "Ash")
    refusals = {str(parse(fight, "Ash", f"attack {name}").error) for name in ("Bo", "Bx")}
    assert len({refusal.replace("Bx", "Bo") for refusal in refusals}) == 1


@pytest.mark.parametrize("line", FORMS)
def test_what_the_hub_shows_can_be_typed_back(line):
    orders = FORMS[line]
    (shown,) = [f"{slot} {value}" for slot, value in described(YARD, orders).items() if value]
    assert read(shown) == orders


def test_typed_orders_read_back():
    for seed in range(150):
        fight, dice = support.random_fight(seed), random.Random(seed)
        for each in fight.standing:
            orders = support.random_orders(fight, each.id, dice)
            assert parse_all(fight, each.id, typed(fight, orders)) == orders


def test_awkward_names_read_back():
    for seed in range(40):
        fight = seen_by(random_fight(seed), "Ash")
        for other in fight.standing[1:]:
            orders = Orders(move=Move("toward", who=other.id))
            if is_legal(fight, "Ash", orders):
                assert read(", ".join(typed(fight, orders)), fight) == orders


def babble(dice):
    words = [word for line in FORMS for word in line.split()]
    words += [*"012389,,,,|@#-'\"²٣ß李\x00\n\t", "", "done", "clear", "to", "on", "and", "9" * 30]
    words += ["cover", "high", "safe", "behind", "range", "ZZ999", "A0", "me", "hex", "use"]
    start = dice.choice([dice.choice(list(FORMS)).split()[: dice.randint(1, 3)], []])
    rest = [dice.choice(words)[: dice.choice([1, 2, 30, 30])] for _ in range(dice.randint(0, 4))]
    return " ".join(start + rest)


def test_any_line_ends_in_legal_orders_or_one_line_of_refusal():
    dice, accepted = random.Random(1), 0
    for seed in range(40):
        fight, orders = seen_by(random_fight(seed), "Ash"), NO_ORDERS
        for _ in range(100):
            parsed = parse(fight, "Ash", line := babble(dice), orders)
            orders = parsed.orders
            assert is_legal(fight, "Ash", orders), line
            if parsed.error:
                assert isinstance(parsed.error, OrderError)
                assert not set(str(parsed.error)) & set("\n|\x00"), line
            accepted += not parsed.error
    assert 200 < accepted < 3000
