"""One player's input, however much of it there is, does not spoil the game for another."""

import os
import signal
from contextlib import contextmanager

from tests.e2e.harness import NAMES, PASSWORD


@contextmanager
def server_stopped(game):
    """Whatever the Portal passes on meanwhile reaches the Server together, and in order."""
    os.kill(server := game.pid(), signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(server, signal.SIGCONT)


def hand_over(client, *lines):
    """The Portal itself refuses a long line, and has by then passed on those before it."""
    client.send("\r\n".join([*lines, "x" * 2001]))
    client.expect("too long")
    client.ask("x" * 2001, "too long")  # And by now it has written them to the link.


def test_a_bystander_does_not_wait_for_the_end_of_a_flood(game):
    flooder, bystander = game.player(), game.player()
    with server_stopped(game):
        hand_over(flooder, *["help damage"] * 40, "say halfway", *["help damage"] * 40)
        hand_over(bystander, "say meanwhile")
    assert 'You say, "meanwhile"' in bystander.expect("halfway")


def test_the_queue_is_one_for_an_account_and_says_when_it_is_full(game):
    first = game.player()
    others = [game.login(first.name) for _ in range(3)]
    with server_stopped(game):
        for number, client in enumerate([first, *others]):
            hand_over(client, *["idle"] * 79, f"pose counts {number}.")
    others[1].expect("Too fast: 200 of your commands are waiting")
    assert "counts 0." in first.expect("counts 1.")


def test_lines_sent_just_before_hanging_up_are_run(game):
    hearer, leaver = game.player(), game.player()
    with server_stopped(game):
        hand_over(leaver, "say one", "say two")
        leaver.close()
        hand_over(hearer)
    assert '"two"' in hearer.expect(f"{leaver.name} has left")


def test_a_script_need_not_wait_for_its_login(game):
    client = game.client()
    client.send(f"create {next(NAMES)} {PASSWORD}\r\nsay one\r\nsay two")
    assert 'You say, "one"' in client.expect('You say, "two"')


def test_a_flood_of_pages_falls_on_the_sender(game):
    sender, hearer = game.player(), game.player()
    sender.send("\r\n".join([f"page {hearer.name} {'x' * 1900}"] * 90))
    assert sender.sync().count("saying too much") > 70
    assert 0 < hearer.sync().count("pages:") < 20
