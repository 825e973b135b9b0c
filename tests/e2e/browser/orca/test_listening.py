"""The webclient as Orca speaks it, in Chromium and in Firefox, against what the game sent."""

import pytest

from tests.e2e.browser.tabs import MOST_ROUNDS
from tests.e2e.harness import PASSWORD

pytestmark = pytest.mark.orca

WELCOME = (
    "Welcome to Wulin. To make a character, type a name, then Tab and a password."
    " If you have one, Shift Tab to: I have played."
)
IS_ON = "The spoken view is on."
OFFERED = "For the spoken view, tick the box after the password."


def arrive(visit, link):
    """Once Orca has found the front page's heading, it has caught up with the browser's start."""
    player, game = visit("/")
    player.notice("Page has")
    player.press("1")
    player.notice("heading level 1")
    player.go_to(link, "k")  # Orca's key for the next link.
    player.press("Return")
    return player, game


def enter(player, *after):
    """Sends the form."""
    player.send()
    player.await_login()
    greeting = player.sent()
    assert player.name in " ".join(greeting)
    player.hear(*greeting, *after)
    player.notice("Command entry")


def is_by_ear(player):
    return [fields for name, _, fields in player.wire.to_page if name == "text"][-1].get("spoken")


def test_a_newcomer_goes_from_the_front_page_to_the_end_of_a_spar(visit):
    player, _ = arrive(visit, "Play with a screen reader")
    player.hear(WELCOME, IS_ON)

    player.fill_in("short")
    for _ in range(2):
        player.send()
        assert player.sent() == []
        player.hear(player.wire.bodies("Char.Login.Result")[-1]["message"])
        assert not any("too short" in aside for aside in player.asides())
    player.type("-no-longer", after="short")
    enter(player)
    assert is_by_ear(player)

    player.command("spar trainer")
    assert player.command("cb status") == player.command("cb status")
    for _ in range(MOST_ROUNDS):
        player.command("action attack, done")
        if player.wire.bodies("Combat.End"):
            break
    assert player.wire.bodies("Combat.End")
    rounds = [body for _, body, fields in player.wire.to_page if fields.get("type") == "round"]
    assert any("\n" in each for each in rounds), "No round had lines to put in order."
    player.command("look")


def test_a_listener_who_presses_buttons_is_never_lost(visit):
    player, game = arrive(visit, "Play in your browser")
    player.hear(WELCOME, OFFERED)
    player.fill_in()
    player.go_to("Spoken view")
    player.press("space")
    player.notice("checked")
    player.go_to("Make my character")
    enter(player)
    assert is_by_ear(player)
    player.command("help combat")

    # What is said during a question is kept for afterwards.
    player.go_to("More: staff", "shift+Tab")
    player.press("Return")
    player.notice("expanded")
    player.go_to("Drop: ")
    player.press("Return")
    player.notice(r"No push button.*Drop the ")
    game.player().ask("say Mind the plum tree.", "You say")
    meanwhile = player.sent()
    assert "plum tree" in meanwhile[-1]
    player.press("Escape")
    player.hear(*meanwhile, "Nothing was done.")
    player.press("shift+Tab")
    player.notice("Give")

    player.go_to("Spar with", "shift+Tab")
    player.send()
    player.hear(*player.sent())
    player.notice("Command entry")
    player.command("action attack, done")

    player.go_to("Legend", "shift+Tab")
    player.press("shift+Tab")
    player.hear("Battle map.", player.next_message("Combat.Hex")["says"])
    player.press("f")
    player.hear(player.next_message("Combat.Hex")["says"])
    player.press("Tab")  # Orca does not name the first control outside the map.
    player.desktop.wait(lambda: "Legend" in player.orca.focus())
    player.go_to("Command entry")

    player.wire.cut()
    player.hear("The connection dropped. Reconnecting")
    player.type("look")
    player.press("Return")
    player.hear("That was not sent: the connection is down.")
    player.wire.is_cut = False
    player.await_login()
    player.hear("Connected again.", *player.sent())
    player.send()
    player.hear(*player.sent())

    player.press("F5")
    player.await_login()
    player.hear(*player.sent())
    assert is_by_ear(player)
    player.command("cb threats")


def test_one_who_missed_the_spoken_view_is_told_of_it_and_keeps_it(visit):
    player, _ = arrive(visit, "Play in your browser")
    player.hear(WELCOME, OFFERED)
    player.fill_in()
    enter(player, "For the spoken view, type: screenreader on")
    assert not is_by_ear(player)
    player.command("spar trainer")
    player.command("action attack, done")
    player.command("screenreader on")

    player.command("password")
    player.type(PASSWORD)
    player.send()
    player.hear(*player.sent())
    player.send()  # An empty line gives up.
    player.hear(*player.sent())
    assert "crane-" not in player.orca.synthesised()

    player.go_to("Story", "shift+Tab")
    player.go_to("Log out", "b")  # Orca's key for the next button.
    player.press("Return")
    player.hear(
        "Goodbye. Welcome to Wulin.",
        "To log in, type your name, then Tab and your password.",
        IS_ON,
    )
    player.sent()
    player.fill_in()
    enter(player)
    assert is_by_ear(player)
