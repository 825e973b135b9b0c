"""Footwork, forms and wind-ups, in previews, odds and queries."""

from collections import Counter
from math import sqrt
from typing import get_args

import pytest
from msgspec import structs

from combat.minds.chances import odds
from combat.minds.deciding import Decision
from combat.minds.openings import Opening
from combat.minds.reasons import Reason, Why
from combat.orders.menu_hub import needs
from combat.orders.parser import parse
from combat.rules import events as ev
from combat.rules.dice import Dice
from combat.rules.effects import Bonus, Harm, Position, Push, Traits
from combat.rules.foe_steps import by_step
from combat.rules.foe_steps import replies as foe_replies
from combat.rules.loaded_dice import LoadedDice
from combat.rules.orders import Action, Move, Orders, Tactic
from combat.rules.purpose import Objective
from combat.rules.round import resolve
from combat.rules.state import Windup
from combat.views import advice, menu, rules_help
from combat.views.bonus_words import POSITIONS
from combat.views.odds import odds_text
from combat.views.openings import opening_words, openings_text
from combat.views.queries import QUERIES
from tests import support
from tests.combat.orders.fights import BEAR, BOOK, SLAM, at, close_duel, duel, field, look_at
from tests.combat.orders.pieces import aiming
from tests.combat.views.test_previews import replies

ROUNDS = 700
DUEL = close_duel()
AT_ASH = Windup(SLAM, at("E4"), tuple(map(at, ("E5", "D5", "F5", "E6"))))
AT_BO = Windup(SLAM, at("E5"), tuple(map(at, ("E4", "D3", "F3", "E3"))))
THREATENED = close_duel(field(fire="E3", wall="F4"), bo={"windup": AT_ASH})
UNDER = "Warning: Bo's Slam would fall on you."


@pytest.mark.parametrize(
    ("fight", "line", "words"),
    [
        (DUEL, "form standing", "+10. Hits if he stands. Misses if he circles or steps back."),
        (DUEL, "form circling", "Hits if he circles. Misses if he stands or steps back."),
        (DUEL, "form retreat", "Hits if he steps back. Else it misses."),
        (DUEL, "back, form circling", "Warning: with that move, it misses wherever he steps."),
        (DUEL, "form standing, tactic denial", "Hits if he stands or circles. Misses if he steps"),
        (DUEL, "left, form standing", "If he circles right, the higher roll decides."),
        (close_duel(field(wall="E3 D4")), "form standing", "Misses if he circles left. Bonus: att"),
        (close_duel(firm=True), "defend", "Defend. Bonus: armour 2 for standing firm."),
        (close_duel(bo={"pronoun": "they"}), "form standing", "Hits if Bo stands."),
        (DUEL, "tactic slam", "It would mark D3, E3, E4 and F3 for next round, with Bo there now."),
        (close_duel(windup=AT_BO), "defend", "Your Slam lands if he stands or steps back."),
        (close_duel(windup=AT_BO), "left", "Warning: moving spoils your Slam."),
        (close_duel(windup=AT_BO), "tactic shove", "following your shove spoils your Slam."),
        (THREATENED, "back", UNDER),
        (THREATENED, "attack, tactic shove", "That would spoil Bo's Slam."),
    ],
)
def test_a_preview_answers_for_each_step(fight, line, words):
    assert words in replies(fight, line)[0]


def test_a_plain_attack_that_follows_says_nothing_of_steps():
    assert replies(DUEL, "attack bo")[0].endswith("at E4, in range.")


def test_done_warns_of_a_form_that_cannot_hit():
    orders = parse(DUEL, "Ash", "back, form circling").orders
    assert needs(DUEL, "Ash", orders) == ["Wide Paw misses wherever your target steps."]


def test_a_step_out_of_a_windup_takes_the_warning_back():
    warned, cleared = replies(THREATENED, "defend", "left")
    assert UNDER in warned and cleared.endswith("That gets you clear.")
    assert UNDER in needs(THREATENED, "Ash", Orders(Action("defend")))


@pytest.mark.parametrize(
    ("fight", "line", "step"),
    [
        (close_duel(field(wall="E3"), firm=True), "form standing, qi attack 1", "stand"),
        (DUEL, "left, form standing", "circle right"),
        (close_duel(melee="spear"), "form retreat", "back"),
        (close_duel(hp=1, bo={"windup": AT_ASH, "qi": 0}), "attack, tactic shove", "stand"),
        (close_duel(windup=AT_BO, hp=2), "form circling", "back"),
    ],
)
def test_the_odds_for_a_step_are_what_many_rounds_show(fight, line, step):
    mine, (ash, bo) = parse(fight, "Ash", line).orders, fight.standing
    row = next(row for row in odds(fight, "Ash", mine, "Bo").steps if step in row.steps)
    theirs = structs.replace(foe_replies(fight, ash, mine, bo)[step], qi_attack=int(bo.qi))
    seen = {"Ash": Counter(), "Bo": Counter()}
    for seed in range(ROUNDS):
        _, events = resolve(fight, {"Ash": mine, "Bo": theirs}, Dice(str(seed), 1))
        lost = {event.who: event.lost for event in events if isinstance(event, ev.Reckoned)}
        for who, counts in seen.items():
            counts[lost.get(who, 0)] += 1
    for chances, counts in ((row.dealt, seen["Bo"]), (row.taken, seen["Ash"])):
        assert sum(chances) == pytest.approx(1, abs=1e-4)
        for hp, chance in enumerate(chances):
            leeway = 3.5 * sqrt(abs(chance * (1 - chance)) / ROUNDS) + 1 / ROUNDS
            assert counts[hp] / ROUNDS == pytest.approx(chance, abs=leeway)


