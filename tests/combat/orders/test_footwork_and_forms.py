import pytest
from msgspec import structs

from combat.orders.menu_hub import cautions
from combat.orders.menu_numbers import follow
from combat.orders.menu_pages import page
from combat.orders.parser import parse, parse_all
from combat.orders.phrases import described, typed
from combat.rules.book import Ability, Form
from combat.rules.effects import Leap
from combat.rules.orders import FOOTWORK, NO_ORDERS, Action, Move, Orders
from combat.rules.state import Windup
from tests.combat.orders.fights import BEAR, BOOK, CRANE, SLAM, at, close_duel, courtyard, field
from tests.combat.orders.test_parser import read
from tests.combat.orders.test_quickmenu import by_keys, choices

DUEL = close_duel()


def with_forms(*forms, fight=DUEL, style=BEAR):
    styles = BOOK.styles | {style.name: structs.replace(style, forms=forms)}
    return structs.replace(fight, book=structs.replace(BOOK, styles=styles))


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (
            "move circle left; move left; circle left; left; circle l; step left",
            Move("circle left"),
        ),
        ("move circle right; move right; right", Move("circle right")),
        ("move back; back; move step back; move backward; step back", Move("back")),
        ("move in; in; step in; move forward", Move("in")),
        ("move back bo; move back from bo; back 2", Move("back", who="Bo")),
        ("stand; stand still", Move("stand")),
    ],
)
def test_footwork_as_people_type_it(lines, move):
    for line in lines.split(";"):
        assert read(line, DUEL) == Orders(move=move), line


@pytest.mark.parametrize(
    ("lines", "action"),
    [
        ("action form wide paw; form wide; action wide paw; attack wide; form circling", {}),
        ("form wide paw bo; attack wide paw on bo; form circle 2", {"who": "Bo"}),
        ("form wide paw D5; form circling at d5", {"at": at("D5")}),
    ],
)
def test_a_form_by_its_name_or_by_whom_it_catches(lines, action):
    for line in lines.split(";"):
        assert read(line, DUEL) == Orders(Action("form", name="Wide Paw", **action)), line


@pytest.mark.parametrize(
    "line",
    ["move b bandit", "move c", "action f", "move r bandit", "move in range bandit"]
    + ["action i", "action dr", "action breath", "action sm", "attack ban 2", "move st"],
)
def test_forms_and_footwork_take_no_abbreviation(line):
    names = ("Fist", "Drop", "Breath Out", "Smash", "Bandit Bane")
    crowded = with_forms(
        *(Form(name, ("front",)) for name in names), fight=courtyard(), style=CRANE
    )
    was, now = parse(courtyard(), "Ash", line), parse(crowded, "Ash", line)
    assert (now.orders, str(now.error)) == (was.orders, str(was.error))
    assert not (now.orders.move and now.orders.move.kind in FOOTWORK)
    assert not (now.orders.action and now.orders.action.kind == "form")


def test_on_the_page_of_actions_a_form_takes_no_abbreviation_from_an_ability():
    fight = with_forms(Form("Iron Fist", ("front",)), fight=courtyard(), style=CRANE)
    assert by_keys("1 iron", fight).orders.action.name == "Iron Palm"
    assert by_keys("1 fist", fight).orders.action.name == "Iron Fist"


@pytest.mark.parametrize(
    "name", ["Back", "In", "Standing", "Form", "Attack", "Bo", "Up, Down", "C5"]
)
def test_a_form_may_have_any_name(name):
    fight = with_forms(Form("Jab", ("front", "beyond", "here"), 9), Form(name, ("left",)))
    for aim in ({}, {"who": "Bo"}, {"at": at("D5")}):
        orders = Orders(Action("form", name=name, **aim), move=Move("back", who="Bo"))
        assert parse_all(fight, "Ash", typed(fight, orders)) == orders
    assert by_keys("1 11", fight).orders.action.name == name


