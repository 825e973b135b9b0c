"""What must hold of every view between rounds, over random fights."""

import random
import re
from functools import cache

import pytest
from msgspec import structs

from combat.board.grid import hex_name
from combat.orders.menu_numbers import follow
from combat.orders.parser import parse
from combat.rules.legality import OrderError
from combat.rules.orders import NO_ORDERS
from combat.views.cursor import walk
from combat.views.markup import COLOURS, MARKUP, columns
from combat.views.menu import confirmation, hub_text, next_round, opening, page_text
from combat.views.queries import QUERIES
from tests.combat.orders.fights import courtyard, field, fight_of, fighter, look_at, random_fight
from tests.combat.orders.test_parser import babble
from tests.combat.orders.test_quickmenu import choices, entries

READERS = {
    "ear": {"colour": True},
    "eye": {"colour": True, "links": True},
    "narrow": {"width": 50, "ascii": True},
}


def everything(look, dice):
    """The text of every view, and of every refusal, for one reader."""
    fight, me = look.fight, look.me
    texts = [opening(look), next_round(look), hub_text(look)]
    places = [hex_name(dice.choice(fight.field.hexes)), "ne", "5", "all", "", ""]
    places += [str(dice.randint(1, 6)), babble(dice)]
    for answer in (*(query.answer for query in QUERIES.values()), lambda *a: walk(*a)[1]):
        for args in ("", *dice.sample(places, 3)):
            try:
                texts.append(answer(look, args))
            except OrderError as error:
                assert "\n" not in str(error)
    if me and me.is_fighting:
        pages = [entry for keys, entry in entries(fight, me.id) if entry.entries or entry.asks]
        texts += [page_text(look, entry) for entry in dice.sample(pages, 5)]
        orders, offered = NO_ORDERS, choices(fight, me.id)
        for _, entry in dice.sample(offered, min(8, len(offered))):
            parsed = parse(fight, me.id, entry.order, orders)
            orders = parsed.orders
            texts.append(confirmation(structs.replace(look, orders=orders), parsed.slots))
        look = structs.replace(look, orders=orders)
        texts += [next_round(look), QUERIES["orders"].answer(look, "")]
    return texts


@cache
def samples(kind):
    found = []
    for seed in range(12):
        seed += 100 * list(READERS).index(kind)
        fight, dice = random_fight(seed), random.Random(seed)
        for who in ("Ash", dice.choice([None, *list(fight.fighters)[2:]])):
            look = look_at(
                fight,
                who,
                spoken=kind == "ear",
                reader=READERS[kind],
                done=frozenset(dice.sample(sorted(fight.fighters), 2)),
                seconds_left=dice.choice([None, 42.5]),
            )
            found.append((fight, look, "\n".join(everything(look, dice))))
    return found


def test_nothing_spoken_is_a_symbol():
    for _, _, text in samples("ear"):
        for line in text.splitlines():
            assert not re.search(r"[^\w\s]{3}|([^\w\s])\1|[^\w\s.,:;'()%?-]|_", line), line
            assert not re.search(r"^\s|  |(?<!hex )\bA\d", line), line


@pytest.mark.parametrize("kind", READERS)
def test_no_view_names_a_fighter_out_of_sight(kind):
    unseen = 0
    for fight, look, text in samples(kind):
        for each in look.fight.fighters.values():
            if each.name[-1].isdigit():
                text = re.sub(rf"{each.name.replace(' ', r'\W+(?:\w\W*)?')}\b", "", text)
        for name in fight.fighters.keys() - look.fight.fighters.keys():
            unseen += 1
            assert not re.search(rf"(?<!\w){name}(?!\w)(?<!Bandit)|{name}(?<=Bandit)(?! \d)", text)
    assert unseen


@pytest.mark.parametrize("kind", ["eye", "narrow"])
def test_lines_fit_the_window(kind):
    for _, look, text in samples(kind):
        for line in text.splitlines():
            assert columns(line) < look.reader.width, line


def test_the_plain_form_is_ascii_without_markup():
    for fight, _, text in samples("narrow"):
        assert set(text) - set("".join(fight.fighters)) <= {"\n", *map(chr, range(32, 127))} - {"|"}


def test_colour_adds_nothing_to_what_is_written():
    plain, coloured = (
        "\n".join(everything(look_at(courtyard(), reader=reader), random.Random(0)))
        for reader in ({}, READERS["eye"])
    )
    assert COLOURS["enemy"] in coloured and "|lccb " in coloured
    bare = MARKUP.sub("", coloured)
    assert bare.split() == plain.split()


def test_a_link_holds_no_name_and_does_what_it_says():
    look = look_at(courtyard(), reader=READERS["eye"])
    fight, clicked = look.fight, 0
    for _, page in entries(fight):
        links = re.findall(r"\|lccb clicked (.*?)\|lt(.*?)\|le", page_text(look, page))
        usable = [entry for entry in page.entries if not entry.why_not]
        for (order, text), entry in zip(links, usable, strict=True):
            assert not re.search("Ash|Bandit|Měi", order + text)
            if '"' in entry.order and not (entry.entries or entry.asks):
                assert follow(fight, "Ash", look.orders, (), order[5:]).order == entry.order
            elif order.startswith("menu "):
                assert QUERIES["menu"].answer(look, order[5:]) == page_text(look, entry)
            else:
                assert parse(fight, "Ash", order) == parse(fight, "Ash", entry.order)
            clicked += 1
    assert clicked > 70


def test_markup_in_a_name_stays_text():
    name = "B|/|lcquit|lto|le"
    ground = structs.replace(
        field(exits={name: "A1"}, cover="E6"), labels={field().hexes[41]: name}
    )
    fight = fight_of(ground, fighter("Ash", "red", "E7"), fighter(name, "blue", "E3"))
    for spoken in (False, True):
        text = "\n".join(everything(look_at(fight, spoken=spoken), random.Random(0)))
        assert "B¦/" in text and "|" not in text
