"""Telling those in a room what a player does there."""

from collections.abc import Callable

from combat.live.telling.audience import announce
from combat.live.telling.ignores import ignores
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
    blind = (
        each
        for each in (room.characters if room else ())
        if each.sessions.count()
        and (ignores(each, doer) or is_hidden_from(each, doer) or not can_see(each))
    )
    announce(room, f"{plain(doer.key)} {deed}.", doer, *blind)
