import pytest

from combat.live import store
from world.display.room_feed import room_here

SHRINE = """
rooms:
  shrine:
    name: Shrine
    description: A bell hangs from an old plum tree.
    spawns: monk
    exits: {north: {to: road, back: south, door: open}}
    details:
      old plum tree: {description: It is in bloom., aliases: blossom}
      bell: {description: Green., text: Ring for the dead., verbs: ring}
      monk's bowl: Empty.
      niche: {description: A hollow., if: {flag: rung}}
    things:
      flute: {item: flute}
      pear: {item: pear, shared: yes, again_after: 100}
      iron chest: {key: key, holds: {item: scroll, count: 2}, coin: 4}
      urn: {coin: 1, opens_if: {flag: rung}, refusal: The lid is fast., again_after: 100}
  road: {name: Road}
npcs: {monk: {name: Monk, roleplay: yes}}
flags: {rung: player}
items:
  flute: {name: bone flute, verbs: play, aliases: pipe}
  pear: pear
  key: {name: brass key, kind: key}
  scroll: {name: sealed scroll, description: Red wax., text: Burn this.}
triggers:
  ring: {when: use, room: shrine, thing: bell, do: {set: rung}}
  strike: {when: use, room: shrine, thing: bell, item: flute, do: {tell: Tink.}}
  needle: {when: open, room: shrine, thing: iron chest, do: [{tell: A needle!}, {harm: 2}]}
  tune: {when: use, item: flute, do: {tell: A thin tune.}}
  charm: {when: use, item: flute, who: monk, do: {tell: He sways.}}
  theft: {when: take, room: shrine, thing: flute, do: {tell: A draught.}}
  study: {when: read, item: scroll, once: player, do: {give: {experience: 2}}}
  peer: {when: look, room: shrine, thing: niche, do: {tell: It is deep.}}
  alms:
    when: give
    item: pear
    who: monk
    if: {flag: rung}
    do: {give: {coin: 1}}
    else: {tell: Ring first.}
"""


@pytest.fixture
def ash(dojo, site):
    site.load(z=SHRINE)
    return dojo.player("Ash", "z.shrine", items={})


@pytest.fixture
def bo(dojo, ash):
    return dojo.player("Bo", "z.shrine", items={})


@pytest.mark.parametrize(
    "line",
    ["look tree", "l at the plum tree", "look trees", "look blossom", "x TREE", "look plu"],
)
def test_a_detail_goes_by_any_of_its_words(dojo, ash, line):
    dojo.player("Treebeard", "z.shrine")
    assert dojo.ask(ash, line) == "old plum tree: It is in bloom."


def test_people_and_ways_come_before_things_that_only_share_a_word(dojo, ash):
    assert "nothing special about Monk" in dojo.ask(ash, "look at the monk")
    assert "It leads to Road" in dojo.ask(ash, "look n")
    assert "Empty." in dojo.ask(ash, "look bowl")
    assert dojo.ask(ash, "look at the zebra") == "You see no 'zebra' here."


def test_things_are_listed_and_details_are_not(dojo, ash):
    assert dojo.ask(ash, "look").endswith("You see: flute, pear, iron chest and urn")


def test_a_detail_is_there_only_when_its_condition_holds(dojo, ash, bo):
    assert dojo.ask(ash, "ring bell") == "You ring the bell."
    assert dojo.ask(ash, "look niche") == "niche: A hollow.\nIt is deep."
    assert "hollow" not in dojo.ask(bo, "look niche")


def test_all_that_is_carried_can_be_looked_at_and_read(dojo, ash):
    store.update(ash.id, items={"sealed scroll": 1, "pear": 1, "staff": 1})
    assert dojo.ask(ash, "north", "look scroll") == "sealed scroll: Red wax. You can read it."
    assert dojo.ask(ash, "look pear") == "You see nothing special about the pear."
    assert dojo.ask(ash, "look staff").startswith("staff: ")
    assert dojo.ask(ash, "read scroll") == "Burn this.\nYou receive 2 experience."
    assert dojo.ask(ash, "read scroll") == "Burn this."
    assert "Nothing is written" in dojo.ask(ash, "read pear")


def test_each_player_has_their_own_thing_unless_it_is_shared(dojo, ash, bo):
    assert dojo.ask(ash, "get all") == "You take bone flute.\nA draught.\nYou take pear."
    assert "no 'flute' to take" in dojo.ask(ash, "get flute")
    dojo.restart()
    assert "flute, iron chest and urn" in dojo.ask(bo, "look")
    dojo.wait(100)
    assert "You see: pear, iron" in dojo.ask(ash, "look")


