import re

import pytest
from msgspec import structs

from combat.board.grid import parse_hex
from combat.live import clock, map_damage, rounds, store
from combat.live.store import Change
from world import wiring
from world.play import idle_emotes
from world.runtime import reloading

ROAD = """
rooms:
  gate:
    name: Gate
    exits:
      north: {to: road, back: south}
      vault: {to: vault, back: out, key: key}
  road: {name: Road}
  vault: {name: Vault}
maps:
  road: {terrain: "._.W.....#.", starts: A1, exits: {south: A1}, plates: {B1: {raw: 0}}}
items: {key: {name: brass key, kind: key}}
flags: {met: player, bell: world}
npcs:
  thug: {name: Thug, emotes: spits.}
  chief: {name: Chief}
encounters:
  toll: {text: A tree falls., foes: {who: chief, at: K1}, escape: no}
triggers:
"""


@pytest.fixture
def road(dojo, site, monkeypatch):
    ask = dojo.ask

    def ask_and_wait(player, line):
        ask(player, line)
        dojo.skip(0)
        return dojo.heard(player)

    monkeypatch.setattr(dojo, "ask", ask_and_wait)

    def load(*triggers):
        site.load(z=ROAD + "".join(f"  t{n}: {{{each}}}\n" for n, each in enumerate(triggers)))
        return dojo.player("Ash", "z.gate")

    return load


def items(player):
    return store.sheet_of(player.id).items


def settle(dojo, player, **fighters):
    """Changes fighters, by name, as a game master would. Gives what the player is then told."""
    player.link.heard.clear()
    bout = store.bout_of(player.id)
    fight = bout.fight
    for fighter in bout.fight.fighters.values():
        fight = fight.with_fighter(structs.replace(fighter, **fighters.get(fighter.name, {})))
    rounds.alter(Change(), bout, bout.with_fight(fight))
    dojo.clock.advance(0)
    return "\n".join(player.link.heard)


DOWN = {"hp": 0, "state": "down"}
AMBUSH = "when: enter, room: road, do: {battle: toll}"


def test_enter_and_leave_with_flags(dojo, road):
    ash = road(
        "when: enter, room: road, if: {not_flag: met}, else: {tell: Again.},"
        " do: [{tell: 'Hail |r{player} $You() {x}'}, {set: met}]",
        "when: leave, room: road, if: {flag: met, not_flag: bell}, "
        "do: [{set: bell}, {tell: Dong.}]",
    )
    bo = dojo.player("Bo", "z.gate")
    assert dojo.ask(ash, "north").endswith("Hail ¦rAsh $You() {x}")
    assert "Dong." in dojo.ask(ash, "south")
    store.load()
    assert "Again." in dojo.ask(ash, "north")
    assert "Hail" in dojo.ask(bo, "north")
    assert "Dong." not in dojo.ask(bo, "south")


def test_say_give_take_and_once(dojo, road):
    ash = road(
        "when: say, room: gate, words: [alms, 施舍], once: player, do: {give: {coin: 3}}",
        "when: say, room: gate, words: Buy kéy, if: {lacks: key}, "
        "do: [{take: {coin: 2}}, {give: key}]",
        "when: say, room: gate, words: never, if: {chance: 0}, do: {give: {coin: 9}}",
    )
    assert "You need 2 Gold Dollars." in dojo.ask(ash, "say buy key")
    assert "receive" not in dojo.ask(ash, "say psalms, never")
    assert "You receive 3 Gold Dollars." in dojo.ask(ash, "say 请施舍")
    for line in ("say Alms!", "say I BUY key.", "say buy key"):
        dojo.ask(ash, line)
    assert (store.sheet_of(ash.id).coin, items(ash)["brass key"]) == (1, 1)


