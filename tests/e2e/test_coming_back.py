"""A link that drops in mid-fight, on the real server."""

import re


def test_the_round_and_the_ending_that_came_meanwhile_are_told_once(game):
    ash, bo = game.player(), game.player()
    ash.send(f"spar {bo.name}")
    bo.expect("'accept'")
    bo.ask("accept", "Done")
    bo.ask("cb defend, done", "Waiting")
    bo.close()
    ash.expect(f"{bo.name} has left the game")
    ash.ask("cb surrender, done", "Defeat")

    back = game.login(bo.name)
    back.sync()
    told = back.transcript
    assert told.index("While you were away") < told.index("Round 1.") < told.index("Victory")
    back.close()
    again = game.login(bo.name)
    again.sync()
    assert "Victory" not in again.transcript


def test_a_link_that_died_unnoticed_costs_no_round(game):
    ash, bo = game.player(), game.player()
    ash.send(f"spar {bo.name}")
    bo.expect("'accept'")
    bo.ask("accept", "Done")
    for _ in range(2):
        bo.ask("cb defend, done", "Waiting")
        ash.ask("cb defend, done", r"^Round \d\.\s*$")

    back = game.login(bo.name)  # The first connection is still open, and is read no more.
    back.sync()
    assert re.findall(r"(?m)^Round (\d)\.\s*$", back.transcript) == ["2"]
