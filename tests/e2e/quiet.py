"""Runs in a Server that must be quiet, so that nothing happens there that the test did not do."""

from evennia import search_object

from combat.live import rounds, store
from world.play import idle_emotes
from world.runtime.zone_objects import start_room


def at_server_start():
    idle_emotes.CHANCE = 0


def tests_tidy(session):
    """An abandoned fight would play on, and be told to the next test's players."""
    for bout in list(store.bouts.values()):
        rounds.call_off(store.Change(), bout, "The test is over.")
    # The one character whom tests share.
    (admin,) = search_object("admin", typeclass="typeclasses.characters.Character")
    admin.db.prelogout_location = start_room()
    if admin.location:
        admin.location = start_room()
    session.msg("Tidied.")