def test_doors_and_keys(dojo, road):
    ash = road(
        "when: say, room: gate, words: key, do: {give: key}",
        "when: say, room: gate, words: sesame, if: {has: key}, do: {open: vault}",
        "when: say, room: vault, words: trap, do: {lock: {exit: vault, room: gate}}",
    )
    bo, [door] = dojo.player("Bo", "z.vault"), dojo.site.room("z.vault").exits
    assert "vault (locked door)" in dojo.ask(ash, "look")
    assert dojo.ask(ash, "vault") == "The door (vault) is locked."
    assert "you have no key" in dojo.ask(ash, "open door")
    dojo.ask(ash, "say key")
    assert (door.lets_through(ash), door.lets_through(bo)) == (True, False)
    assert dojo.ask(ash, "open VAU") == "You open the door (vault) with your brass key."
    assert bo.link.heard[-1] == "The door (out) swings open."
    dojo.ask(bo, "close")
    assert 'Type "open vault"' in dojo.ask(ash, "vault")
    assert "swings open" in dojo.ask(ash, "say sesame")
    dojo.ask(bo, "say trap")
    store.load()
    assert door.door_state == "locked"


def test_timers_run_only_with_a_player_there(dojo, road):
    ash = road("when: timer, room: road, seconds: 10, if: {players: 1}, do: {tell: Drip.}")
    wiring.resume()
    dojo.clock.pump([1] * 30)
    dojo.ask(ash, "north")
    dojo.clock.pump([1] * 25)
    assert ash.link.heard.count("Drip.") == 2


def test_a_timer_reaches_into_a_fight(dojo, road):
    ash = road(AMBUSH, "when: timer, room: road, seconds: 3, do: {change: {hex: C1, to: fire}}")
    wiring.resume()
    dojo.ask(ash, "north")
    dojo.wait(5)
    assert dojo.bout(ash).fight.field.kind(parse_hex("C1")) == "fire"


def test_spawn_and_change_outside_a_fight(dojo, road, monkeypatch):
    ash = road(
        "when: say, room: road, words: oi, "
        "do: [{spawn: {who: thug, count: 2}}, {change: {hex: C1, to: fire}}]",
        "when: say, room: road, words: who, if: {present: thug, absent: chief}, do: {tell: Thugs.}",
    )
    dojo.ask(ash, "north")
    assert "Thugs." not in dojo.ask(ash, "say who")
    assert "Thug and Thug arrive." in dojo.ask(ash, "say oi")
    assert "arrive" not in dojo.ask(ash, "say oi")
    assert "Thugs." in dojo.ask(ash, "say who")
    monkeypatch.setattr(idle_emotes, "CHANCE", 1)
    idle_emotes.tick()
    assert ash.link.heard[-1] == "Thug spits."
    dojo.ask(ash, "attack thug")
    assert store.bout_of(ash.id).fight.field.kind(parse_hex("C1")) == "fire"
    settle(dojo, ash, Thug=DOWN, **{"Thug 2": DOWN})
    dojo.clock.advance(301)
    assert map_damage.field_of(ash.location).kind(parse_hex("C1")) == "open"
    assert "Thug" not in dojo.ask(ash, "look")
    assert "arrive" in dojo.ask(ash, "say oi")


@pytest.mark.parametrize(
    ("ending", "told"),
    [
        ({"Chief": DOWN}, "won"),
        ({"Ash": DOWN}, "lost"),
        ({"Ash": {"state": "fled", "left_by": "south"}}, "fled"),
    ],
)
def test_a_battle_takes_one_branch(dojo, road, ending, told):
    ends = ("won", "lost", "fled")
    branches = ", ".join(f"{end}: {{tell: branch {end}}}" for end in ends)
    ash = road(
        f"when: enter, room: road, do: {{battle: {{encounter: toll, {branches}}}}}",
        *(f"when: {end}, encounter: toll, do: {{tell: trigger {end}}}" for end in ends),
    )
    assert "A tree falls." in dojo.ask(ash, "north")
    assert not store.bout_of(ash.id).fight.escape
    heard = re.findall(r"(?:branch|trigger) \w+", settle(dojo, ash, **ending))
    assert heard == [f"trigger {told}", f"branch {told}"]


