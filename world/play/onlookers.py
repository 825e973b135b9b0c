"""Telling those in a room what a player does there."""

from collections.abc import Callable

from combat.live import store
from combat.live.telling.ignores import ignores
from combat.live.telling.readers import tell
from combat.words import plain
from world.play.unseen import is_hidden_from
from world.protocols import Character, Room


def be_seen(
    doer: Character,
    deed: str,
    can_see: Callable[[Character], bool] = lambda onlooker: True,
    room: Room | None = None,
) -> None:
    """As in `drops the salt`. `can_see` is for one that names what is there only for some."""
    room = room or doer.location
    for each in room.characters if room else ():
        is_there = each != doer and each.sessions.count() and not store.is_fighting(each.id)
        if is_there and can_see(each) and not (ignores(each, doer) or is_hidden_from(each, doer)):
            tell(each, f"{plain(doer.key)} {deed}.")


def tell_their_fight(doer: Character, deed: str, room: Room | None) -> None:
    """Those who fight are spared the room's news, but need to know who is at the keyboard."""
    bout = store.bout_of(doer.id)
    for each in room.characters if bout and room else ():
        if each != doer and store.bout_of(each.id) is bout and not is_hidden_from(each, doer):
            tell(each, f"{plain(doer.key)} {deed}.")
