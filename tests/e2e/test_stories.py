"""A conversation and a quest over telnet, by ear, with the Server killed half way."""

from tests.e2e.stories import write_inn
from tools.bench.client import SCREEN_READER, UTF8


def test_a_story_is_heard_plainly_and_outlasts_a_crash(own_game):
    game = own_game(start=False)
    write_inn(game, is_the_start=True)
    player = game.start().player(mtts=SCREEN_READER | UTF8)

    def hear(line):
        player.send(line)
        return player.sync().strip().splitlines()

    player.sync()
    assert hear("talk wen") == [
        '"I have lost a letter."',
        "1. Go on.",
        "2. Not now.",
        "Type a number, or 'bye'.",
        "You could ask Innkeeper Wen about bell.",
    ]
    assert hear("1")[-1] == "2. <i>Never</i> & no."
    game.kill()
    player.ask("1", "New quest: The lost letter. Find the letter.")
    assert hear("open trunk") == ["The lid is fast."]
    for line in ("ring bell", "open trunk"):
        hear(line)
    assert hear("read letter") == ["<b>Dear</b> Wen"]
    player.ask("give letter to wen", "You receive 3 Gold Dollars")
