"""Whatever a thing is called, its buttons do what they say, and a player can type its name."""

import json

import pytest

from combat.orders.names import literal
from combat.views.markup import link
from combat.views.reader import Reader
from tests.world.display.test_panels import offered, press
from world.activities.run import run_of
from world.play import floor, parties

# Each is there beside its rivals: a longer name that it begins, and the words that are left of it
# once a number, an article or a `to` is taken off.
PLAYERS = ["Stop", "Born to Run", "The Gold", "Mei"]
THINGS = [
    *("Road to Ruin", "Stop", "all", "list", "me", "The Ruin", "about face", "gold", "2 coin"),
    *("3 Ruin", "7", "Ruin, at last", "x=y", 'the "Ruin"', '"Ruin"', "Ruin anyway", "Rúin", "Ru"),
]
EXITS = ["shop", "study", "go", "look", "doorway", "the door", "idle", "8", "loot", "way to ruin"]


def rivals(name):
    return [name, f"{name} again", *(["Ruin"] if name != "Rúin" else [])]


def load(dojo, square=None, content=None, **sections):
    room = {"name": "Square", "rule": "open", "mark": "yard", "exits": {"out": "far"}}
    room |= square or {}
    for file, value in (content or {}).items():
        dojo.site.write("fair", json.dumps(value), f"content/{file}.yaml")
    dojo.site.load(fair=json.dumps(sections | {"rooms": {"square": room, "far": {"name": "Far"}}}))


def player(dojo, name, **sheet):
    return dojo.player(name, "fair.square", **({"items": {}} | sheet))


@pytest.mark.parametrize("name", THINGS)
def test_a_weapon_of_any_name(dojo, name):
    names = rivals(name)
    load(
        dojo,
        {"spawns": ["seller"]},
        {"weapons": [{"name": each} for each in names]},
        npcs={"seller": {"name": "Seller", "shop": "stall"}},
        shops={"stall": {"sells": dict.fromkeys(names, 4), "buys": True}},
    )
    ash, mate = player(dojo, "Ash", coin=20), player(dojo, "Born to Run", coin=0)
    dojo.party(ash, mate)
    for each in names:
        press(dojo, ash, f"Buy for 4 gold: {each}")
    held = dict.fromkeys(names, 1)
    assert (ash.sheet.items, ash.sheet.coin) == (held, 20 - 4 * len(names))
    press(dojo, ash, f"Wield: {name}")
    assert ash.sheet.melee == name
    press(dojo, ash, f"Put away: {name}, wielded")
    assert ash.sheet.melee == ""
    press(dojo, ash, f"Drop: {name}")
    assert floor.lying_in(ash.location) == {name: 1}
    press(dojo, mate, f"Take: {name}")
    press(dojo, mate, f"Give to Ash: {name}")
    press(dojo, ash, f"Drop: {name}")
    dojo.ask(ash, f"loot {literal(name)}")
    press(dojo, ash, f"Give to Born to Run: {name}")
    assert (mate.sheet.items, mate.sheet.coin) == ({name: 1}, 0)
    press(dojo, mate, f"Sell for 2 gold: {name}")
    assert (mate.sheet.items, mate.sheet.coin) == ({}, 2)
    dojo.ask(ash, f"buy 2 {literal(name)}")
    assert ash.sheet.items == held | {name: 2}


@pytest.mark.parametrize("name", THINGS)
def test_a_style_an_npc_and_an_activity_of_any_name(dojo, name):
    names = rivals(name)
    ids = {f"n{number}": each for number, each in enumerate(names)}
    rest = {"start": "square", "party": [1, 1], "rounds": [{"rest": True}]}
    load(
        dojo,
        {"spawns": list(ids)},
        {f"styles/{key}": {"name": each, "price": 1} for key, each in ids.items()},
        npcs={key: {"name": each, "teaches": [each]} for key, each in ids.items()},
        activities={key: {"name": each, **rest} for key, each in ids.items()},
    )
    ash = player(dojo, "Ash", experience=9, style="Crane", styles=("Crane",))
    for each in names:
        press(dojo, ash, f"Learn for 1 experience: {each}")
    assert ash.sheet.styles == ("Crane", *names)
    press(dojo, ash, name)
    assert ash.sheet.style == name
    assert dojo.ask(ash, f"stance about {literal(name)}").strip() == f"{name}:"
    assert f"nothing special about {name}." in press(dojo, ash, f"Look: {name}")
    assert f"You watch {name} closely" in press(dojo, ash, f"Study: {name}")
    press(dojo, ash, f"Begin {name}")
    assert run_of(ash.id).activity.name == name
    press(dojo, ash, "Give up")
    press(dojo, ash, f"Attack: {name}")
    assert [each.name for each in dojo.bout(ash).fight.fighters.values()] == ["Ash", name]


