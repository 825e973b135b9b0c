"""A link that drops in mid-fight, on the real server."""

from tests.e2e.harness import wait_until


def test_the_round_and_the_ending_that_came_meanwhile_are_told_once(game):
    ash, bo = game.player(), game.player()
    ash.send(f"spar {bo.name}")
    bo.expect("'accept'")
    bo.ask("accept", "Done")
    bo.ask("cb defend, flavor like a heron, done", "Waiting")
    bo.close()
    wait_until(lambda: bo.name not in ash.ask("who", "online"))
    ash.ask("cb surrender, done", "Defeat")

    back = game.login(bo.name)
    back.sync()
    told = back.transcript
    assert told.index("While you were away") < told.index("Round 1.") < told.index("Victory")
    back.close()
    again = game.login(bo.name)
    again.sync()
    assert "Victory" not in again.transcript
