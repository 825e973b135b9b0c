"""Habits from other games that need a world made for them. The rest are in e2e/reflexes.txt."""

import pytest
from msgspec import structs

from combat.live import store
from combat.minds.self_play import play
from commands import other_games
from commands.speedwalk import first_step, is_walk
from world.play.considering import VERDICTS

MARKET = """
items:
  tea: {name: brick of tea, value: 2}
  cup: {name: tea cup, value: 1}
  letter: {name: old letter, value: 5, text: Come home.}
  key: {name: brass key, kind: key}
  relic: {name: relic, kind: quest}
  ring: {name: gold ring, value: 9}
shops:
  stall: {buys: yes, sells: {sword: 20, spear: 20, caltrops: 4}}
npcs:
  keeper: {name: Keeper, roleplay: yes, shop: stall}
  thief: {name: Reed thief, hp: 1, skill: 1}
  tiger: {name: Champion, hp: 9, style: Tiger, weapon: sabre}
  sage: {name: Sage, hp: 1, skill: 3, style: Crane}
rooms:
  stall:
    name: Stall
    spawns: [keeper, thief, thief, tiger, sage]
    exits:
      north: {to: vault, back: south, door: locked, key: key}
      crack: {to: cave, hidden: yes}
      shop: {to: lane, back: out}
    details:
      bench: {description: Stone., verbs: [rest, sit]}
      tracks: {description: Fresh., verbs: [follow, hit]}
  vault: {name: Vault}
  cave: {name: Cave, exits: {out: stall}}
  lane: {name: Lane}
triggers:
  bench: {when: use, room: stall, thing: bench, do: {tell: The stone is cold.}}
  tracks: {when: use, room: stall, thing: tracks, do: {tell: They lead nowhere.}}
"""
GOODS = {"brick of tea": 3, "tea cup": 1}
DEAR = {"old letter": 1, "brass key": 1, "relic": 1, "dagger": 1}  # No shop here sells a dagger.
GEAR = {"sword": 2, "spear": 1, "caltrops": 2}


@pytest.fixture
def ash(dojo):
    dojo.site.load(market=MARKET)
    return dojo.player("Ash", "market.stall", items=GOODS | DEAR | GEAR, melee="sword", coin=5)


def test_sell_all_keeps_what_would_be_missed_and_says_so(dojo, ash):
    told = dojo.ask(ash, "sell all")
    assert "You sell brick of tea (3), tea cup and sword for 17 Gold Dollars." in told
    assert "You keep old letter, brass key, relic, dagger, sword, spear and caltrops." in told
    assert ash.sheet.items == DEAR | GEAR | {"sword": 1}
    assert (ash.sheet.melee, ash.sheet.coin) == ("sword", 22)


@pytest.mark.parametrize("line", ["give all to Mei", "give all mei", "give mei all", "drop all"])
def test_all_leaves_the_weapon_in_hand_and_what_a_story_needs(dojo, ash, line):
    mei = dojo.player("Mei", "market.stall", items={})
    dojo.ask(ash, line)
    dojo.ask(mei, "get all")
    assert ash.sheet.items == DEAR | {"sword": 1}
    assert mei.sheet.items == GOODS | GEAR | {"sword": 1}


def test_all_of_a_name_and_the_second_of_a_name(dojo, ash):
    assert "You drop tea cup." in dojo.ask(ash, "drop 2.tea")
    assert "You drop brick of tea (3)" in dojo.ask(ash, "drop all.tea")
    assert "You take tea cup" in dojo.ask(ash, "drop spear", "get 1.tea")
    assert dojo.ask(ash, "get all.tea") == "You take brick of tea (3)."
    assert "You sell caltrops (2)" in dojo.ask(ash, "sell all caltrops")
    assert "wants nothing" in dojo.ask(ash, "give all keeper")
    assert "pays 6 Gold Dollars" in dojo.ask(ash, "value 3 brick")


