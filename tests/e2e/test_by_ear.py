"""A whole fight on a hazardous map, by a player who knows only what they are told."""

import re

from tools.bench.client import SCREEN_READER, UTF8

ZONE = """
name: The kiln
rooms:
  kiln:
    name: The kiln floor
    description: Fire runs in a trench across the floor.
    mark: [start]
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
  stoker: {name: Stoker, hp: 3, skill: 1}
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
    player = game.start().player(mtts=UTF8 | SCREEN_READER)
    began = len(player.transcript)

    survey = hear(player, "attack stoker")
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
