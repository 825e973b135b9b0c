"""A newcomer, and a party of two, over telnet through the shipped world."""

import re

ROUND = r"^Round \d+\.\s*$"


def walk(leader, follower, *ways):
    for way in ways:
        leader.ask(way, "Exits")
        follower.expect("You follow")
        follower.expect("Exits")


def ambushed(game):
    """A new party, once its first fight is over."""
    ash, bo = game.player(), game.player()
    ash.send(f"party invite {bo.name}")
    bo.expect("invites you")
    bo.ask("party accept", "You join the party")
    bo.ask(f"party follow {ash.name}", "You now follow")
    walk(ash, bo, "east")
    ash.ask("activity start tea cart", "Done attacks")
    bo.expect("Done attacks")
    standing = [ash, bo]
    while standing:
        for client in standing:
            client.send("cb take, done")
        for client in standing:
            client.expect(ROUND)
            client.sync()
        standing = [each for each in standing if "not in" not in each.ask("combat", "HP ")]
        if len(standing) == 1:
            standing[0].ask("combat auto brute", "until you give")
            standing.pop().expect(r"^(Victory|Defeat|Draw|Escape)\.", timeout=300)
    return ash, bo


def test_from_the_yard_through_an_ambush_a_rest_and_the_loot_to_the_springs(game):
    ash, bo = ambushed(game)
    for client in (ash, bo):
        [dealt] = re.findall(r"Your loot: (.+)\. Type", client.transcript)
        client.ask("loot", re.escape(f"You take {dealt}."))
        client.ask("loot", "nothing to loot")
        client.ask("activity heal", "bind your wounds|no wound")
        hp, most = re.search(r"HP (\d+)/(\d+)", client.ask("score", "HP ")).groups()
        assert hp == most
    ash.ask("activity continue", "You vote to go on")
    bo.ask("activity continue", "activity vote")
    for client in (bo, ash):
        client.ask("activity leave", "west gate")
    bo.sync()

    walk(ash, bo, "east", "north")
    coin = int(re.search(r"Coin: (\d+)", ash.ask("score", "Coin"))[1])
    ash.ask("buy pass", "You pay 2 Gold Dollars")
    ash.ask("score", f"Coin: {coin - 2} ")
    ash.ask("down", "hot water")
    bo.expect("Without a pass")


def test_the_first_screen_leads_a_newcomer_into_the_story(game):
    ash = game.player()
    assert 'begin with "talk trainer"' in ash.transcript + ash.sync()
    ash.ask("look tree", "plum tree: Older")
    ash.ask("talk trainer", "1. Teach me")
    ash.ask("1", "New quest")
    ash.ask("lesson 1", r"Round 1\.")
    ash.ask("cb action attack, move circle left, done", "Victory")
    ash.sync()
    ash.ask("journal", '"lesson 2"')