def test_the_odds_tell_of_steps_only_while_the_target_is_near():
    mine = parse(DUEL, "Ash", "form standing").orders
    heard = odds_text(look_at(DUEL, spoken=True), odds(DUEL, "Ash", mine, "Bo"))
    assert "You hit 0 against an attacker who circles" in heard
    assert odds(duel(), "Ash", Orders(), "Bo").steps == ()


@pytest.mark.parametrize("spoken", [False, True])
def test_a_windup_is_told_before_the_menu_and_in_the_queries(spoken):
    look = look_at(THREATENED, spoken=spoken)
    answers = [QUERIES[word].answer(look, "") for word in ("status", "threats", "enemies", "scan")]
    for text in (*answers, menu.next_round(look), menu.opening(look), menu.hub_text(look)):
        warning = "Slam falls on you this round: 20 damage. To get out, circle left. Shove"
        assert warning in " ".join(text.split()) and "Bo" in text
    assert "Slam falls on you" in QUERIES["where"].answer(look, "bo")
    assert "under Bo's Slam" in QUERIES["hex"].answer(look, "E6")
    assert "Slam falls on" in QUERIES["status"].answer(look_at(THREATENED, None), "")


def test_a_walk_is_named_where_no_step_gets_out():
    wide = structs.replace(AT_ASH, hexes=(*AT_ASH.hexes, at("D4"), at("F4")))
    fight = close_duel(bo={"windup": wide})
    said = QUERIES["status"].answer(look_at(fight, spoken=True), "")
    order = said.partition("No single step gets you out, but '")[2].partition("'")[0]
    assert UNDER not in replies(fight, order)[0]


def test_threats_tell_the_steps_left_and_the_bonuses_that_hold():
    said = QUERIES["threats"].answer(look_at(THREATENED, spoken=True), "")
    assert "You cannot circle right: wall." in said
    assert "He cannot circle left or step back: wall and fire." in said
    assert "attack 6 against a cornered foe" in said


SHOVE = Orders(Action("attack"), Tactic("shove"), move=Move("circle left"))
GATE = Objective("reach", hexes=(at("E1"),))
NAMES = {"position": "cornered", "form": "Wide Paw", "footwork": "back"}
REASONS = [
    Reason(why, "Bo", at("E3"), NAMES.get(why, "Slam"))
    for why in get_args(Why)
    if why not in ("swift", "sheltered", "stance")
]


def test_an_opening_is_a_short_sentence():
    look = look_at(THREATENED, spoken=True)
    best = Opening(SHOVE, "Bo", Reason("shove", "Bo", at("E3")), 1.2)
    words = "Circle left to D4 and shove him into the fire: about 1 HP more."
    assert opening_words(look_at(THREATENED), best) == words
    heard = "1. Circle left and shove him into the fire: 1 HP more.\nType first."
    assert openings_text(look, [best]) == heard
    assert "nothing" in openings_text(look, [])
    look = look_at(aiming(THREATENED, GATE), spoken=True)
    for reason in REASONS:
        assert len(opening_words(look, structs.replace(best, reason=reason)).split()) <= 16


def test_every_reason_can_be_told():
    told = advice.recommendation_text(
        look_at(aiming(DUEL, GATE)), Decision(SHOVE, "Bo", tuple(REASONS))
    )
    assert "Wide Paw catches one who circles." in told and "{" not in told


def test_help_is_made_from_the_rulebook():
    book = support.BOOK
    pages, mantis = rules_help.glossary(book), book.styles["Mantis"]
    assert set(POSITIONS) == set(get_args(Position))
    assert all("Mantis style" in pages[name] for name in POSITIONS)
    for form in mantis.forms:
        assert form.name in pages["Mantis"] and f"{form.bonus:+}" in pages[form.name]
    assert "on a form that catches" in pages["glaive"]
    assert "Reap" in pages["windup"]


@pytest.mark.parametrize("word", ["grandmaster", "novice", "habit", "wheeler"])
def test_help_tells_of_opponents(word):
    assert word in rules_help.glossary(support.BOOK)[word].lower()
    assert "wheeler" in rules_help.topics(support.BOOK)["habits"]


def apart(ash, bo, ground=None):
    fight = close_duel(ground)
    for who, place in (("Ash", ash), ("Bo", bo)):
        fight = fight.with_fighter(structs.replace(fight.fighters[who], at=at(place)))
    return fight


