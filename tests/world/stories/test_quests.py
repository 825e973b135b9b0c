import pytest
from django.db import connection

from combat.live import store
from world import runtime

FARM = """
rooms:
  farm: {name: Farm, spawns: [farmer, wife], exits: {north: {to: barn, back: south}}}
  barn: {name: Barn, spawns: [{who: rat, count: 2, returns_after: 10}], exits: {up: loft}}
  loft: {name: Loft, exits: {down: barn}}
npcs:
  farmer: {name: Farmer, roleplay: yes, shop: stall}
  wife: {name: Wife, roleplay: yes}
  rat: {name: Rat, hp: 1}
  king: {name: Rat king, hp: 1, loot: crown}
items: {crown: {name: tin crown, value: 3}, egg: {name: egg, value: 1}}
loot: {crown: crown}
shops: {stall: {buys: yes}}
flags: {bell: world}
encounters: {king: {foes: king}}
triggers:
  start: {when: say, room: [farm, barn], words: start, do: {begin: q}}
  king: {when: say, room: barn, words: king, do: {battle: king}}
  on: {when: say, room: farm, words: onward, do: {advance: q}}
  skip: {when: say, room: farm, words: skip, do: {advance: {quest: q, to: done}}}
  quit: {when: say, room: farm, words: quit, do: {abandon: q}}
  bell: {when: say, room: loft, words: bell, do: {set: bell}}
quests:
  q:
    name: Chores
    description: There is work.
    reward: {coin: 10, experience: 4, text: 'Thanks, {player}.'}
"""


@pytest.fixture
def farm(dojo, site):
    def load(*steps, more="", names=("Ash",)):
        text = "".join(f"      s{n}: {{text: Step {n}., {each}}}\n" for n, each in enumerate(steps))
        site.load(z=f"{FARM}    {more}\n    steps:\n{text}")
        players = [dojo.player(name, "z.farm") for name in names]
        for each in players:
            assert dojo.ask(each, "say start").count("New quest: Chores. Step 0.") == 1
        return players[0] if len(players) == 1 else players

    return load


def test_each_kind_of_goal_in_turn(dojo, farm):
    ash = farm(
        "reach: barn",
        "beat: {who: rat, count: 3}",
        "win: king",
        "fetch: crown",
        "talk: wife",
        "deliver: {item: crown, to: farmer}",
    )
    assert "Chores: Step 1." in dojo.ask(ash, "north")
    dojo.ask(ash, "attack rat")
    assert "Chores. Beat Rat: 2 of 3." in dojo.win(ash)
    assert dojo.ask(ash, "journal") == "Chores: Step 1.\nBeat Rat: 2 of 3."
    dojo.restart(down=20)
    dojo.ask(ash, "attack rat")
    assert "Chores: Step 2." in dojo.win(ash)
    dojo.ask(ash, "say king")
    assert "Chores: Step 3." in dojo.win(ash)
    assert "Chores: Step 4." in dojo.ask(ash, "loot")
    assert "not ready for it yet" in dojo.ask(ash, "south", "give crown to farmer")
    assert dojo.ask(ash, "talk wife") == "You have a word with Wife.\nChores: Step 5."
    assert "'give tin crown to Farmer'" in dojo.ask(ash, "talk farmer")
    assert "will not take it" in dojo.ask(ash, "give crown to wife")
    assert dojo.ask(ash, "give crown to farm").splitlines() == [
        "You give tin crown to Farmer.",
        "Thanks, Ash.",
        "Quest complete: Chores.",
        "You receive 10 Gold Dollars and 4 experience.",
    ]
    assert (ash.sheet.coin, ash.sheet.experience, "tin crown" in ash.sheet.items) == (10, 4, False)
    assert dojo.ask(ash, "journal chores") == "Chores. There is work.\nFinished."
    assert "New quest" not in dojo.ask(ash, "say start")


def test_it_is_paid_again_only_after_its_time(dojo, farm):
    ash = farm("talk: wife", more="again_after: 3600")
    dojo.ask(ash, "talk wife", "say start", "talk wife")
    assert "again in 1 hour" in dojo.ask(ash, "journal done")
    dojo.restart(down=3600)
    dojo.ask(ash, "say start", "talk wife", "talk wife")
    assert ash.sheet.coin == 20


def test_an_earlier_win_counts_only_the_first_time(dojo, farm):
    ash = farm("talk: wife", "win: king", more="again_after: 5")
    dojo.ask(ash, "north", "say king")
    dojo.win(ash)
    assert "Quest complete" in dojo.ask(ash, "south", "talk wife")
    dojo.wait(5)
    assert "Quest complete" not in dojo.ask(ash, "say start", "talk wife")
    dojo.ask(ash, "north", "say king")
    assert "Quest complete" in dojo.win(ash)


def test_a_lost_fight_and_a_spar_count_for_nothing(dojo, farm):
    ash = farm("beat: rat")
    dojo.ask(ash, "north", "spar rat")
    dojo.win(ash)
    dojo.ask(ash, "attack rat", "cb surrender, done")
    assert dojo.ask(ash, "journal") == "Chores: Step 0."


def test_a_party_shares_fights_talks_and_a_lone_drop_but_delivers_apart(dojo, farm):
    steps = "talk: wife", "beat: king", "deliver: {item: crown, to: farmer}"
    ash, bo = farm(*steps, names=("Ash", "Bo"))
    dojo.party(ash, bo)
    dojo.ask(ash, "talk wife")
    assert "Chores: Step 1." in dojo.heard(bo)
    for each in (ash, bo):
        dojo.ask(each, "north")
    dojo.ask(ash, "say king")
    dojo.win(ash, bo)
    dojo.ask(ash, "loot", "south", "give crown to farmer")
    assert (ash.sheet.coin, bo.sheet.coin) == (10, 0)
    dojo.ask(bo, "south")
    dojo.wait(400)
    dojo.ask(bo, "loot", "give crown to farmer")
    assert bo.sheet.coin == 10


