"""How much a listener hears, and that what is left out can be had."""

import re
from functools import cache
from random import Random
from statistics import median

import pytest
from msgspec import structs

from combat.board.grid import distance, hex_name
from combat.minds.deciding import recommend
from combat.orders.phrases import described
from combat.rules.dice import Dice
from combat.rules.dry_run import STILL
from combat.rules.legality import OrderError
from combat.rules.orders import Action, Orders, Tactic
from combat.rules.purpose import Objective
from combat.rules.round import resolve
from combat.views import menu, people
from combat.views.advice import recommendation_text
from combat.views.brevity import word_count
from combat.views.pronouns import with_pronouns
from combat.views.queries import QUERIES
from tests.combat.orders.fights import BEAR, close_duel, courtyard, duel, field, look_at
from tests.combat.views import listening as heard
from tests.combat.views.listening import ANSWERS, ME, listener
from tests.combat.views.test_set_pieces import aiming, hexes
from tests.support import random_orders

MOST = {"opening": 60, "hazards": 50, "odds": 50, "openings and first": 50}


@cache
def rounds():
    return heard.duel_rounds(heard.mapped_rooms())


@cache
def looks():
    later = [each.after for each in rounds()[::4]]
    return [*map(listener, [*heard.shipped_fights(), *later, *heard.random_fights(16)])]


@pytest.mark.parametrize("name", MOST)
def test_an_answer_keeps_within_its_words(name):
    longest = max(map(ANSWERS[name], looks()), key=word_count)
    assert MOST[name] - 10 < word_count(longest) <= MOST[name], longest


def test_little_is_said_between_the_rounds_of_a_duel():
    said = [*map(heard.between_rounds, rounds())]
    assert median(map(word_count, said)) <= 8
    assert not re.search(r"(HP|[Tt]ouches) \d", "\n".join(said))


def test_an_opening_always_has_the_nearest_enemy_any_danger_and_the_way_to_more():
    for look in looks():
        text, me = menu.opening(look), look.me
        assert hex_name(me.at)[1:] in text and "'cb map'" in text
        for foe in people.foes(look)[:1]:
            assert f"{foe.name}, {distance(me.at, foe.at)} hex" in text
        assert (" now. " in text) == (look.fight.field.kind(me.at) in look.fight.book.harmful)
        assert ("bjective" in text) == bool(look.fight.open_objectives())


def test_the_courts_hazards_are_those_beside_either_fighter():
    look = listener(heard.duel_in("yard.court"))
    assert "Beside you: embers north; pressure plate southeast." in menu.opening(look)
    assert QUERIES["hazards"].answer(look, "").splitlines() == [
        "Embers, 1 hex north at H3: 5 damage.",
        "Pressure plate, 1 hex southeast at I5: a trap.",
        "Sharp ground, 4 hexes northwest at D3: 6 damage and slowed.",
        "Oil, 5 hexes west at C4: slippery.",
        "Frozen patch, 5 hexes west at C5: slippery.",
        "'cb hazards all' has more.",
    ]


def test_hazards_says_so_when_it_leaves_out_a_kind_and_all_has_it():
    for look in looks():
        short, whole = (QUERIES["hazards"].answer(look, args).lower() for args in ("", "all"))
        book = look.fight.book
        for kind in set(look.fight.field.terrain.values()) & set(book.hazards):
            assert f"{book.word(kind)}, " in whole
            assert f"{book.word(kind)}, " in short or "hazards all" in short


def test_the_gist_of_the_odds_tells_of_a_knock_out():
    fight = close_duel(hp=1, bo={"hp": 1})
    found = heard.odds(fight, "Ash", look_at(fight).orders, "Bo")
    gist = heard.odds_text(look_at(fight, spoken=True), found)
    assert f"Your foe is knocked out {100 * (1 - found.cases[0].dealt[0]):.0f} percent." in gist
    assert f"You are knocked out {100 * (1 - found.cases[0].taken[0]):.0f} percent." in gist


