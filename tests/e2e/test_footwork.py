"""Footwork, forms, a wind-up and an opening over telnet, by eye and by ear."""

import re

from tools.bench.client import SCREEN_READER, UTF8

STYLE = """
name: Bear
forms:
  - {name: Straight Paw, falls: front, bonus: 1}
  - {name: Wide Paw, falls: [left, right], bonus: 1}
  - {name: Long Paw, falls: beyond, bonus: 1}
abilities:
  - {name: Slam, slot: tactic, windup: true, range: 1, effects: [{do: harm, raw: 12}]}
"""

ZONE = """
name: The pit
rooms:
  pit: {name: The pit, description: Sand and one fire., mark: [start, arena]}
maps:
  pit:
    terrain: |
      . . . . .
      . . F . .
      . . . . .
      . . . . .
      . . . . .
      . . . . .
    starts: [C4, C3]
"""


def hear(player, line):
    player.send(line)
    return " ".join(player.sync().split())


def test_two_players_guess_at_each_other(own_game):
    game = own_game(start=False, STARTING_STYLE="Bear")
    for path, text in (("zones/pit/zone.yaml", ZONE), ("content/styles/bear.yaml", STYLE)):
        (game.folder.path / path).parent.mkdir(parents=True, exist_ok=True)
        (game.folder.path / path).write_text(text)
    eye, ear = game.start().player(), game.player(mtts=UTF8 | SCREEN_READER)
    eye.send(f"spar {ear.name}")
    ear.expect("'accept'")
    assert "You are at C3" in ear.ask("accept", "or 'cb menu'")
    eye.expect("Form: standing, circling, retreat")

    def play(number, one, other):
        eye.send(f"{one}, done".lstrip(", "))
        ear.send(f"{other}, done".lstrip(", "))
        told = (
            each.expect(rf"Round {number + 1}(\. Touch|, )") + each.sync() for each in (eye, ear)
        )
        return [" ".join(text.split()) for text in told]

    assert "You cannot step back: fire." in hear(ear, "cb threats")
    assert "into the fire at C2" in hear(ear, "back")
    assert "11 Wide Paw catches one who circles" in hear(eye, "form")
    assert re.search(r"Hits if \w+ circles\. Misses if \w+ stands\.", hear(eye, "11"))
    assert "Circle left, to D3." in hear(ear, "left")
    _, heard = play(1, "", "defend")
    assert "Wide Paw" in heard and "miss" not in heard

    assert "would mark D3 for next round" in hear(eye, "cb defend, tactic slam")
    seen, heard = play(2, "", "defend")
    assert "Your Slam falls on D3 if you keep your hex." in seen
    assert "<!> your Slam will fall on D3" in seen, "the map is drawn, though nobody has moved"
    assert "Beware: " in heard
    assert "If you stay: 12 damage. To get out, circle left" in heard
    assert "Slam would fall on you" in hear(ear, "defend")
    assert "That gets you clear." in hear(ear, "step back")
    assert "spoils your Slam" in hear(eye, "left")
    _, heard = play(3, "move clear, defend", "")
    assert "You are at D3" not in hear(ear, "cb status") and "You are hit" not in heard

    assert "no openings this round" in hear(ear, "first")
    shown = hear(ear, "cb openings")
    assert len(shown.split()) < 60
    assert ("Orders set." if shown.startswith("1. ") else "no such opening") in hear(ear, "first")
