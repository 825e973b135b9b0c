"""Coin, experience and items: each payment happens once, and nothing is made or lost."""

import random
from collections import Counter

import pytest
from django.db import OperationalError

from combat.live import store
from combat.live.store import history
from combat.live.store.fights import decode_bout
from world import runtime
from world.play import claims, floor, spoils

MARKET = """
rooms:
  square:
    name: Square
    spawns: [seller, master, {who: miser, returns_after: 1}]
    exits: {down: {to: pool, back: up}}
  pool: {name: Pool, mark: pool, exits: {vault: {to: square, key: pin}}}
npcs:
  seller: {name: Seller, roleplay: yes, shop: stall}
  master: {name: Master, roleplay: yes, teaches: Tiger}
  miser: {name: Miser, hp: 1, coin: 5, experience: 7, loot: purse, temperament: avenger}
items:
  pass: {name: springs pass, kind: pass}
  salt: {name: salt, value: 9}
  key: {name: iron key, kind: key}
  pin: hairpin
loot: {purse: [{item: salt, count: 3}]}
shops: {stall: {sells: {pass: 2, salt: 3, sword: 6, staff: 4, smoke pellet: 2}, buys: yes}}
"""


@pytest.fixture
def market(dojo):
    dojo.site.load(market=MARKET)
    return lambda name, **sheet: dojo.player(name, "market.square", **({"items": {}} | sheet))


def win(dojo, *party):
    dojo.ask(party[0], "attack miser")
    while dojo.bout(party[0]):
        for member in party:
            dojo.ask(member, "done")


def test_a_party_shares_evenly_and_items_are_dealt_in_turn(dojo, market):
    ash, bo = market("Ash"), market("Bo")
    dojo.party(ash, bo)
    for _ in range(2):
        win(dojo, ash, bo)
        dojo.wait(2)
    assert [(each.sheet.coin, each.sheet.experience) for each in (ash, bo)] == [(5, 7), (5, 7)]
    dojo.ask(ash, "loot 2 salt")
    assert "only salt" in dojo.ask(ash, "loot 2 salt")
    dojo.ask(ash, "loot")
    assert "nothing to loot" in dojo.ask(ash, "loot")
    assert ash.sheet.items == {"salt": 3}
    dojo.restart(down=3600)
    assert "salt (3)" in dojo.ask(bo, "loot list")
    dojo.ask(bo, "down")
    dojo.wait(185)
    assert "nothing to loot" in dojo.ask(bo, "loot")


def test_loot_waits_until_the_winner_has_walked_on(dojo, market):
    ash, bo = market("Ash"), market("Bo")
    dojo.party(ash, bo)
    dojo.ask(bo, "party follow ash")
    win(dojo, ash, bo)
    dojo.wait(600)
    dojo.ask(ash, "down")
    dojo.wait(175)
    assert spoils.pile_of(ash.id)
    dojo.wait(15)
    assert not spoils.pile_of(ash.id)
    assert "You take salt" in dojo.ask(bo, "loot")  # She was only led on.


def test_a_dropped_key_is_never_left_behind(dojo, market):
    ash = market("Ash", items={"iron key": 1, "hairpin": 1, "salt": 1})
    dojo.ask(ash, "drop iron key", "drop hairpin", "drop salt", "down")
    dojo.wait(400)
    dojo.ask(ash, "loot")
    assert ash.sheet.items == {"iron key": 1, "hairpin": 1}


def test_a_newcomers_kit_cannot_be_sold_or_pooled_by_any_way_round(dojo, market):
    ash, bo = dojo.player("Ash", "market.square", coin=4), market("Bo")
    for line in ("sell staff", "give staff to Bo", "give smoke pellet to Bo"):
        assert "only lent" in dojo.ask(ash, line)
    assert "only lent" in dojo.ask(ash, "drop staff", "loot", "sell staff")
    assert "Only 1 of those" in dojo.ask(ash, "buy staff", "sell 2 staff")
    assert "You give" in dojo.ask(ash, "give staff to Bo")
    assert "You sell" in dojo.ask(bo, "sell staff")
    assert (ash.sheet.coin, ash.sheet.items["staff"], bo.sheet.coin) == (0, 1, 2)


def test_what_replaces_a_piece_of_kit_that_is_gone_is_their_own(dojo, market):
    ash = dojo.player("Ash", "market.square", coin=8)
    dojo.ask(ash, "drop staff", "down", "up")
    dojo.wait(190)
    dojo.ask(ash, "attack miser", "cb item smoke pellet ash, done", "cb surrender, done")
    for item in ("staff", "smoke pellet"):
        assert "You sell" in dojo.ask(ash, f"buy {item}", f"sell {item}")


def test_a_spar_pays_nothing(dojo):
    ash = dojo.player("Ash")
    dojo.ask(ash, "spar coach")
    while dojo.bout(ash):
        dojo.ask(ash, "done")
    assert (ash.sheet.coin, ash.sheet.experience) == (0, 0)


@pytest.mark.parametrize(
    "line",
    [
        "buy sword",
        "buy 0 salt",
        "buy -1 salt",
        "buy 1.5 salt",
        "buy moon",
        "sell sword",
        "give 6 coin to bo",
        "give 1 coin to seller",
        "give -1 coin to bo",
        "learn tiger",
        "loot",
    ],
)
def test_a_wrong_command_gets_one_line_and_costs_nothing(dojo, market, line):
    ash, bo = market("Ash", coin=5), market("Bo")
    before = ash.sheet, bo.sheet
    assert len(dojo.ask(ash, line).splitlines()) == 1
    assert (ash.sheet, bo.sheet) == before


def test_buying_and_selling_mints_no_coin(dojo, market):
    ash = market("Ash", coin=9)
    dojo.ask(ash, "buy 3 salt", "sell 3 salt")
    assert (ash.sheet.coin, ash.sheet.items) == (9, {})


