"""The quickmenu as a player at a terminal drives it."""


def test_numbers_labels_and_words_drive_one_menu(game):
    player = game.player()
    hub = player.ask("spar trainer", "See 'cb help'")
    assert "(@)" in hub and "No action yet, so Done attacks" in hub

    assert "Dodge" in player.ask("1", "0 goes back")
    player.ask("say thinking", "thinking")
    player.ask("3", "Action set: Dodge")
    player.ask("movement", "0 goes back")
    player.ask("stand still", "Movement set: Stand still")
    player.ask("use qi", "0 goes back")
    player.ask("2", "You have only 1 qi")
    player.ask("0", "8 Done")
    player.ask("2 2, 5 4", r"Tactic set: Qi Aura.*\n.*Use Qi set: 1 die on defence")
    player.ask("cb def", "Action set: Defend")
    player.ask("flavor Slow, and $You() {sure}", r"Flavor set: Slow, and \$You\(\) \{sure\}")

    for line, cause in [
        ("cb juggle", "'juggle' is no order"),
        ("move Z40", "Z40 is off the map"),
        ("qi attack 3", "you have 1"),
        (f"flavor {'x' * 141}", "141 characters"),
    ]:
        player.ask(line, cause)
    orders = player.ask("cb orders", "not yet Done")
    for kept in ("Defend", "Qi Aura", "Slow, and", "Stand still", "1 die on defence"):
        assert kept in orders

    assert "HP 6/6" in player.ask("cb status", "You see 1 enemy")
    player.ask("surrender", "Action set: Surrender")
    player.ask("8", r"^Defeat\.")


def test_help_explains_the_rules_and_long_replies_fit_the_window(game):
    player = game.player(width=50)
    for word, fact in [
        ("qi", "qi defence 1"),
        ("move", "move north 3"),
        ("shove", "straight back"),
        ("Qi Aura", "deals 5 less"),
        ("folded", "Folded Wing"),
        ("cb odds", "combat odds"),
        ("stance", "stance NAME"),
    ]:
        player.ask(f"help {word}", fact)
    for line in ("stance", "inventory", "activity list", "cb help", "help tactics"):
        player.sync()
        player.send(line)
        assert 40 < max(map(len, player.sync().splitlines())) < 50, line