@pytest.mark.parametrize("money", ["all coin", "all my dollars", "all.coins", "all gold"])
def test_all_of_ones_money_is_the_purse(dojo, ash, money):
    mei, items = dojo.player("Mei", "market.stall", items={}), ash.sheet.items
    assert "You give 5 Gold Dollars to Mei" in dojo.ask(ash, f"give {money} to Mei")
    assert (ash.sheet.coin, ash.sheet.items, mei.sheet.coin) == (0, items, 5)
    assert "no money" in dojo.ask(ash, f"give {money} to Mei")


def test_all_gold_is_not_the_gold_ring(dojo, ash):
    mei = dojo.player("Mei", "market.stall", items={})
    store.update(ash.id, items={"gold ring": 2})
    assert 'Type "gold ring" for the item' in dojo.ask(ash, "give all gold to Mei")
    assert (mei.sheet.coin, mei.sheet.items) == (0, {})


def test_a_gift_with_no_to_still_needs_a_whole_name_and_one_meaning(dojo, ash):
    mei = dojo.player("Mei Lin", "market.stall", items={})
    assert "type the whole name" in dojo.ask(ash, "give 1 gold mei")
    assert "You give 1 Gold Dollar to Mei Lin" in dojo.ask(ash, "give 1 gold mei lin")
    assert "You give brick of tea (2) to Mei Lin" in dojo.ask(ash, "give 2 brick of tea mei lin")
    store.update(ash.id, items={"gold ring": 1})
    assert 'Type "gold ring" for the item' in dojo.ask(ash, "give 1 gold mei lin")
    assert (mei.sheet.coin, ash.sheet.items) == (1, {"gold ring": 1})


@pytest.mark.parametrize(("line", "number"), [("kill thief", 0), ("k 2.thief", 1), ("k 1.reed", 0)])
def test_one_of_two_alike_is_attacked(dojo, ash, line, number):
    thieves = sorted(each.id for each in ash.location.contents if each.key == "Reed thief")
    assert "You attack Reed thief" in dojo.ask(ash, line)
    assert dojo.bout(ash).bodies[dojo.fighter(ash).target] == thieves[number]


def test_a_builders_verbs_and_exits_keep_their_meaning(dojo, ash):
    for line in ("rest", "sit", "sit on the bench", "rest bench"):
        assert dojo.ask(ash, line) == "The stone is cold.", line
    for line in ("follow tracks", "hit tracks"):
        assert dojo.ask(ash, line) == "They lead nowhere.", line
    assert "Keeper buys" in dojo.ask(ash, "wares")
    assert "You attack Reed thief" in dojo.ask(ash, "hit thief")


def test_nothing_shows_a_hidden_way_or_what_is_behind_a_door(dojo, ash):
    lines = ("exits", "map", "where cave", "where vault", "cra", "crakc")
    told = "\n".join(dojo.ask(ash, line) for line in lines)
    assert "north: a locked door." in told
    assert "shop: Lane." in told
    assert not any(secret in told for secret in ("Cave", "Vault", "crack"))
    assert "north: Vault." in dojo.ask(ash, "open north", "exits")


def test_where_finds_nobody_outside_the_party(dojo, ash):
    dojo.player("Mei", "market.lane")
    assert dojo.ask(ash, "where mei") == dojo.ask(ash, "where nob").replace("nob", "mei")


def test_following_one_who_has_a_party_asks_to_join_it(dojo):
    ash, bo, mei = map(dojo.player, ("Ash", "Bo", "Mei"))
    dojo.party(bo, mei)
    dojo.ask(ash, "follow bo")
    dojo.walk(bo, "north", "south")
    assert ash.location == mei.location
    assert "Ash now follows Bo" in dojo.ask(bo, "accept")
    dojo.walk(bo, "north")
    assert ash.location == bo.location != mei.location


def test_consider_names_no_style_and_changes_nothing(dojo, ash):
    before = ash.sheet
    told = dojo.ask(ash, "con champion")
    assert told.startswith("Champion: HP 9/9, sabre.")
    assert "Tiger" not in told
    assert told == dojo.ask(ash, "con champion")
    assert (ash.sheet, ash.in_fight) == (before, False)
    assert "a master" in (sage := dojo.ask(ash, "con sage"))
    assert "lose" in sage