@pytest.mark.parametrize("bo", ["E4", "E3", "D3", "E2"])
@pytest.mark.parametrize("move", ["stand", "back", "left", "move E7", "move G6", "move away"])
def test_no_form_is_called_hopeless_that_hits_a_foe_who_simply_attacks(bo, move):
    fight = apart("E5", bo)
    for form in ("standing", "circling", "retreat"):
        line = f"{move}, form {form}"
        orders = parse(fight, "Ash", line).orders
        both = {"Ash": orders, "Bo": Orders(Action("attack"))}
        events = resolve(fight, both, LoadedDice({"Ash": 1}))[1]
        if any(isinstance(event, ev.Struck) and event.who == "Ash" for event in events):
            assert "Warning" not in replies(fight, line)[0], line
            assert not any("misses" in note for note in needs(fight, "Ash", orders)), line


def test_a_chase_is_told_only_where_it_differs_from_standing():
    assert "Hits if he comes at you." in replies(DUEL, "move E7, form circling")[0]
    mine = parse(DUEL, "Ash", "form standing").orders
    assert "close" not in [each.step for each in by_step(DUEL, "Ash", mine)]


@pytest.mark.parametrize(
    ("fight", "line", "words"),
    [
        (DUEL, "left, form standing", "Circle left and Straight Paw, to gain room: 1 HP saved."),
        (DUEL, "left, form standing, tactic lightness", "Straight Paw with Qi Lightness, to"),
        (DUEL, "attack, tactic shove", "Attack with Shove, to"),
        (DUEL, "attack, tactic slam", "Attack and wind up Slam, to"),
        (DUEL, "attack, stand", "Stand and attack, to"),
        (apart("E5", "E3"), "attack, stand", "Wait here and attack, to"),
        (apart("E5", "E3"), "form standing", "Wait here and Straight Paw, to"),
        (close_duel(windup=AT_BO), "left, attack", "1 HP saved, but spoils your Slam."),
    ],
)
def test_an_opening_tells_every_order_that_matters(fight, line, words):
    opening = Opening(parse(fight, "Ash", line).orders, "Bo", Reason("room"), 1)
    said = opening_words(look_at(fight, spoken=True), opening)
    assert words in said


def test_a_push_is_told_apart_from_the_walk():
    gust = structs.replace(SLAM, effects=(Harm(1), Push(1)))
    fight = close_duel(bo={"windup": structs.replace(AT_ASH, ability=gust)})
    said = "You go to E6, for 1 of 6 points. Bo's Slam throws you to E7. Then you walk back to E6."
    assert said in replies(fight, "defend, move E6")[0]
    assert said in " ".join(QUERIES["path"].answer(look_at(fight), "E6").split())
    assert "to E6. Bo's Slam throws you to E7." in replies(fight, "back")[0]


def test_a_walk_back_is_told_after_the_shove():
    said = replies(apart("E7", "E4"), "attack, tactic shove", "move E5")[1]
    assert "You go to E5 by E6, for 2 of 6 points. Pushing Bo" in said
    assert "You follow to E4. Then you walk back to E5." in said


def test_the_spoken_odds_say_each_result_once():
    for line in ("form standing", "left, form standing", "defend", "attack"):
        mine = parse(DUEL, "Ash", line).orders
        heard = odds_text(look_at(DUEL, spoken=True), odds(DUEL, "Ash", mine, "Bo"), whole=True)
        for side in heard.replace("you take", "You take").split("You take"):
            results = [each.partition(": ")[2] for each in side.splitlines() if ": " in each]
            assert len(results) == len(set(results))
        assert heard.lower().count("you take") == 1 and len(heard.split()) < 170


def test_bonuses_are_merged_by_position():
    bear = structs.replace(BEAR, traits=Traits(bonuses=(Bonus("sheltered", attack=7, armour=5),)))
    book = structs.replace(BOOK, styles={bear.name: bear})
    fight = structs.replace(close_duel(field(cover="E5")), book=book)
    assert "Bonus: attack 7 and armour 5 for shelter." in replies(fight, "attack, stand")[0]
    orders = parse(fight, "Ash", "attack, stand").orders
    heard = menu.confirmation(look_at(fight, spoken=True, orders=orders), ["action"])
    assert "Bonus: for shelter." in heard


def test_the_reader_is_never_named_as_what_shuts_a_step():
    said = QUERIES["threats"].answer(look_at(close_duel(field(fire="E5")), spoken=True), "")
    assert "He cannot step in: fire." in said


def test_only_one_who_was_in_danger_is_told_of_getting_clear():
    clear = apart("E8", "E4")
    clear = clear.with_fighter(structs.replace(clear.fighters["Bo"], windup=AT_ASH))
    for line in ("action surrender", "defend"):
        assert "clear" not in replies(clear, line)[0]
    assert replies(clear, "attack", "defend")[1].endswith("That keeps you clear.")