def test_steps_and_stakes_are_told_only_when_they_change():
    def after(before, now):
        return menu.next_round(look_at(now, spoken=True), before=before).splitlines()[:-1]

    free, walled = close_duel(), close_duel(field(wall="E6"))
    assert after(free, walled) == ["You cannot step back."]
    assert after(walled, walled) == []
    assert "You cannot step back." in menu.opening(look_at(walled, spoken=True))
    assert after(walled, free) == ["You have every step."]
    far, near = (aiming(duel(ash=at), Objective("reach", hexes=hexes("E9"))) for at in ("E7", "E8"))
    assert after(far, far) == []
    assert after(far, near) == ["Objective: Reach E9: 1 hex away."]


def test_hexes_keep_their_spelling_in_braille():
    fight = aiming(duel(ash="A7", bo="A3"), Objective("bar", hexes=hexes("A1")))
    for braille in (False, True):
        look = look_at(fight, spoken=True, reader={"braille": braille})
        texts = [menu.opening(look), menu.hub_text(look), QUERIES["objective"].answer(look, "")]
        for text in texts:
            assert f"Keep the enemy off {'A1' if braille else 'hex A1'}" in text
            assert ("hex A" in text) != braille


def test_ground_underfoot_is_told_again_only_if_it_will_do_more_harm():
    def again(**terrain):
        fight = duel(field(**terrain))
        return menu.next_round(look_at(fight, spoken=True), before=fight)

    assert "on oil now" in menu.next_round(
        look_at(duel(field(oil="E7")), spoken=True), before=duel()
    )
    assert "oil" not in again(oil="E7")
    assert "on oil now" in again(oil="E7", fire="E8") and "in fire now" in again(fire="E7")


def test_a_windup_that_the_story_has_named_is_not_named_again():
    before = close_duel(qi=3, bo={"style": BEAR.name, "qi": 3})
    slam = Orders(Action("defend"), Tactic("ability", name="Slam", who="Ash"))
    after, events = resolve(before, {"Ash": STILL, "Bo": slam}, Dice("slam", 1))

    def said(who):
        return menu.next_round(look_at(after, who, spoken=True), story=events, before=before)

    assert said("Ash").startswith("If you stay: 20 damage. To get out, circle left")
    assert said("Bo").startswith("Stay to land Slam.")


def test_no_answer_names_a_fighter_more_than_four_times():
    for number, look in enumerate(looks()[::3]):
        fight, advice = look.fight, recommend(look.fight, ME)
        texts = [recommendation_text(look, advice), heard.the_odds(look, whole=True)]
        for orders in (advice.orders, random_orders(fight, ME, Random(number))):
            slots = [slot for slot, value in described(fight, orders).items() if value]
            texts.append(menu.confirmation(structs.replace(look, orders=orders), slots))
        for name, query in QUERIES.items():
            takes_name = name in ("where", "hex", "path", "sight")
            try:
                texts.append(query.answer(look, "2" if takes_name else ""))
            except OrderError:
                assert takes_name
        for text in texts:
            for each in fight.fighters.values():
                assert len(re.findall(rf"\b{each.name}\b(?! \d)", text)) <= 4, text


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Bandit. Bandit is near.", "Bandit. They are near."),
        (
            "Bandit. Hits if Bandit stands, circles left or steps back.",
            "Bandit. Hits if they stand, circle left or step back.",
        ),
        ("Bandit. Pushing Bandit north.", "Bandit. Pushing them north."),
        ("Bandit, then Bandit 2. Bandit is near.", None),
        ("Bandit. You and Bandit can share.", None),
        ("Bandit. Type 'move toward Bandit'.", None),
        ("Bandit.\nFlavor set: Bandit is slow", None),
    ],
)
def test_a_pronoun_stands_only_where_it_is_plain_who_is_meant(written, said):
    look = look_at(courtyard(), spoken=True)
    look = structs.replace(look, orders=structs.replace(look.orders, flavor="Bandit is slow"))
    assert with_pronouns(look, written) == (said or written)
    assert with_pronouns(look_at(courtyard()), written) == written