def test_what_the_menu_shows_can_be_typed_back():
    for step in FOOTWORK:
        for move in (Move(step), Move(step, who="Bo")):
            assert read(f"move {described(DUEL, Orders(move=move))['move']}", DUEL).move == move
    for keys, entry in choices(DUEL):
        assert by_keys(" ".join(keys), DUEL).orders == read(entry.order, DUEL)
        assert by_keys(entry.label, DUEL, keys[:-1]).orders == read(entry.order, DUEL)


def test_a_form_that_needs_a_step_brings_it_unless_the_move_is_set():
    assert parse(DUEL, "Ash", "form retreat, done").slots == ("action", "move")
    assert read("form retreat", DUEL).move == by_keys("1 12", DUEL).orders.move == Move("in")
    assert read("left, form retreat", DUEL).move == Move("circle left")
    standing = read("form retreat, stand", DUEL)
    assert "catches nobody unless you step: 'move in'" in cautions(DUEL, "Ash", standing)["action"]


def test_a_form_is_an_attack_for_qi_and_shove():
    assert cautions(DUEL, "Ash", read("form standing, qi attack 1, tactic shove", DUEL)) == {}


def test_entries_tell_the_hex_or_why_not_and_the_bonus_with_the_weapon():
    fight = close_duel(field(wall="E6", fire="F4"), melee="spear")
    left, right, back, step_in = page(fight, "Ash", NO_ORDERS, "move").entries[-4:]
    assert (left.key, left.note, step_in.note) == ("12", "to D4", "to E4, if Bo leaves it")
    assert "fire at F4" in right.why_not and "wall at E6" in back.why_not
    lunge = page(fight, "Ash", NO_ORDERS, "action").entries[-1]
    assert lunge.note == "catches one who steps back as you step in, at +15 ('form retreat')"


def test_on_the_page_of_moves_a_steps_word_is_that_step():
    assert by_keys("in", DUEL, ("4",)).orders.move == Move("in")
    assert by_keys("left", DUEL, ("1",)).orders.move == Move("circle left")
    assert follow(DUEL, "Ash", NO_ORDERS, ("4",), "st").order == "move stand"
    assert by_keys("4 12, form standing, done", DUEL).done


def test_moves_by_intent_keep_off_a_windup():
    ground = field(cover="D5 H5")
    fight = close_duel(ground, bo={"windup": Windup(SLAM, at("E4"), (at("E5"), at("D5")))})
    assert read("move cover", close_duel(ground)).move.at == at("D5")
    assert read("move cover", fight).move.at == at("H5")


@pytest.mark.parametrize("line", ["attack", "defend", "form standing", "action clear"])
def test_a_forms_step_goes_when_the_form_does(line):
    parsed = parse(DUEL, "Ash", line, read("form retreat", DUEL))
    assert parsed.orders.move is None and parsed.slots == ("action", "move")
    assert parse(DUEL, "Ash", line, read("form retreat, left", DUEL)).orders.move
    assert parse(DUEL, "Ash", line, read("attack, in", DUEL)).orders.move == Move("in")
    assert parse(DUEL, "Ash", f"{line}, in", read("form retreat", DUEL)).orders.move == Move("in")


def test_a_forms_step_stays_while_the_form_does():
    for line in ("form retreat bo", "qi attack 1"):
        assert parse(DUEL, "Ash", line, read("form retreat", DUEL)).orders.move == Move("in")


@pytest.mark.parametrize("name", ["Back Flip", "In a Flash", "Left Wheel", "Back"])
def test_a_steps_word_before_a_hex_is_a_leap(name):
    leap = Ability(name, (Leap(),), "A leap.", slot="move", target="place", range=3)
    book = structs.replace(BOOK, styles={BEAR.name: structs.replace(BEAR, abilities=(leap,))})
    fight, word = structs.replace(DUEL, book=book), name.split()[0].lower()
    for line in (f"move {word} E3", f"move {word} to e3", f"{word} E3"):
        assert read(line, fight).move == Move("ability", name=name, at=at("E3"))
    assert read(f"move {word} bo", fight).move.kind in FOOTWORK
    assert "A step takes no hex" in str(parse(DUEL, "Ash", f"move {word} E3").error)