def test_experience_buys_a_style_and_then_its_abilities_once(dojo, market):
    tiger = runtime.rulebook().styles["Tiger"]
    ability = next(each for each in tiger.abilities if each.price)
    ash = market("Ash", experience=1000)
    assert "Learn that first" in dojo.ask(ash, f"learn {ability.name}")
    dojo.ask(ash, "learn tiger", "learn tiger", "stance tiger", "attack miser")
    assert ability.name in dojo.fighter(ash).untaught
    dojo.ask(ash, "cb wait, done", f"learn {ability.name}", f"learn {ability.name}", "attack miser")
    assert ability.name not in dojo.fighter(ash).untaught
    assert ash.sheet.experience == 1000 - tiger.price - ability.price


def test_the_springs_need_a_pass_and_count_all_the_time_in_the_pool(dojo, market):
    ash = market("Ash", coin=5, hp=4, max_hp=4, hurt_at=1e6, healing_since=1e6)
    assert "Without a pass" in dojo.ask(ash, "down")
    dojo.skip(20 * 60)
    dojo.ask(ash, "up", "buy pass")
    assert "good for another" in dojo.ask(ash, "buy pass")
    assert (ash.sheet.coin, ash.sheet.max_hp) == (3, 4)
    dojo.ask(ash, "down")
    dojo.skip(10 * 60)
    dojo.ask(ash, "up")
    dojo.skip(30 * 60)
    dojo.ask(ash, "down")
    dojo.restart(down=5 * 60)
    assert "down by 1" in dojo.ask(ash, "score")
    assert ash.sheet.max_hp == 5


def test_a_pass_that_is_carried_is_handed_in_at_the_pool(dojo, market):
    ash = market("Ash", items={"springs pass": 2}, hp=4, max_hp=4, hurt_at=1e6, healing_since=1e6)
    dojo.ask(ash, "down", "up", "down")
    dojo.skip(15 * 60)
    assert (ash.sheet.max_hp, ash.sheet.items) == (5, {"springs pass": 1})


@pytest.mark.storage
@pytest.mark.parametrize("seed", range(3))
def test_coin_and_items_are_conserved_whatever_is_repeated_dropped_or_restarted(
    dojo, market, monkeypatch, seed
):
    """The Miser is the one source: 5 coin and 3 salt for each stored fight that he lost."""
    chance = random.Random(seed)
    players = [market(name, coin=40, items={"sword": 2}) for name in ("Ash", "Bo", "Cai")]
    dojo.party(*players[:2])
    write = store.Change._write

    def flaky(self):
        write(self)
        if chance.random() < 0.1:
            raise OperationalError("database is locked")

    monkeypatch.setattr(store.Change, "_write", flaky)
    monkeypatch.setattr(spoils, "LOOT_SECONDS", 10**9)
    monkeypatch.setattr(floor, "SWEPT_AFTER_SECONDS", 10**9)
    lines = [
        "attack miser",
        "attack cai",
        "loot",
        "loot 1 salt",
        "ransom",
        "drop sword",
        "get all",
        "cb surrender, done",
    ]
    lines += ["done"] * 6 + [
        f"give {what} to {name}" for what in ("3 coin", "salt") for name in ("ash", "cai")
    ]
    for _ in range(200):
        player, line = chance.choice(players), chance.choice(lines)
        dojo.ask(player, *[line] * chance.choice((1, 1, 2)))
        player.link.connected = chance.random() > 0.05
        if chance.random() < 0.05:
            dojo.restart()
        if not any(each.in_fight for each in players) and chance.random() < 0.5:
            dojo.skip(6 * 3600)
    dojo.restart()

    fights = [decode_bout(row) for row in history.finished()]
    felled = sum(
        f.state == "down" and claims.may_profit(bout, bout.fight.outcome.winner, f.id)
        for bout in fights
        if spoils.victors(bout)
        for f in bout.fight.fighters.values()
        if f.mind
    )
    held = Counter(floor.lying_in(players[0].location))
    for player in players:
        held += Counter(player.sheet.items) + Counter(spoils.pile_of(player.id))
    assert felled
    assert sum(player.sheet.coin for player in players) == 120 + 5 * felled
    assert held == {"sword": 6, "salt": 3 * felled}


def test_a_foe_who_is_sent_over_a_long_fall_gives_experience_and_takes_their_purse_along(dojo):
    dojo.site.load(
        crag="""
        rooms: {top: {name: Top, spawns: {who: goat, at: A2}}, foot: {name: Foot}}
        maps: {top: {size: 1x3, hexes: {A3: long fall}, below: foot, starts: A1}}
        npcs: {goat: {name: Goat, hp: 20, coin: 5, experience: 7}}
        """
    )
    ash = dojo.player("Ash", "crag.top")
    dojo.ask(ash, "attack goat", "cb tactic shove, done")
    assert (ash.in_fight, ash.sheet.coin, ash.sheet.experience) == (False, 0, 7)


def test_one_who_fled_has_no_share(dojo, market):
    ash, bo = market("Ash"), market("Bo")
    dojo.party(ash, bo)
    dojo.ask(ash, "attack miser")
    dojo.luck = 0
    dojo.ask(bo, "cb flee down, done")
    dojo.ask(ash, "cb action wait, done")
    assert dojo.bout(ash).players[1].state == "fled"
    dojo.luck = 0.99
    dojo.ask(ash, "attack miser")
    dojo.win(ash)
    assert [(each.sheet.coin, each.sheet.experience) for each in (ash, bo)] == [(5, 7), (0, 0)]
    assert (spoils.pile_of(ash.id), spoils.pile_of(bo.id)) == ({"salt": 3}, {})
