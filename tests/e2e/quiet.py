"""Runs in a Server that must be quiet, so that nothing happens there that the test did not do."""

from combat.live import rounds, store
from world.play import idle_emotes


def at_server_start():
    idle_emotes.CHANCE = 0


def tests_tidy(session):
    """An abandoned fight would play on, and be told to the next test's players."""
    for bout in list(store.bouts.values()):
        rounds.call_off(store.Change(), bout, "The test is over.")
    session.msg("Tidied.")
