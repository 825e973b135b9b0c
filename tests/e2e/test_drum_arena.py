"""The champion's rules hold for his own bouts, and nobody else's."""


def hear(player, line):
    player.send(line)
    return " ".join(player.sync().split())


def on_the_platform(game):
    player = game.player()
    for way in ("east", "east", "south", "south"):
        heard = hear(player, way)
    assert "Champion Lei" in heard and "Round 1" not in heard
    return player


def test_players_duel_beside_the_champion_who_waits_to_be_attacked(game):
    one, other, challenger = (on_the_platform(game) for _ in range(3))
    one.send(f"attack {other.name}")
    other.expect("'accept'")
    opening = other.ask("accept", r"Round 1\.") + other.sync()
    assert "Objective" not in opening and "Champion" not in opening
    one.expect(r"Round 1\.")
    one.send("cb action defend, done")
    other.ask("cb action defend, done", r"Round 2\.")

    opening = challenger.ask("attack champion", "Objective: Put him off the stage")
    assert "Off the stage is out" in opening
    challenger.ask("cb action surrender, done", "Defeat")