@pytest.mark.parametrize(
    "line",
    ["open chest", "unlock the iron chest", "get all from chest", "loot chest", "use key on chest"],
)
def test_a_locked_chest_has_its_own_loot_for_each_player(dojo, ash, bo, line):
    assert "locked, and you have no key" in dojo.ask(ash, "open chest")
    store.update(ash.id, items={"brass key": 1})
    assert "with your loot" in dojo.ask(ash, "drop key", "open chest")
    for each in (ash, bo):
        store.update(each.id, items={"brass key": 1})
        assert dojo.ask(each, line).splitlines() == [
            "You open the iron chest with your brass key, and take sealed scroll (2) and "
            "4 Gold Dollars.",
            "A needle!",
            "You lose 2 HP, and have 4 left.",
        ]
        assert dojo.ask(each, line) == "The iron chest is empty."
        assert (each.sheet.items["sealed scroll"], each.sheet.coin) == (2, 4)


def test_a_container_may_wait_for_a_condition_and_fill_again(dojo, ash):
    assert dojo.ask(ash, "open urn") == "The lid is fast."
    dojo.ask(ash, "use bell", "open urn", "open urn")
    dojo.wait(100)
    dojo.ask(ash, "open urn")
    assert ash.sheet.coin == 2
    assert "already open" in dojo.ask(ash, "open north")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("use flute", "A thin tune."),
        ("play", "A thin tune."),
        ("play my pipe", "A thin tune."),
        ("use flute on bell", "Tink."),
        ("ring bell with flute", "Tink."),
        ("use flute on monk", "He sways."),
        ("use flute on tree", "Nothing happens."),
        ("use flute on zebra", "You see no 'zebra' to use it on."),
        ("use tree", "Nothing happens."),
        ("ring tree", "The old plum tree is not for that."),
        ("get tree", "You cannot take the old plum tree."),
        ("open bell", "You cannot open the bell."),
        ("open zebra", "You see no 'zebra' to open. Doors here: north."),
        ("put flute on bell", "Tink."),
        ("enter north", "Road\nExits: south (open door)"),
        ("use", "Use what?"),
    ],
)
def test_using_things(dojo, ash, line, told):
    assert dojo.ask(ash, "get flute", line) == told


def test_a_thing_has_its_items_words_before_it_is_taken(dojo, ash):
    assert dojo.ask(ash, "play pipe") == "Take the flute first."
    assert "You take bone flute." in dojo.ask(ash, "get bone flute")


def test_an_npc_keeps_a_gift_only_with_do(dojo, ash):
    assert dojo.ask(ash, "get pear", "give pear to monk") == "Ring first."
    dojo.ask(ash, "ring", "give pear to monk")
    assert (ash.sheet.items, ash.sheet.coin) == ({}, 1)


def test_what_is_dropped_lies_there_for_anybody_for_a_while(dojo, ash, bo):
    store.update(ash.id, items={"sealed scroll": 3})
    dojo.ask(ash, "drop 3 scroll")
    assert dojo.heard(bo) == "Ash drops sealed scroll (3)."
    dojo.restart()
    assert "only sealed scroll (3) here" in dojo.ask(bo, "get 4 scroll")
    assert "sealed scroll (2)" in dojo.ask(bo, "take 1 scroll", "look")
    dojo.skip(1801)
    assert "scroll" not in dojo.ask(ash, "look")
    assert (ash.sheet.items, bo.sheet.items) == ({}, {"sealed scroll": 1})


def test_what_lies_on_the_floor_follows_its_id(dojo, site, ash):
    store.update(ash.id, items={"sealed scroll": 1})
    dojo.ask(ash, "drop scroll")
    site.load(z=SHRINE.replace("sealed scroll", "letter"))
    assert dojo.ask(ash, "get letter") == "You take letter."


def test_a_made_object_can_be_picked_up_given_and_put_down(dojo, ash):
    mei = dojo.player("Mei", "z.shrine", builder=True)
    dojo.ask(mei, "@create/drop teapot", "@create/drop rock", "@lock rock = get:false()")
    assert dojo.ask(ash, "get rock") == "You cannot take the rock."
    assert dojo.ask(ash, "get teapot") == "You take the teapot."
    assert "teapot" in dojo.ask(ash, "inventory")
    assert "nothing special" in dojo.ask(ash, "look teapot")
    dojo.ask(ash, "give teapot to Mei")
    assert "teapot" in dojo.ask(mei, "north", "drop teapot", "look")


def test_nothing_is_handled_in_a_fight_and_use_is_still_an_order(dojo, ash, bo):
    dojo.ask(ash, "attack bo")
    for line in ("get flute", "open urn", "talk monk"):
        assert "Not in the middle of a fight" in dojo.ask(ash, line)
    assert "Qi" in dojo.ask(ash, "use qi")


def test_every_button_works(dojo, ash):
    store.update(ash.id, items={"bone flute": 1, "pear": 1, "brass key": 1})
    here = room_here(ash.location, ash)
    rows = [*here.present, *(row for panel in here.dealings for row in panel.rows)]
    commands = [offer.command for each in (*rows, *here.dealings) for offer in each.offers]
    assert {'use "bone flute" on "bell"', 'give "pear" to "Monk"', 'open "urn"'} <= set(commands)
    for command in commands:
        told = dojo.ask(ash, command)
        assert not any(no in told for no in ("You see no '", "Could not", "could be", "Nothing h"))
