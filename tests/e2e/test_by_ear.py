"""A whole fight on a hazardous map, by a player who knows only what they are told."""

import re

from tools.bench.client import SCREEN_READER, UTF8

ZONE = """
name: The kiln
pronounce: {Xu: Shoo, xi'an: shee-ahn, guqin: goo-chin}
triggers:
  hum: {when: say, room: kiln, words: [guqin], do: {tell: Something hums.}}
rooms:
  town: {name: Xi'an, description: Far off.}
  kiln:
    name: The kiln floor
    description: Fire runs in a trench across the floor.
    mark: [start]
    exits: {xi'an: {to: town, back: south, door: shut}}
    details: {guqin: Unstrung.}
    spawns: [{who: stoker, at: D2}]
maps:
  kiln:
    terrain: |
      . ^ F F F ^ .
      . . . . . . .
      . . . . . . .
      . F F F F o .
      . . . . . . .
      T . . . . . .
    starts: [D6, D2]
npcs:
  stoker: {name: Stoker, aliases: Xu, hp: 3, skill: 1}
"""

HEX = r"\b[A-G][1-6]\b"
WAYS = ("n", "ne", "se", "s", "sw", "nw")
ENDING = r"^(Victory|Defeat|Draw|Escape)\."
# Ten rounds without a lost HP are a draw, and the two have nine HP between them.
MOST_ROUNDS = 100


def hear(player, line):
    player.send(line)
    return player.sync().strip()


def round_about(player, name):
    """The hexes beside a fighter, in the order of WAYS; None past the map's edge."""
    for way in WAYS:
        hear(player, f"cb cursor {name}")
        said = hear(player, f"cb cursor {way}")
        yield None if said.startswith("Edge") else re.search(HEX, said)[0]


def plan(player, hazards):
    """Shoves the stoker into a hazard if there is a safe walk to a hex for it, else attacks."""
    beside = list(round_about(player, "stoker"))
    for place, behind in zip(beside, beside[3:] + beside[:3], strict=True):
        if place and place not in hazards and behind in hazards:
            walk = hear(player, f"cb path {place}")
            if "Warning" not in walk and "stop short" not in walk:
                return f"action attack stoker, move {place}, tactic shove"
    return "action attack stoker"


def test_a_fight_on_a_burning_floor_by_ear(own_game):
    game = own_game(start=False)
    zone = game.folder.path / "zones" / "kiln"
    zone.mkdir(parents=True)
    (zone / "zone.yaml").write_text(ZONE)
    passer = game.start().player(mtts=UTF8 | SCREEN_READER)
    assert "shee-ahn, shut door" in hear(passer, "look")
    assert "Something hums." in hear(passer, "say a goo-chin")
    assert "Unstrung." in hear(passer, "look goochin")
    assert "You open" in hear(passer, "open shee-ahn")
    assert hear(passer, "shee-ahn").startswith("Shee-ahn.")

    player = game.player(mtts=UTF8 | SCREEN_READER)
    began = len(player.transcript)

    survey = hear(player, "attack shoo")
    assert "You are at D6" in survey and "Stoker, 4 hexes north at D2" in survey
    assert "2 hexes, D4: fire." in hear(player, "cb scan north")
    assert "Behind them at D1: fire." in hear(player, "cb where stoker")
    assert "you enter fire at D4" in hear(player, "cb path D4")
    assert "To hex A6" in hear(player, "cb move cover")
    hear(player, "cb move clear")

    for number in range(1, MOST_ROUNDS + 1):
        assert f"Round {number}," in hear(player, "cb status")
        hazards = set(re.findall(HEX, hear(player, "cb hazards all")))
        assert hazards >= {"B1", "D1", "B4", "D4", "F4"}
        in_danger = "You stand" in hear(player, "cb threats")
        orders = "action dodge, move safe" if in_danger else plan(player, hazards)
        confirmed = hear(player, f"cb {orders}")
        assert len(confirmed.splitlines()) == len(orders.split(","))
        assert "you enter" not in confirmed
        told = player.ask("done", rf"{ENDING}|^Round {number + 1}, ") + player.sync()
        assert "1, Action" not in told
        if re.search(ENDING, told, re.MULTILINE):
            break
    assert "not in a fight" in hear(player, "cb status")

    for line in player.transcript[began:].splitlines():
        assert not re.search(r"[^\w\s]{3}|[|_/\\✓█]", line), line


def test_the_court_is_told_briefly_and_the_rest_is_there_for_the_asking(game):
    player = game.player(mtts=UTF8 | SCREEN_READER)
    hear(player, "west")
    assert len(hear(player, "spar pupil").split()) <= 60
    for query, rest in (("hazards", "Open window"), ("odds", "This assumes")):
        short = hear(player, query)
        assert len(short.split()) <= 50 and f"'cb {query} all'" in short and rest not in short
        assert rest in hear(player, f"cb {query} all")
    assert "This assumes" in hear(player, "odds all pupil")
    assert hear(player, "cb where oil").startswith("Oil, 5 hexes west at C4.")

    best = hear(player, "openings")
    assert "'openings all' has" in best and "no such opening" in hear(player, "third")
    assert len(f"{best} {hear(player, 'first')}".split()) <= 50
    assert "shove" in best and "Tactic set: Shove" in hear(player, "cb orders")
    assert "\n3. " in hear(player, "openings all") and "Orders set." in hear(player, "third")


def test_words_are_respelt_for_a_synthesiser_and_can_be_typed_back(game):
    ear, eye = game.player(mtts=UTF8 | SCREEN_READER, gmcp=True), game.player("Lin-Qing")
    eye.send("describe Full of qi.")
    assert "Zhūwān" in hear(eye, "say My qi is of Zhūwān.")
    assert 'Lin-Qing says, "My qi is of Zhūwān."' in ear.sync()
    assert "Lin-Qing" in hear(ear, "look") and "Full of qi." in hear(ear, "look lin-qing")
    assert hear(ear, "help chee") == hear(ear, "help qi") and "chee" in hear(ear, "help qi")

    assert hear(ear, "east").startswith("The west gate of Joo-wahn")
    assert "Zhūwān" in str(ear.telnet.messages) and "Joo-wahn" not in str(ear.telnet.messages)
    assert "Gatekeeper Sher" in hear(ear, "look sher")
    hear(ear, "west")

    assert "Round 1, chee 1." in hear(ear, "spar trainer")
    assert "Use Chee set: 1 die on attack" in hear(ear, "chee attack 1")
    assert "Tactic set: Chee Aura" in hear(ear, "cb use chee none, tactic chee aura")
    assert "set: qi of Zhūwān" in hear(ear, "flavor qi of Zhūwān")
    assert "To hex A1" in hear(ear, "move a1")

    hear(ear, "braille on")
    ear.close()
    touch = game.login(ear.name, mtts=UTF8 | SCREEN_READER)
    orders = hear(touch, "cb orders")
    assert "Qi Aura" in orders and "To A1" in orders and "hex A" not in hear(touch, "cb map")
    assert "\u2060" not in ear.transcript + eye.transcript + touch.transcript
