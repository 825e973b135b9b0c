"""How a round is told: as prose, as speech and as arithmetic, from one witnessed account.

`digest` gathers the events into what is worth a sentence; `prose` and `speech` each put those into
their own words.
"""

from combat.rules.events import Account
from combat.views.reader import Reader
from combat.views.story.cues import ending
from combat.views.story.prose import narrated, written
from combat.views.story.speech import said
from combat.views.story.sums import arithmetic
from combat.views.story.voice import Voice

__all__ = ["arithmetic", "beats", "ending", "tell"]


def tell(account: Account, reader: Reader) -> str:
    """A whole round, but for the fight's ending. An onlooker gets the story with no numbers."""
    return said(account, reader) if reader.spoken else written(account, reader)


def beats(account: Account, reader: Reader) -> list[tuple[int, str]]:
    """The prose as (segment, sentence), without markup."""
    return narrated(account, Voice(account, Reader(reader.who, detail=reader.detail, colour=False)))