@pytest.mark.parametrize("name", PLAYERS)
def test_a_player_of_any_name(dojo, name):
    load(dojo)
    ash, longer = player(dojo, "Ash", items={"staff": 3}), player(dojo, f"{name}lin")
    other, _ = player(dojo, name), player(dojo, "Run")
    press(dojo, ash, f"Invite: {name}")
    press(dojo, other, "Accept Ash's offer of a party")
    press(dojo, ash, f"Follow: {name}")
    assert parties.party_of(ash.id).follows == {ash.id: other.id}
    give = offered(ash)[f"Give to {name}: staff (3)"].command
    dojo.ask(ash, give, f"give staff to {literal(name.lower())}")
    assert other.sheet.items == {"staff": 2}
    press(dojo, other, "Spar: Ash")
    press(dojo, ash, f"Accept {name}'s offer of a spar")
    assert "You watch their fight" in press(dojo, longer, f"Watch: {name}")

    # A button that is pressed too late does not fall on the next best name.
    longer.location = dojo.site.room("fair.far")
    assert "Nobody here is called" in dojo.ask(dojo.player("Bo", "fair.far"), give)


@pytest.mark.parametrize("name", EXITS)
def test_an_exit_of_any_name(dojo, name):
    exits = {
        f"{name} two": {"to": "square", "door": "shut", "aliases": ["way"]},
        name: {"to": "far", "door": "shut"},
    }
    load(
        dojo,
        {"exits": exits, "spawns": ["seller"]},
        npcs={"seller": {"name": "Seller", "shop": "stall"}},
        shops={"stall": {"sells": {"staff": 1}}},
    )
    ash = player(dojo, "Ash", coin=1)
    for label in ("Buy for 1 gold: staff", "Drop: staff", "Take: staff"):
        press(dojo, ash, label)
    assert ash.sheet.items == {"staff": 1}
    assert "You watch Seller" in press(dojo, ash, "Study: Seller")
    assert "about Seller" in press(dojo, ash, "Look: Seller")
    press(dojo, ash, f"Open the door: {name}")
    press(dojo, ash, name.capitalize())
    assert ash.location.key == "Far"


@pytest.mark.parametrize(
    ("line", "given"),
    [
        ("give Road to Ruin to Mei", {"Road to Ruin": 1}),
        ("give 2 road to ruin=mei", {"Road to Ruin": 2}),
        ("give 3 section staff to Mei", {"3 Section Staff": 1}),
        ("give 3 section to Mei", {"3 Section Staff": 1}),
        ("give 2 3 Section Staff to Mei", {"3 Section Staff": 2}),
        ("give the jade to Mei", {"The Jade": 1}),
        ("give a jade to Mei", {"jade": 1}),
        ('give "gold" to Mei', {"gold": 1}),
    ],
)
def test_most_names_need_no_quotes(dojo, line, given):
    names = ("Road to Ruin", "3 Section Staff", "The Jade", "jade", "gold")
    dojo.player("Meilin")
    ash, mei = dojo.player("Ash", items=dict.fromkeys(names, 3)), dojo.player("Mei", items={})
    dojo.ask(ash, line)
    assert mei.sheet.items == given


def test_a_gift_is_never_guessed_at(dojo):
    ash = dojo.player("Ash", items={"sword": 1, "gold": 1}, coin=5)
    others = [dojo.player(name, items={}, coin=0) for name in ("Meilin", "Born to Run", "Run")]
    assert "Do you mean Meilin?" in dojo.ask(ash, "give sword to Mei")
    assert "Do you mean Meilin?" in dojo.ask(ash, "give 2 coin to Mei")
    assert "two ways" in dojo.ask(ash, "give sword to Born to Run")
    assert "\"gold\" for the item, or 'dollars'" in dojo.ask(ash, "give 1 gold to Meilin")
    assert [(each.sheet.items, each.sheet.coin) for each in others] == [({}, 0)] * 3
    dojo.ask(ash, "give 2 dollars to meilin")
    assert others[0].sheet.coin == 2


def test_a_double_click_on_a_link_plays_one_round(dojo):
    ash = dojo.player("Ash")
    dojo.ask(ash, "spar coach")
    line = link(Reader(None, False, links=True), "Done", "done").partition("|lt")[0][3:]
    for wait, reached in ((0, 2), (0.4, 2), (0.4, 3)):
        dojo.wait(wait)
        dojo.ask(ash, line)
        assert dojo.bout(ash).fight.round == reached


def test_namesakes_and_a_name_in_quotes_after_look(dojo):
    rest = {"name": "Walk", "party": [1, 1], "rounds": [{"rest": True}]}
    load(
        dojo,
        {"spawns": ["odd", "rat", "rat"]},
        npcs={"odd": {"name": "Rat 2", "description": "The odd one."}, "rat": {"name": "Rat"}},
        activities={"here": {"start": "square", **rest}, "there": {"start": "far", **rest}},
    )
    ash = player(dojo, "Ash")
    looks = [label for label in offered(ash) if label.startswith("Look")]
    assert sorted(looks) == ["Look: Rat", "Look: Rat 2", "Look: Rat 3"]
    assert "The odd one." in dojo.ask(ash, 'look "Rat 2"')
    press(dojo, ash, "Begin Walk")
    assert run_of(ash.id).key == "fair.here"