def test_what_a_quest_needs_cannot_be_lost(dojo, farm):
    ash, bo = farm("talk: wife", "deliver: {item: egg, count: 2, to: wife}", names=("Ash", "Bo"))
    store.update(ash.id, items={"egg": 3})
    assert "can spare only 1" in dojo.ask(ash, "sell 2 egg")
    assert "You sell egg" in dojo.ask(ash, "sell egg")
    for line in ("sell egg", "give egg to Bo"):
        assert "A quest may need it" in dojo.ask(ash, line)
    dojo.ask(ash, "drop 2 egg", "north", "south")
    assert "egg" not in dojo.ask(bo, "look")
    dojo.wait(2000)
    assert "Give egg to Wife: 1 of 2." in dojo.ask(ash, "loot", "talk wife", "give 1 egg to wife")
    assert "Quest complete" in dojo.ask(ash, "give egg to wife")
    store.update(ash.id, items={"egg": 1})
    assert "You sell egg" in dojo.ask(ash, "sell egg")


def test_effects_advance_skip_and_abandon(dojo, farm):
    ash = farm("do: {give: egg}, next: s2", "talk: wife", "talk: wife")
    dojo.wait(6)
    assert "You receive the egg.\nChores: Step 2." in dojo.ask(ash, "say onward")
    assert "unfinished: Chores" in dojo.ask(ash, "say quit")
    assert "Chores" not in dojo.ask(ash, "say skip")
    assert "Quest complete" in dojo.ask(ash, "say start", "say skip")


def test_a_goal_may_be_anything_that_holds_and_ends_no_step_in_a_fight(dojo, farm):
    ash, bo = farm("if: {flag: bell}", names=("Ash", "Bo"))
    dojo.ask(ash, "north", "attack rat")
    assert "Quest complete" in dojo.ask(bo, "north", "up", "say bell")
    dojo.wait(6)
    assert ash.sheet.coin == 0
    assert "Quest complete" in dojo.win(ash)


def test_steps_that_lead_round_in_a_ring_do_not_hang_the_game(dojo, farm):
    ash = farm("if: {in: farm}, do: {give: egg}, next: s0")
    assert ash.sheet.items["egg"] == 1


def test_a_steps_battle_waits_until_it_can_begin(dojo, farm):
    ash = farm("talk: wife, do: {battle: king}", "talk: farmer")
    dojo.ask(ash, "north", "attack rat", "cb surrender, done", "south", "talk wife")
    assert not ash.in_fight
    dojo.wait(runtime.rulebook().numbers.grace_seconds + 5)
    assert ash.in_fight


def test_a_reload_keeps_a_players_place(dojo, site, farm):
    ash = farm("talk: wife", "talk: farmer")
    dojo.ask(ash, "talk wife")
    for steps, told in (
        ("{new_one: First., s0: Second., s1: Third.}", "Chores: Third."),
        ("{a: First., b: Second., c: Third.}", "Chores: Second."),
    ):
        site.load(z=f"{FARM}    steps: {steps}")
        assert dojo.ask(ash, "journal") == told
    site.load(z=FARM[: FARM.index("triggers:")])
    assert "No quest" in dojo.ask(ash, "journal")
    site.load(z=f"{FARM}    steps: {{s0: First., s1: Back.}}")
    assert dojo.ask(ash, "journal") == "Chores: Back."


@pytest.mark.storage
def test_a_step_that_the_database_refuses_is_paid_later_and_once(dojo, farm, monkeypatch):
    ash = farm("fetch: egg")
    store.update(ash.id, items={"egg": 1})
    with monkeypatch.context() as patch:
        patch.setattr(store.Change, "_write", lambda _: connection.cursor().execute("no"))
        dojo.wait(6)
    assert ash.sheet.coin == 0
    dojo.wait(11)
    assert ash.sheet.coin == 10


def test_what_a_choice_asks_for_is_kept_until_the_zones_quests_are_done(dojo, site):
    choice = "{say: Here., do: [{take: {item: egg, count: 2}}, {advance: q}]}"
    talk = f"conversations: {{wife: {{hello: {{text: Well, choices: {choice}}}}}}}"
    site.load(z=f"{FARM}    steps: {{only: Bring eggs.}}\n{talk}")
    ash = dojo.player("Ash", "z.farm", items={"egg": 5})
    assert "can spare only 3" in dojo.ask(ash, "sell 4 egg")
    assert "Quest complete" in dojo.ask(ash, "say start", "talk wife", "1")
    assert "You sell egg (3)" in dojo.ask(ash, "sell 3 egg")


def test_a_sequel_is_told_of_after_the_end_that_brought_it(dojo, site):
    sequel = "  r: {name: More, steps: {one: {text: Again., reach: farm}, two: Rest.}}"
    text = FARM.replace("do: {advance: q}", "do: [{advance: q}, {begin: r}]")
    site.load(z=f"{text}    steps: {{only: Wait.}}\n{sequel}")
    told = dojo.ask(dojo.player("Ash", "z.farm"), "say start", "say onward").splitlines()
    assert told[2] == "Quest complete: Chores."
    assert told[4:] == ["New quest: More. Again.", "More: Rest."]


def test_a_quests_page_says_how_far_the_party_has_come(dojo, farm):
    ash, bo, cai = farm("reach: barn", "talk: wife", names=("Ash", "Bo", "Cai"))
    dojo.party(ash, bo, cai)
    dojo.ask(cai, "north")
    assert dojo.ask(ash, "journal chores").endswith("At the same step: Bo.\nAt another step: Cai.")
