"""An offer that cannot be taken now says why. The reason is its command's own."""

from collections.abc import Callable
from math import ceil
from typing import cast

from msgspec import Struct, structs

from combat.live.errors import Refused
from combat.views.messages.base import Message, Offer
from combat.words import plain
from world.play.availability import TooSoon, must_be_awake
from world.protocols import Character

# The first words of what one who is knocked out can still do. The rest need them awake.
_WHILE_DOWN = {
    *("look", "watch", "journal", "score", "help", "value", "where", "activity", "party"),
    *("accept", "decline", "withdraw", "release", "ransom"),
    *("whisper", "page", "ignore", "unignore", "report"),
}
_QUERIES = ("stance", "study", "study stop")


def checked[**P](
    offer: Offer, check: Callable[P, object], *args: P.args, **kwargs: P.kwargs
) -> Offer:
    """With the reason, if the check refuses. One that has a reason keeps it."""
    try:
        if not offer.why_not:
            check(*args, **kwargs)
    except TooSoon as refusal:
        wait = max(1, ceil(refusal.seconds))
        return structs.replace(offer, why_not=plain(refusal.reason), wait=wait)
    except Refused as refusal:
        return structs.replace(offer, why_not=plain(str(refusal)))
    return offer


def _marked(character: Character, part: object) -> object:
    if isinstance(part, Offer):
        is_free = part.command.partition(" ")[0] in _WHILE_DOWN or part.command in _QUERIES
        return part if is_free else checked(part, must_be_awake, character)
    if isinstance(part, list):
        return [_marked(character, each) for each in part]
    if isinstance(part, Struct):
        return type(part)(*(_marked(character, each) for each in structs.astuple(part)))
    return part


def while_down[M: Message](character: Character, message: M) -> M:
    """With each offer in it that needs them awake so marked."""
    return cast(M, _marked(character, message))