@pytest.mark.storage
def test_a_reward_outlasts_a_crash_and_is_paid_once(dojo, road):
    ash = road("when: enter, room: road, do: {battle: {encounter: toll, won: {give: key}}}")
    dojo.ask(ash, "north")
    dojo.clock.advance = lambda seconds: None
    settle(dojo, ash, Chief=DOWN)
    assert "brass key" not in items(ash)
    for _ in range(2):
        clock._calls.clear()
        store.load()
        wiring.resume()
    assert items(ash)["brass key"] == 1


def test_an_ambush_waits_for_one_who_is_protected(dojo, road):
    ash = road("when: enter, room: road, once: player, do: [{tell: Hark.}, {battle: toll}]")
    store.update(ash.id, grace_until=clock.now() + 60)
    assert "Hark." not in dojo.ask(ash, "north")
    dojo.clock.advance(61)
    dojo.ask(ash, "south")
    assert "Hark." in dojo.ask(ash, "north")
    assert store.bout_of(ash.id)


def test_triggers_within_a_fight(dojo, road):
    ash = road(
        AMBUSH,
        "when: round, round: 1, room: road, do: {tell: First.}",
        "when: round, round: 2, room: road, "
        "do: [{change: {hex: [E1, K1], to: wall}}, {teleport: gate}]",
        "when: pressure, room: road, hex: b1, do: {tell: 'Click, {player}.'}",
        "when: broken, room: road, do: {spawn: {who: thug, at: H1}}",
        "when: hp under, hp: 3, who: chief, encounter: toll, do: {tell: Mercy.}",
        "when: down, who: thug, room: road, do: {tell: Thud.}",
        "when: down, who: chief, room: road, do: {spawn: thug}",
    )
    assert "First." in dojo.ask(ash, "north")
    assert "Click, Ash." in dojo.ask(ash, "cb action defend, options reckless on, move C1, done")
    field = store.bout_of(ash.id).fight.field
    assert [field.kind(parse_hex(at)) for at in ("E1", "K1")] == ["wall", "open"]
    assert ash.location.key == "Road"
    assert "Thug arrives at H1." in dojo.ask(ash, "cb action defend, tactic smash D1, done")
    assert "Mercy." not in settle(dojo, ash, Chief={"hp": 3})
    assert "Mercy." in settle(dojo, ash, Chief={"hp": 2})
    heard = settle(dojo, ash, Chief={"hp": 1}, Thug=DOWN)
    assert ("Thud." in heard, "Mercy." in heard) == (True, False)
    first = store.bout_of(ash.id).id
    settle(dojo, ash, Chief=DOWN)
    assert store.bout_of(ash.id).id == first


def test_a_loop_is_cut_off_and_reported(dojo, road):
    ash = road(
        "when: enter, room: road, do: [{teleport: vault}, {teleport: vault}]",
        "when: enter, room: vault, do: [{teleport: road}, {teleport: road}]",
    )
    builder = dojo.player("Bo", "z.gate", builder=True)
    dojo.ask(ash, "north")
    assert builder.link.heard.count("A loop of triggers was cut off: z.t0, z.t1.") == 1
    assert len(ash.link.heard) < 40


@pytest.mark.storage
def test_a_fight_outlives_its_room(dojo, road):
    ash = road("when: enter, room: road, do: {battle: {encounter: toll, won: {give: {coin: 2}}}}")
    dojo.ask(ash, "north")
    builder = dojo.player("Bo", "z.gate", builder=True)
    dojo.site.write("z", "rooms: {gate: {name: Gate}}")
    assert "Kept until its fight ends: z.road." in dojo.ask(builder, "zone reload now")
    dojo.ask(ash, "cb action defend, done")
    assert store.bout_of(ash.id).fight.round == 2
    settle(dojo, ash, Chief=DOWN)
    dojo.clock.advance(reloading.CLEARING_SECONDS)
    assert (ash.location.key, dojo.site.room("z.road")) == ("Yard", None)
    assert store.sheet_of(ash.id).coin == 2