@pytest.mark.parametrize(
    ("name", "hp", "verdict"), [("thief", 6, 0.9), ("champion", 6, 0), ("thug", 1, 0)]
)
def test_consider_agrees_with_fights_against_the_real_mind(dojo, ash, name, hp, verdict):
    store.update(ash.id, hp=hp, healing_since=dojo.clock.seconds())
    ash.location = dojo.site.room("town.field" if name == "thug" else "market.stall")
    assert f"attacks, {VERDICTS[verdict]}." in dojo.ask(ash, f"con {name}")
    dojo.ask(ash, f"kill {name}")
    me = structs.replace(dojo.fighter(ash), mind="all-qi")
    fight = dojo.bout(ash).fight.with_fighter(me)
    wins = [[*play(fight, str(seed))][-1].after.outcome.winner == me.side for seed in range(5)]
    assert wins == [bool(verdict)] * 5


def test_rest_hastens_nothing(dojo):
    ash = dojo.player("Ash", hp=3, healing_since=dojo.clock.seconds())
    assert "The next HP returns in" in dojo.ask(ash, "rest")
    assert ash.sheet.hp == 3


def test_every_ability_and_form_of_ours_is_ordered_by_its_name(dojo):
    for number, style in enumerate(store.rulebooks.rulebook().styles.values()):
        learned = tuple(each.name for each in style.abilities)
        ash = dojo.player(f"Ash{number}", style=style.name, styles=(style.name,), learned=learned)
        dojo.ask(ash, "spar coach")
        orders = {each.name: f"{each.slot} {each.name}" for each in style.abilities}
        orders |= {each.name: f"form {each.name}" for each in style.forms}
        for name, order in orders.items():
            answers = {dojo.ask(ash, "cb clear", line) for line in (order, name, f"cb {name}")}
            assert len(answers) == 1, answers


def test_a_skill_that_cannot_be_ordered_says_why(dojo):
    crane = store.rulebooks.rulebook().styles["Crane"]
    untaught = next(each.name for each in crane.abilities if each.price)
    ash = dojo.player("Ash", style="Crane", styles=("Crane", "Mountain"), learned=("Iron Shirt",))
    dojo.ask(ash, "spar coach")
    assert dojo.ask(ash, "iron shirt").endswith("To switch: style Mountain")
    assert dojo.ask(ash, untaught).startswith(f"You have yet to learn {untaught}.")


def test_a_tactics_word_takes_nothing_from_a_query_or_a_name(dojo):
    ash, mei = dojo.player("Ash"), dojo.player("Mei")
    dojo.party(ash, mei)
    dojo.ask(ash, "kill thug")
    for line in ("guard mei", "cb guard mei", "rescue mei", "cb clear, guard mei"):
        assert "Tactic set: Guard Mei" in dojo.ask(ash, line), line
    assert dojo.ask(ash, "cb open") == dojo.ask(ash, "cb openings")
    assert "Movement set: Step back" in dojo.ask(ash, "back")


def test_every_synonym_leads_to_a_command(dojo):
    ash = dojo.player("Ash")
    outside = (
        "option",
        "quit",
        "help",
        "who",
        "alias",
        "screenreader",
    )  # An account's, and Ash has none.
    for word, meant in (other_games.SYNONYMS | other_games.ALONE).items():
        if not meant.startswith(outside):
            assert "not available" not in dojo.ask(ash, word), word


@pytest.mark.parametrize(
    ("walk", "exits", "steps"),
    [
        ("3n2e", "", "north north north east east"),
        ("2ne", "northeast", "northeast northeast"),
        ("2ne", "", "north north east"),
        ("run 2 up, d", "", ""),
        ("run 2 up d", "u", "u u down"),
        *((word, "", "") for word in ("news", "2", "2 e", "e2", "0n", "2x")),
    ],
)
def test_a_speedwalk_is_read_a_step_at_a_time(walk, exits, steps):
    taken = []
    while is_walk(walk):
        step, walk = first_step(walk, exits.split().__contains__)
        taken.append(step)
    assert taken == steps.split()
